#include "simcore/senses/eyesight.h"

#include "simcore/senses/rays.h"

namespace aislelab {
namespace {

double most_widening(const VisionTuning& vision) {
    const bool widens = vision.while_turning == WhileTurning::widen;
    return std::max(1.0, vision.combat_widening) * std::max(1.0, widens ? vision.turn_widening : 1);
}

bool is_in_vertical_band(const Terrain& terrain, const Tuning& tuning, const Viewer& viewer,
                         const Target& target, double distance) {
    if (tuning.vision.vertical_angle >= 90) {
        return true;
    }
    // The part of the body that is nearest to its eye level counts.
    const double feet = terrain.at(target.square).level - terrain.at(viewer.square).level -
                        tuning.vision.eye_height;
    const double head = feet + tuning.stance.head_height * tuning.stance.height_of(target.stance);
    return degrees_off(distance, std::clamp(0.0, feet, head)) <=
           tuning.vision.vertical_angle + angle_slack;
}

/// Distance falloff x light x stance x movement x disguise.
double fill_factors(const Terrain& terrain, const Tuning& tuning, const Target& target,
                    double light, double distance) {
    const FillTuning& fill = tuning.fill;
    const double range = tuning.hunter.sight_range * tuning.vision.weather;
    const bool disguise_holds = target.disguised && target.motion != Motion::sprinting &&
                                !terrain.at(target.square).forbidden;
    return part_way(1, fill.falloff, distance < range ? distance / range : 1) *
           part_way(fill.shadow, 1, light) *
           std::array{1.0, fill.crouch, fill.prone}[static_cast<std::size_t>(target.stance)] *
           std::array{fill.still, 1.0, fill.sprint}[static_cast<std::size_t>(target.motion)] *
           (disguise_holds ? fill.disguise : 1);
}

}  // namespace

double furthest_sight(const Tuning& tuning) {
    const VisionTuning& vision = tuning.vision;
    const double widening = most_widening(vision);
    const bool has_width = vision.shape == VisionShape::box || vision.shape == VisionShape::coffin;
    return std::max(vision.instant_radius, length({tuning.hunter.sight_range * vision.weather,
                                                   has_width ? vision.width * widening / 2 : 0}));
}

namespace {

/// The cosine and sine of the widest angle to any point. A point behind the eyes counts as all
/// round.
Vec2 half_angle_of(const std::vector<Vec2>& polygon, double widening) {
    Vec2 widest{1, 0};
    for (const Vec2 point : polygon) {
        const Vec2 way = direction_of({point.x, std::abs(point.y) * widening}, widest);
        widest = way.x < widest.x ? way : widest;
    }
    return widest.x < 0 ? Vec2{-1, 0} : widest;
}

ViewBounds bounds_of_shape(const Tuning& tuning) {
    const VisionTuning& vision = tuning.vision;
    const double widening = most_widening(vision);
    const auto wedge = [&](double half_angle) {
        return unit_at(std::min(180.0, half_angle * widening));
    };
    const double focal = vision.focal_angle * std::max(1.0, tuning.hearing.focus_widening);
    switch (vision.shape) {
        case VisionShape::cone: return {wedge(vision.angle / 2)};
        case VisionShape::tapered:
            return {wedge(std::max(vision.near_half_angle, vision.far_half_angle))};
        case VisionShape::zoned:
            return {wedge(std::max(focal, vision.peripheral_angle) / 2), vision.proximity};
        case VisionShape::box: return {{0, 1}};
        case VisionShape::coffin: return {{0, 1}, vision.width * widening / 2};
        case VisionShape::polygon:
            return {vision.polygon ? half_angle_of(*vision.polygon, widening) : Vec2{1, 0}};
        default: return {};
    }
}

}  // namespace

ViewBounds view_bounds(const Tuning& tuning) {
    const ViewBounds shape = bounds_of_shape(tuning);
    return {shape.half_angle, std::max(shape.circle, tuning.vision.instant_radius)};
}

Glimpse glimpse_at(const Tuning& tuning, const Viewer& viewer, Vec2 offset, double light,
                   bool moving) {
    const VisionTuning& vision = tuning.vision;
    const double distance = length(offset);
    if (distance <= vision.instant_radius && vision.instant_radius > 0) {
        constexpr double at_once = 1e9;
        return {Zone::proximity, at_once};
    }
    if (distance < vision.blind_spot - boundary_slack ||
        (viewer.turning && vision.while_turning == WhileTurning::pause)) {
        return {};
    }
    const bool widens = viewer.turning && vision.while_turning == WhileTurning::widen;
    return glimpse_in_shape(
        vision, {.ahead = dot(viewer.facing, offset),
                 .aside = std::abs(cross(viewer.facing, offset)),
                 .distance = distance,
                 .range = tuning.hunter.sight_range * viewer.range_scale * vision.weather *
                          part_way(vision.dark_range, 1, light),
                 .widening = (widens ? vision.turn_widening : 1) *
                             (viewer.in_combat ? vision.combat_widening : 1) *
                             part_way(vision.dark_angle, 1, light),
                 .focus_widening = viewer.listening ? tuning.hearing.focus_widening : 1,
                 .moving = moving,
                 .is_left = cross(viewer.facing, offset) < 0});
}

Look look_at(const Surroundings& world, const Tuning& tuning, const Viewer& viewer,
             const Target& target, Detail detail, std::vector<CastRay>* drawn) {
    const Vec2 offset = target.position - viewer.position;
    Look look{.stance = target.stance};
    const double reach = tuning.hunter.sight_range * viewer.range_scale +
                         tuning.vision.width * std::max(1.0, tuning.vision.combat_widening) *
                             std::max(1.0, tuning.vision.turn_widening) / 2;
    if (!Range(std::max(reach, tuning.vision.instant_radius)).covers(length_squared(offset))) {
        return look;
    }
    look.light = world.light_at(target.position, target.square);
    const Glimpse glimpse =
        glimpse_at(tuning, viewer, offset, look.light, target.motion != Motion::standing);
    const double distance = length(offset);
    if (glimpse.zone == Zone::none ||
        !is_in_vertical_band(world.terrain(), tuning, viewer, target, distance)) {
        return look;
    }
    look.zone = glimpse.zone;
    double rate = glimpse.rate * viewer.keenness *
                  fill_factors(world.terrain(), tuning, target, look.light, distance);
    if (glimpse.zone != Zone::trigger) {
        const bool by_grid = tuning.vision.occlusion == Occlusion::grid || detail == Detail::simple;
        rate *= by_grid ? world.clarity(viewer.square, target.square)
                        : cast_rays(world, tuning, viewer, target, look, drawn);
    }
    look.rate = rate + boundary_slack >= tuning.fill.faintest ? rate : 0;
    return look;
}

}  // namespace aislelab
