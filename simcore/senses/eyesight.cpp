#include "simcore/senses/eyesight.h"

#include "simcore/world/angles.h"

namespace aislelab {
namespace {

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
