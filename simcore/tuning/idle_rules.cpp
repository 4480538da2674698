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
        // A row must hold wherever the bots plan by a value, too. They keep away from a guard that never
        // chases by its speed and reach, and may take a camera for a guard.
        {"search.suspicion_time search.wary_time search.takedown_rate search.exposure_weight",
         "no {hunter} that has it searches: each is a camera or on a leash", [](H h) { return h.is_guard(); }},
        {"search.look_time search.pause search.stale_time search.radius search.spread_speed search.wary_rate hunter.walks_straight",
         "every {hunter} that has it is on a leash", [](H h) { return !h.is_leashed(); }},
        {"hearing.falloff hearing.threshold hearing.acuity hearing.model", "only cameras have it", [](H h) { return !h.is_camera(); }},
        {"hunter.fires_flares noise.chase_stares", "no {hunter} that has it chases", may_chase},
        {"hunter.pan_time", "no {hunter} that has it pans", [](H h) { return h.own->guard.pan_angle > 0; }},

        {"vision.angle", "its sight is not a plain cone", [](H h) { return has_shape(h, {cone}); }},
        {"vision.near_half_angle vision.far_half_angle", "its sight is not a tapered cone", [](H h) { return has_shape(h, {tapered}); }},
        {"vision.focal_angle vision.peripheral_ vision.proximity vision.smooth hearing.focus_widening", "its sight has no zones", [](H h) { return has_shape(h, {zoned}); }},
        {"vision.end_width vision.near_zone vision.far_rate", "its sight is not coffin-shaped", [](H h) { return has_shape(h, {coffin}); }},
        {"vision.width", "its sight is not a box or a coffin shape", [](H h) { return has_shape(h, {box, coffin}); }},
        {"vision.combat_widening vision.turn_widening vision.dark_angle", "its sight is all round", [](H h) { return !has_shape(h, {all_round, bubble}); }},
        {"hunter.turn_rate hunter.pan_", "its sight is all round, so its facing does not matter",
         [](H h) { return !h.is_leashed() || !has_shape(h, {all_round, bubble}) || h.own->vision.while_turning != WhileTurning::same || h.game->team.takedown_reach > 0; }},
        {"vision.turn_widening", "its sight does not widen as it turns", [](H h) { return h.own->vision.while_turning == WhileTurning::widen; }},
        {"vision.eye_height", "it casts no rays and has no vertical band", [](H h) { return casts_rays(h) || h.own->vision.vertical_angle < 90; }},
        {"stance.chest_height", "no {hunter} casts rays", casts_rays},
        {"vision.body_points vision.ray_ vision.rays_needed vision.head_weight vision.chest_weight vision.partial_rate stance.pelvis_height stance.drops_pelvis",
         "it does not cast rays at several points of the body", casts_many_rays},
        {"vision.rays_needed", "it does not go by the number of clear rays", [](H h) { return h.own->vision.ray_rule == RayRule::count; }},
        {"vision.ray_share vision.head_weight vision.chest_weight", "it does not go by the share of clear rays", [](H h) { return h.own->vision.ray_rule == RayRule::share; }},
        {"vision.partial_rate", "part of a body is not noticed more slowly", [](H h) { return h.own->vision.ray_rule == RayRule::graded; }},
        {"fill.disguise", "the {player} has no disguise", [](H h) { return h.game->stance.disguised; }},

        {"awareness.threshold awareness.combat_threshold", "it does not notice by a timer", [](H h) { return h.own->awareness.model == AwarenessModel::timer; }},
        {"awareness.acquire_time awareness.confirm_time awareness.drain_time awareness.alert_drain awareness.first_cue awareness.second_cue",
         "it does not notice by a meter", [](H h) { return h.own->awareness.model == AwarenessModel::meter; }},

        {"hearing.wall_factor", "its hearing is not the kind that walls muffle", [](H h) { return h.own->hearing.model == HearingModel::occluded; }},
        {"hearing.hop_factor hearing.most_hops hearing.opening_width", "its hearing does not go from room to room", [](H h) { return h.own->hearing.model == HearingModel::areas; }},
        {"hearing.falloff hearing.ambient hearing.threshold", "its hearing does not weigh a sound against background noise", [](H h) { return h.own->hearing.model == HearingModel::snr; }},
        {"sensing.combat_share", "it senses all the time", [](H h) { return h.own->sensing.interval > 0; }},
        {"sensing.far_interval", "it senses as often from afar as from nearby", [](H h) { return h.own->sensing.far_range > 0; }},

        {"radio.", "no {hunter} has another to call", has_others_to_call},
        {"radio.hops radio.delay", "its radio has no range", [](H h) { return h.own->radio.range > 0; }},
        {"squad.first_wave_delay squad.full_wave_sight", "no plan has reinforcements", has_waves},
        {"hunter.opens_doors hunter.door_time player.door_time hearing.door_factor bot.shuts_doors", "no plan has a door", [](H h) { return !h.grid->parts().doors.empty(); }},
        {"player.unlock_time", "no plan has a locked door", has_locks},
        {"light.searchlight_", "no plan has a searchlight", [](H h) { return !h.grid->parts().searchlights.empty(); }},
        {"light.flare_", "no {hunter} fires flares", [](H h) { return h.own->guard.fires_flares; }},
        {"blackout.duration blackout.view_range blackout.shortest_wait blackout.longest_wait light.blackout", "there are no blackouts", [](H h) { return h.game->blackout.count > 0; }},
        {"noise.cans noise.topple_", "no plan has cans", [](H h) { return !h.grid->markers().cans.empty(); }},
        {"noise.scanner shift.scan_time", "there is no {scanner} to use", [](H h) { return h.game->objective.scan; }},
        {"shift.pickup_time hunter.item_bonus", "there are no {items} to collect", [](H h) { return h.game->shift.items > 0; }},
        {"gaze.lunge_after gaze.lunge_factor gaze.lunge_time gaze.lunge_keeps_slow", "it never lunges", [](H h) { return h.own->gaze.lunge_enabled; }},
        {"gaze.bonus_max gaze.bonus_decay", "eye contact does not speed it up", [](H h) { return h.own->gaze.bonus_rate > 0; }},
        {"gaze.half_angle", "being watched does nothing to a {hunter}",
         [](H h) { return h.own->gaze.slow_factor != 1 || h.own->gaze.lunge_enabled || h.own->gaze.bonus_rate > 0; }},

        {"decoy.kind decoy.range decoy.flight_time decoy.noise decoy.time decoy.hit_radius bot.throws_decoys", "the {player} has no decoys", [](H h) { return h.game->decoy.count > 0; }},
        {"decoy.time", "a decoy is a noise, and not a false {player}", [](H h) { return h.game->decoy.kind == DecoyKind::position; }},
        {"search.takedown_ bot.takes_down", "there are no takedowns", [](H h) { return h.game->team.takedown_reach > 0; }},
        {"team.target team.hidden_companions team.all_must_leave", "there is only one {player}", [](H h) { return h.game->team.size > 1; }},
        {"team.grace", "there is no network delay", [](H h) { return h.game->team.latency > 0; }},
        {"player.peek", "the {player} sees from above", [](H h) { return h.game->team.view != PlayerView::from_above; }},
        {"checkpoint.", "nobody starts again at a checkpoint", [](H h) { return h.game->objective.on_failure == OnFailure::checkpoint; }},
        {"hiding. bot.hides", "no plan has a hiding place", [](H h) { return !h.grid->parts().hiding_places.empty(); }},
        {"hiding.search_ bot.hides", "hiding is switched off", [](H h) { return h.game->hiding.enabled; }},
    });
    return rules;
}
// clang-format on

}  // namespace aislelab
