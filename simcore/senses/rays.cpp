#include "simcore/senses/rays.h"

#include "simcore/senses/angles.h"

namespace aislelab {
namespace {

constexpr double shoulder_reach = 0.25;  // metres from the middle of the chest
constexpr int pelvis_point = 2;
constexpr int rays_for_full_grade = 3;

/// A ray's progress along one axis of the grid, in shares of its length.
struct RayAxis {
    int way;
    double per_square = 2;
    double next_edge = 2;

    RayAxis(double start, double offset, int square, double size) : way(offset < 0 ? -1 : 1) {
        if (offset != 0) {
            per_square = size / std::abs(offset);
            next_edge = ((square + (way > 0 ? 1 : 0)) * size - start) / offset;
        }
    }
};

class RayCaster {
public:
    RayCaster(const Surroundings& world, const Tuning& tuning, const Viewer& viewer,
              const Target& target, Look& look, std::vector<CastRay>* drawn)
        : world_(&world),
          viewer_(&viewer),
          target_(&target),
          look_(&look),
          drawn_(drawn),
          eye_(world.terrain().at(viewer.square).level + tuning.vision.eye_height),
          height_scale_(tuning.stance.height_of(target.stance)),
          sealed_(tuning.vision.seal_diagonals) {}

    /// The share of sight that reaches a point which is this high on a standing player.
    double cast(double height, double sideways) {
        const Vec2 across =
            rotated(direction_of(target_->position - viewer_->position, {1, 0}), {0, 1});
        const Vec2 offset = target_->position + across * sideways - viewer_->position;
        rise_ = world_->terrain().at(target_->square).level + height * height_scale_ - eye_;
        const auto [share, reached] = follow(offset);
        ++look_->rays_cast;
        look_->rays_clear += share > 0 ? 1 : 0;
        if (drawn_ != nullptr) {
            drawn_->push_back({viewer_->position, viewer_->position + offset * reached, share > 0});
        }
        return share;
    }

private:
    /// What a square lets through of the part of the ray between these shares of its length.
    [[nodiscard]] double through(Coord at, double entry, double exit) const {
        const Square square = world_->floor().grid().square(at);
        if (square == target_->square) {
            return 1;
        }
        const Ground& ground = world_->terrain().at(square);
        const double lowest = eye_ + rise_ * (rise_ < 0 ? exit : entry) + boundary_slack;
        if (world_->is_shut(square) || lowest < ground.level) {
            return 0;
        }
        return lowest < ground.top ? ground.see_through : 1;
    }

    /// The share that gets through, and the share of the way that the ray went.
    std::pair<double, double> follow(Vec2 offset) {
        const double size = world_->floor().square_size();
        Coord at = world_->floor().grid().coord(viewer_->square);
        RayAxis x(viewer_->position.x, offset.x, at.column, size);
        RayAxis y(viewer_->position.y, offset.y, at.row, size);
        double share = 1;
        for (double entry = std::min(x.next_edge, y.next_edge); entry < 1;) {
            ++look_->tests;
            const bool across = x.next_edge <= entry + boundary_slack;
            const bool down = y.next_edge <= entry + boundary_slack;
            if (across && down && sealed_) {
                share *= std::max(through({at.column + x.way, at.row}, entry, entry),
                                  through({at.column, at.row + y.way}, entry, entry));
            }
            if (across) {
                at.column += x.way;
                x.next_edge += x.per_square;
            }
            if (down) {
                at.row += y.way;
                y.next_edge += y.per_square;
            }
            const double exit = std::min({x.next_edge, y.next_edge, 1.0});
            share *= through(at, entry, exit);
            if (share == 0) {
                return {0, entry};
            }
            entry = exit;
        }
        return {share, 1};
    }

    const Surroundings* world_;
    const Viewer* viewer_;
    const Target* target_;
    Look* look_;
    std::vector<CastRay>* drawn_;
    double eye_;
    double height_scale_;
    bool sealed_;
    double rise_ = 0;
};

double rate_by_ray_rule(const VisionTuning& vision, int clear, double weight_share) {
    if (vision.ray_rule == RayRule::count) {
        return clear >= std::min(vision.rays_needed, vision.body_points) ? 1 : 0;
    }
    if (vision.ray_rule == RayRule::share) {
        return weight_share + boundary_slack >= vision.ray_share ? 1 : 0;
    }
    return clear >= rays_for_full_grade ? 1 : vision.partial_rate;
}

}  // namespace

double cast_rays(const Surroundings& world, const Tuning& tuning, const Viewer& viewer,
                 const Target& target, Look& look, std::vector<CastRay>* drawn) {
    const VisionTuning& vision = tuning.vision;
    const StanceTuning& body = tuning.stance;
    RayCaster caster(world, tuning, viewer, target, look, drawn);
    if (vision.occlusion == Occlusion::single_ray) {
        return caster.cast(viewer.in_combat ? body.head_height : body.chest_height, 0);
    }
    const std::array heights{body.head_height, body.chest_height, body.pelvis_height,
                             body.chest_height, body.chest_height};
    const std::array sideways{0.0, 0.0, 0.0, -shoulder_reach, shoulder_reach};
    const std::array weights{vision.head_weight, vision.chest_weight, 1.0, 1.0, 1.0};
    double all_weight = 0;
    double seen_weight = 0;
    double shares = 0;
    for (int point = 0; point < vision.body_points; ++point) {
        all_weight += weights[point];
        if (point != pelvis_point || target.stance == Stance::stand || !body.drops_pelvis) {
            const double share = caster.cast(heights[point], sideways[point]);
            seen_weight += share > 0 ? weights[point] : 0;
            shares += share;
        }
    }
    if (look.rays_clear == 0) {
        return 0;
    }
    return shares / look.rays_clear *
           rate_by_ray_rule(vision, look.rays_clear, all_weight > 0 ? seen_weight / all_weight : 1);
}

}  // namespace aislelab
