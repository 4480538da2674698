#include "tests/support/random_games.h"

#include <bit>

#include "simcore/base/text.h"
#include "simcore/bots/stealth_view.h"
#include "tests/support/floors.h"

namespace aislelab {

Tuning scrambled_tuning(int draw) {
    Random random(Hash().add(draw).value());
    const std::vector<Persona>& personas = shipped_game().personas();
    Tuning t =
        shipped_game().resolve(1 + random.below(6), personas[random.below(personas.size())].name);
    for (double* value : {&t.hunter.patrol_speed,
                          &t.hunter.stalk_speed,
                          &t.hunter.chase_speed,
                          &t.hunter.sight_range,
                          &t.hunter.chase_range,
                          &t.hunter.stare_time,
                          &t.hunter.lose_time,
                          &t.hunter.repath_interval,
                          &t.hunter.leash,
                          &t.hunter.wait_time,
                          &t.hunter.catch_radius,
                          &t.player.walk_speed,
                          &t.player.sprint_speed,
                          &t.player.stamina,
                          &t.player.stamina_regen,
                          &t.player.stamina_delay,
                          &t.player.backward_factor,
                          &t.player.turn_rate,
                          &t.player.view_range,
                          &t.player.panic_time,
                          &t.noise.walk,
                          &t.noise.sprint,
                          &t.noise.breathing,
                          &t.noise.chase_range,
                          &t.noise.scanner,
                          &t.noise.cans,
                          &t.noise.topple_walk,
                          &t.gaze.bonus_max,
                          &t.blackout.duration,
                          &t.gaze.slow_factor,
                          &t.gaze.lunge_after,
                          &t.gaze.lunge_factor,
                          &t.gaze.lunge_time,
                          &t.gaze.bonus_rate,
                          &t.gaze.bonus_decay,
                          &t.blackout.shortest_wait,
                          &t.shift.pickup_time,
                          &t.shift.scan_time,
                          &t.bot.patience,
                          &t.bot.caution,
                          &t.bot.sprint_liking,
                          &t.bot.cover_liking,
                          &t.bot.gaze_liking}) {
        constexpr std::array extremes{0.0, 0.02, 10.0};
        *value *= draw % 2 == 1 && random.below(6) == 0 ? extremes.at(random.below(3))
                                                        : random.between(0.7, 1.4);
    }
    for (bool* flag : {&t.hunter.backs_off, &t.hunter.bonuses_outside_chase, &t.noise.lifts_leash,
                       &t.noise.chase_stares, &t.gaze.lunge_keeps_slow, &t.bot.sprints_to_shop,
                       &t.bot.can_use_cover}) {
        *flag = *flag != random.chance(0.3);
    }
    t.gaze.half_angle = random.between(0, 180);
    t.player.stamina_resume = random.chance(0.2) ? random.below(2) : random.unit();
    t.sim.tick_rate = 30 + random.below(60);
    t.world.square_size = random.chance(0.5) ? 2 : random.between(0.5, 3);
    t.shift.time_limit = 50;
    return t;
}

Game with_random_senses(Game game, Random& random) {
    // A key, and the values to choose from.
    constexpr std::array choices{"vision.shape all_round bubble box cone tapered zoned coffin",
                                 "vision.shape all_round cone zoned",
                                 "vision.occlusion grid grid single_ray multi_ray",
                                 "vision.angle 40 200 360",
                                 "vision.while_turning same widen pause",
                                 "vision.combat_widening 0.5 2",
                                 "vision.blind_spot 0 0 2",
                                 "vision.dark_range 0.4",
                                 "vision.proximity 0 5",
                                 "fill.falloff 0 1",
                                 "fill.still 0 1",
                                 "awareness.model instant timer meter",
                                 "hearing.model radius occluded path areas snr",
                                 "hearing.behind 1 0.3",
                                 "hearing.off_screen 1 0.5 2",
                                 "hearing.presence 0 3",
                                 "hearing.unaware 0.4",
                                 "hearing.priority sound",
                                 "hearing.focus_time 0 5",
                                 "sensing.interval 0 0.1 0.25",
                                 "sensing.far_range 0 12",
                                 "light.level 0.3",
                                 "stance.disguised false true",
                                 "hunter.pursuit leash last_known search_map",
                                 "hunter.pursuit leash last_known",
                                 "hunter.sight_range 5 9 30",
                                 "hunter.chase_range 4 30",
                                 "hunter.turn_rate 0 30 100000",
                                 "hunter.pan_angle 0 90",
                                 "hunter.wait_time 0 0.5",
                                 "hunter.opens_doors false",
                                 "hunter.fires_flares true false",
                                 "hunter.bonuses_outside_chase true",
                                 "search.exposure_weight 0 3",
                                 "search.stale_time 2 8",
                                 "search.wary_time 0 3",
                                 "radio.range 0 15 60",
                                 "radio.hops 3",
                                 "squad.grid_cell 0 4",
                                 "squad.first_wave_delay 2",
                                 "squad.full_wave_sight 1",
                                 "decoy.count 20",
                                 "decoy.kind position",
                                 "team.size 1 2 4",
                                 "team.target closest most_exposed",
                                 "team.latency 0 0.2",
                                 "team.grace 0.1",
                                 "team.hidden_companions false true",
                                 "player.takedown_reach 0 6",
                                 "player.turn_rate 90 100000",
                                 "gaze.slow_factor 1 0.3",
                                 "gaze.lunge_enabled true",
                                 "gaze.bonus_rate 0 0.1",
                                 "blackout.count 3",
                                 "blackout.shortest_wait 1",
                                 "objective.ends_on neither neither alarm",
                                 "objective.ends_on neither",
                                 "objective.on_failure checkpoint",
                                 "checkpoint.most_respawns 9",
                                 "checkpoint.resets_hunters false",
                                 "checkpoint.mercy 2",
                                 "hiding.search_chance 0.6",
                                 "hunter.chases true false",
                                 "hunter.walks_straight true",
                                 "vision.instant_radius 0 3",
                                 "player.view first_person from_above"};
    for (const char* choice : choices) {
        const std::vector<std::string> words = split(choice, ' ');
        if (random.chance(0.25)) {
            const std::string& value = words[1 + random.below(static_cast<int>(words.size()) - 1)];
            game.assign(parse_assignment(game, words[0] + "=" + value), Source::user);
        }
    }
    return game;
}

Intent RandomPlayer::decide(const Observation& now) {
    Hash hash;
    const auto add = [&](auto... values) {
        (hash.add(std::bit_cast<std::int64_t>(static_cast<double>(values))), ...);
    };
    hash.add(static_cast<std::int64_t>(seed_));
    add(now.time, now.position.x, now.position.y, now.facing.x, now.facing.y, now.stamina,
        now.panicking, now.work_left, now.stealth->cues, now.stealth->heard.size());
    for (const HunterInView& hunter : now.stealth->hunters) {
        add(hunter.position.x, hunter.position.y, hunter.facing.x, hunter.facing.y,
            hunter.velocity.x + 0.0, static_cast<int>(hunter.alertness));
    }
    seed_ = hash.value();
    Random random(seed_);

    const Grid& grid = floor_->grid();
    const auto any_square = [&] {
        return grid.square({random.below(grid.width()), random.below(grid.height())});
    };
    Intent& intent = intents_[now.player];
    if (intent.go == now.square && !intent.interact) {
        intent = {
            .go = now.square, .look_at = std::nullopt, .interact = true, .hold = 6, .hide = true};
        return intent;
    }
    if (random.chance(0.1) || intent.go == no_square || intent.go == now.square) {
        const std::vector<Spot>& hiding_places = grid.parts().hiding_places;
        Square goal = any_square();
        if (!now.tasks.empty() && random.chance(0.6)) {
            goal = now.tasks[random.below(static_cast<int>(now.tasks.size()))].squares.front();
        } else if (!hiding_places.empty() && random.chance(0.6)) {
            goal =
                grid.square(hiding_places[random.below(static_cast<int>(hiding_places.size()))].at);
        }
        intent.go = grid.crosses(Mover::player, goal) ? goal : no_square;
    }
    intent.hide = false;
    intent.interact = false;
    intent.gait = random.chance(0.3) ? Gait::sprint : Gait::walk;
    intent.stance = random.chance(0.15) ? Stance::crouch : Stance::stand;
    intent.look_at =
        random.chance(0.3) ? std::optional(floor_->centre(any_square())) : std::nullopt;
    if (!now.stealth->hunters.empty() && random.chance(0.5)) {
        intent.look_at = now.stealth->hunters.front().position;
    }
    intent.take_down = random.chance(0.1);
    intent.weapon_out = random.chance(0.1);
    intent.throw_at =
        random.chance(0.03) ? std::optional(floor_->centre(any_square())) : std::nullopt;
    intent.shut = random.chance(0.5) ? grid.neighbour(now.square, random.below(8)) : no_square;
    intent.hold = random.between(0, 1.5);
    return intent;
}

}  // namespace aislelab
