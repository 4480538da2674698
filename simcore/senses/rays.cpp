// Occlusion by rays to points of the body.
#include <span>

#include "simcore/senses/eyesight.h"
#include "simcore/world/angles.h"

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

/// A ray to one point of the player's body.
struct Ray {
    /// From the eyes to the point, in metres.
    double rise = 0;
    /// The share of sight that gets through, and the share of the way that the ray went.
    double share = 1;
    double reached = 1;
};

struct RayCaster {
    const Surroundings& world;
    const Tuning& tuning;
    const Viewer& viewer;
    const Target& target;
    Look& look;
    std::vector<CastRay>* drawn;
    double eye = world.terrain().at(viewer.square).level + tuning.vision.eye_height;

    /// To a point which is this high on a standing player.
    [[nodiscard]] Ray ray_to(double height) const {
        return {world.terrain().at(target.square).level +
                height * tuning.stance.height_of(target.stance) - eye};
    }

    /// The points are one above another, this many metres to the side of the player's middle.
    void cast(std::span<Ray> rays, double sideways) const {
        const Vec2 across =
            sideways != 0 ? rotated(direction_of(target.position - viewer.position, {1, 0}), {0, 1})
                          : Vec2();
        const Vec2 offset = target.position + across * sideways - viewer.position;
        follow(offset, rays);
        for (const Ray& ray : rays) {
            ++look.rays_cast;
            look.rays_clear += ray.share > 0 ? 1 : 0;
            if (drawn != nullptr) {
                drawn->push_back(
                    {viewer.position, viewer.position + offset * ray.reached, ray.share > 0});
            }
        }
    }

    /// What a square lets through of the part of a ray between these shares of its length.
    [[nodiscard]] double through(const Ray& ray, Square square, double entry, double exit) const {
        if (square == target.square) {
            return 1;
        }
        const Ground& ground = world.terrain().at(square);
        const double lowest = eye + ray.rise * (ray.rise < 0 ? exit : entry) + boundary_slack;
        if (world.is_shut(square) || lowest < ground.level) {
            return 0;
        }
        return lowest < ground.top ? ground.see_through : 1;
    }

    /// Takes the rays through a square, and between the two `beside` a corner of it if those are
    /// given. Returns how many go on.
    [[nodiscard]] int pass(std::span<Ray> rays, Square square, std::span<const Square> beside,
                           double entry, double exit) const {
        int going = 0;
        for (Ray& ray : rays) {
            if (ray.share == 0) {
                continue;
            }
            if (!beside.empty()) {
                ray.share *= std::max(through(ray, beside.front(), entry, entry),
                                      through(ray, beside.back(), entry, entry));
            }
            ray.share *= through(ray, square, entry, exit);
            ray.reached = ray.share > 0 ? 1 : entry;
            going += ray.share > 0 ? 1 : 0;
        }
        return going;
    }

    void follow(Vec2 offset, std::span<Ray> rays) const {
        const Grid& grid = world.floor().grid();
        const double size = world.floor().square_size();
        Square square = viewer.square;
        RayAxis x(viewer.position.x, offset.x, grid.coord(square).column, size);
        RayAxis y(viewer.position.y, offset.y, grid.coord(square).row, size);
        const Square along_column = y.way * grid.neighbour(0, 1);
        int going = static_cast<int>(rays.size());
        for (double entry = std::min(x.next_edge, y.next_edge); entry < 1 && going > 0;) {
            look.tests += going;
            const Square from = square;
            const bool across = x.next_edge <= entry + boundary_slack;
            const bool down = y.next_edge <= entry + boundary_slack;
            square += (across ? x.way : 0) + (down ? along_column : 0);
            x.next_edge += across ? x.per_square : 0;
            y.next_edge += down ? y.per_square : 0;
            const double exit = std::min({x.next_edge, y.next_edge, 1.0});
            const bool cuts_corner = across && down && tuning.vision.seal_diagonals;
            const Ground& ground = world.terrain().at(square);
            if (ground.top > 0 || ground.door >= 0 || cuts_corner) {
                const std::array beside{from + x.way, from + along_column};
                going =
                    pass(rays, square, std::span(beside).first(cuts_corner ? 2 : 0), entry, exit);
            }
            entry = exit;
        }
    }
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
    const RayCaster caster{world, tuning, viewer, target, look, drawn};
    if (vision.occlusion == Occlusion::single_ray) {
        std::array ray{caster.ray_to(viewer.in_combat ? body.head_height : body.chest_height)};
        caster.cast(ray, 0);
        return ray.front().share;
    }
    // Head, chest, pelvis and the two shoulders.
    std::array rays{caster.ray_to(body.head_height), caster.ray_to(body.chest_height),
                    caster.ray_to(body.pelvis_height), caster.ray_to(body.chest_height),
                    caster.ray_to(body.chest_height)};
    const std::array weights{vision.head_weight, vision.chest_weight, 1.0, 1.0, 1.0};
    const bool has_pelvis = target.stance == Stance::stand || !body.drops_pelvis;
    rays[pelvis_point].share = has_pelvis ? 1 : 0;
    caster.cast(
        std::span(rays).first(std::min(vision.body_points, pelvis_point + (has_pelvis ? 1 : 0))),
        0);
    double all_weight = 0;
    double seen_weight = 0;
    double shares = 0;
    for (int point = 0; point < vision.body_points; ++point) {
        if (point > pelvis_point) {
            caster.cast(std::span(rays).subspan(point, 1),
                        point == pelvis_point + 1 ? -shoulder_reach : shoulder_reach);
        }
        all_weight += weights[point];
        seen_weight += rays[point].share > 0 ? weights[point] : 0;
        shares += rays[point].share;
    }
    if (look.rays_clear == 0) {
        return 0;
    }
    return shares / look.rays_clear *
           rate_by_ray_rule(vision, look.rays_clear, all_weight > 0 ? seen_weight / all_weight : 1);
}

}  // namespace aislelab
