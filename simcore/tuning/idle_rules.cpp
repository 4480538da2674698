#include "simcore/tuning/idle_rules.h"

namespace aislelab {
namespace {

using H = const PlacedHunter&;

bool has_shape(H h, std::initializer_list<VisionShape> shapes) {
    return std::ranges::count(shapes, h.own->vision.shape) > 0;
}

bool is_trigger(H h) {
    return has_shape(h, {VisionShape::bubble, VisionShape::box});
}

bool casts_rays(H h) {
    return h.own->vision.occlusion != Occlusion::grid &&
           (!is_trigger(h) || h.own->vision.instant_radius > 0);
}

bool casts_many_rays(H h) {
    return casts_rays(h) && h.own->vision.occlusion == Occlusion::multi_ray;
}

bool may_chase(H h) {
    return !h.is_camera() && h.own->guard.chases;
}

bool has_others_to_call(H h) {
    const auto cameras = std::ranges::count(h.grid->parts().posts, true, &Post::camera);
    return std::ssize(h.grid->markers().hunters) - cameras > (h.is_camera() ? 0 : 1);
}

bool has_waves(H h) {
    return std::ranges::any_of(h.grid->parts().posts,
                               [](const Post& post) { return post.wave > 0; });
}

bool has_locks(H h) {
    return std::ranges::any_of(h.grid->parts().doors,
                               [](const Door& door) { return !door.key.empty(); });
}

}  // namespace

// clang-format off
std::span<const IdleRule> idle_rules() {
    using enum VisionShape;
    static constexpr auto rules = std::to_array<IdleRule>({
        {"hunter.leash hunter.backs_off hunter.repath_interval noise.lifts_leash", "no {hunter} that has it is on a leash", [](H h) { return h.is_leashed(); }},
        {"search.pause search.suspicion_time search.stale_time search.radius search.spread_speed search.wary_ search.takedown_rate search.exposure_weight hunter.walks_straight",
         "no {hunter} that has it searches: each is a camera or on a leash", [](H h) { return h.is_guard(); }},
        {"search.look_time", "every {hunter} that has it is on a leash", [](H h) { return !h.is_leashed(); }},
        {"hunter.patrol_speed hunter.stalk_speed hunter.wait_time hunter.pursuit hunter.chases hunter.chase_range hunter.night_multiplier hunter.item_bonus hunter.bonuses_outside_chase gaze. hearing.falloff hearing.threshold hearing.acuity hearing.model",
         "only cameras have it", [](H h) { return !h.is_camera(); }},
        {"hunter.chase_speed hunter.stare_time hunter.catch_radius hunter.fires_flares noise.chase_stares gaze.bonus_",
         "no {hunter} that has it chases", may_chase},
        {"hunter.pan_time", "no {hunter} that has it pans", [](H h) { return h.own->guard.pan_angle > 0; }},

        {"vision.angle", "vision.shape is not cone", [](H h) { return has_shape(h, {cone}); }},
        {"vision.near_half_angle vision.far_half_angle", "vision.shape is not tapered", [](H h) { return has_shape(h, {tapered}); }},
        {"vision.focal_angle vision.peripheral_ vision.proximity vision.smooth hearing.focus_widening", "vision.shape is not zoned", [](H h) { return has_shape(h, {zoned}); }},
        {"vision.end_width vision.near_zone vision.far_rate", "vision.shape is not coffin", [](H h) { return has_shape(h, {coffin}); }},
        {"vision.width", "vision.shape is not box or coffin", [](H h) { return has_shape(h, {box, coffin}); }},
        {"vision.combat_widening vision.turn_widening vision.dark_angle", "its sight is all round", [](H h) { return !has_shape(h, {all_round, bubble}); }},
        {"hunter.turn_rate hunter.pan_", "its sight is all round, so its facing does not matter",
         [](H h) { return !has_shape(h, {all_round, bubble}) || h.own->vision.while_turning != WhileTurning::same || h.game->team.takedown_reach > 0; }},
        {"vision.turn_widening", "vision.while_turning is not widen", [](H h) { return h.own->vision.while_turning == WhileTurning::widen; }},
        {"vision.eye_height", "it casts no rays and has no vertical band", [](H h) { return casts_rays(h) || h.own->vision.vertical_angle < 90; }},
        {"stance.chest_height", "no {hunter} casts rays", casts_rays},
        {"vision.body_points vision.ray_ vision.rays_needed vision.head_weight vision.chest_weight vision.partial_rate stance.pelvis_height stance.drops_pelvis",
         "vision.occlusion is not multi_ray", casts_many_rays},
        {"vision.rays_needed", "vision.ray_rule is not count", [](H h) { return h.own->vision.ray_rule == RayRule::count; }},
        {"vision.ray_share vision.head_weight vision.chest_weight", "vision.ray_rule is not share", [](H h) { return h.own->vision.ray_rule == RayRule::share; }},
        {"vision.partial_rate", "vision.ray_rule is not graded", [](H h) { return h.own->vision.ray_rule == RayRule::graded; }},
        {"fill.disguise", "the {player} has no disguise", [](H h) { return h.game->stance.disguised; }},

        {"awareness.threshold awareness.combat_threshold", "awareness.model is not timer", [](H h) { return h.own->awareness.model == AwarenessModel::timer; }},
        {"awareness.acquire_time awareness.confirm_time awareness.drain_time awareness.alert_drain awareness.first_cue awareness.second_cue",
         "awareness.model is not meter", [](H h) { return h.own->awareness.model == AwarenessModel::meter; }},

        {"hearing.wall_factor", "hearing.model is not occluded", [](H h) { return h.own->hearing.model == HearingModel::occluded; }},
        {"hearing.hop_factor hearing.most_hops hearing.opening_width", "hearing.model is not areas", [](H h) { return h.own->hearing.model == HearingModel::areas; }},
        {"hearing.falloff hearing.ambient hearing.threshold", "hearing.model is not snr", [](H h) { return h.own->hearing.model == HearingModel::snr; }},
        {"sensing.combat_share", "sensing.interval is 0", [](H h) { return h.own->sensing.interval > 0; }},
        {"sensing.far_interval", "sensing.far_range is 0", [](H h) { return h.own->sensing.far_range > 0; }},

        {"radio.", "no {hunter} has another to call", has_others_to_call},
        {"radio.hops radio.delay", "radio.range is 0", [](H h) { return h.own->radio.range > 0; }},
        {"squad.first_wave_delay squad.full_wave_sight", "no plan has reinforcements", has_waves},
        {"hunter.opens_doors hunter.door_time player.door_time hearing.door_factor bot.shuts_doors", "no plan has a door", [](H h) { return !h.grid->parts().doors.empty(); }},
        {"player.unlock_time", "no plan has a locked door", has_locks},
        {"light.searchlight_", "no plan has a searchlight", [](H h) { return !h.grid->parts().searchlights.empty(); }},
        {"light.flare_", "no {hunter} fires flares", [](H h) { return h.own->guard.fires_flares; }},
        {"blackout.duration blackout.view_range blackout.shortest_wait blackout.longest_wait light.blackout", "blackout.count is 0", [](H h) { return h.game->blackout.count > 0; }},
        {"noise.cans noise.topple_", "no plan has cans", [](H h) { return !h.grid->markers().cans.empty(); }},
        {"noise.scanner shift.scan_time", "objective.scan is off", [](H h) { return h.game->objective.scan; }},
        {"shift.pickup_time hunter.item_bonus", "shift.items is 0", [](H h) { return h.game->shift.items > 0; }},
        {"gaze.lunge_after gaze.lunge_factor gaze.lunge_time gaze.lunge_keeps_slow", "gaze.lunge_enabled is off", [](H h) { return h.own->gaze.lunge_enabled; }},
        {"gaze.bonus_max gaze.bonus_decay", "gaze.bonus_rate is 0", [](H h) { return h.own->gaze.bonus_rate > 0; }},
        {"gaze.half_angle", "being watched does nothing to a {hunter}",
         [](H h) { return h.own->gaze.slow_factor != 1 || h.own->gaze.lunge_enabled || h.own->gaze.bonus_rate > 0; }},

        {"decoy.kind decoy.range decoy.flight_time decoy.noise decoy.time decoy.hit_radius bot.throws_decoys", "decoy.count is 0", [](H h) { return h.game->decoy.count > 0; }},
        {"decoy.time", "decoy.kind is not position", [](H h) { return h.game->decoy.kind == DecoyKind::position; }},
        {"search.takedown_ bot.takes_down", "player.takedown_reach is 0", [](H h) { return h.game->team.takedown_reach > 0; }},
        {"team.target team.hidden_companions team.all_must_leave", "team.size is 1", [](H h) { return h.game->team.size > 1; }},
        {"team.grace", "team.latency is 0", [](H h) { return h.game->team.latency > 0; }},
        {"player.peek", "the {player} sees from above", [](H h) { return h.game->team.view != PlayerView::from_above; }},
        {"checkpoint.", "objective.on_failure is not checkpoint", [](H h) { return h.game->objective.on_failure == OnFailure::checkpoint; }},
        {"hiding. bot.hides", "no plan has a hiding place", [](H h) { return !h.grid->parts().hiding_places.empty(); }},
        {"hiding.search_ bot.hides", "hiding.enabled is off", [](H h) { return h.game->hiding.enabled; }},
    });
    return rules;
}
// clang-format on

}  // namespace aislelab
