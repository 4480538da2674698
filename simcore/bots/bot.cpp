// A bot from one look to the next. bot_thinking.cpp makes its plans.
#include "simcore/bots/bot.h"

#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"

namespace aislelab {
namespace {

// Seconds between looks at the screen.
constexpr double attention_alert = 0.1;
constexpr double attention_in_chase = 1.0 / 6;
constexpr double attention_sneaking = 1.0 / 4;
constexpr double attention_sprinting = 1.0 / 4;
constexpr double attention_calm = 1.0 / 3;
constexpr double attention_in_stare = 1.0 / 2;
/// At ease, its looks are this much further apart.
constexpr double ease = 1.5;
/// A quick thinker looks this often for each thought in a chase, where that is the higher rate.
constexpr double looks_between_thoughts = 3;

/// Holds are rounded to ticks, and one that ended just short would cost another look.
constexpr double seconds_to_spare = 0.01;

/// It shuts a door on a searching guard that is within this many metres of it.
constexpr double door_worry = 14;

}  // namespace

Bot::Bot(const Terrain& terrain, const Tuning& tuning, SenseTables& tables,
         const Surroundings& bare)
    : player_(terrain.floor(), tuning),
      known_(terrain, player_),
      beliefs_(player_, mind_, known_),
      errands_(player_, known_),
      navigator_(player_, mind_, known_, beliefs_, tables, bare),
      eyes_(player_, mind_, beliefs_) {}

void Bot::start(const BotStreams& streams, bool again) {
    mind_ = draw_mind(*player_.rules, streams.traits, streams.lessons);
    // Where a sprint costs nothing, everyone runs.
    const Tuning& rules = *player_.rules;
    mind_.traits.sprints_to_shop =
        mind_.traits.sprints_to_shop ||
        (rules.player.stamina >= rules.shift.time_limit && rules.noise.sprint <= rules.noise.walk &&
         rules.player.sprint_speed > rules.player.walk_speed);
    const bool remembers = again && mind_.lessons.remembers > 0;
    player_.archetypes = {};
    player_.effects_key = 0;
    known_.start(mind_.lessons.knows_plan > 0, remembers);
    beliefs_.start(0, remembers);
    navigator_.start();
    eyes_.start();
    random_ = streams.decisions;
    state_ = {};
}

[[gnu::flatten]] Intent Bot::decide(const Observation& now) {
    Intent& intent = state_.intent;
    if (now.respawns != state_.respawns) {
        start_again(now);
    }
    known_.observe(now);
    if (now.progress != state_.progress) {
        note_progress(now);
    }
    beliefs_.update(now, random_);
    state_.footing.update(now);
    state_.plan.pass(now.square);
    const bool startled = is_startled(now);
    if (startled && !navigator_.has_path()) {
        // It carries on with what it was doing.
        intent.hold = state_.startled_until - now.time + seconds_to_spare;
        return intent;
    }
    const bool out_of_road = navigator_.is_adrift() || navigator_.has_just_peeked(now.time) ||
                             (beliefs_.is_chased() && state_.plan.target() == no_square);
    if (!startled && (now.time >= state_.next_thought || out_of_road)) {
        think(now);
        state_.plan.pass(now.square);
    }

    static constexpr Intent idle;
    intent = idle;
    if (navigator_.has_path()) {
        intent.hold = startled ? std::min(attention_sneaking,
                                          state_.startled_until - now.time + seconds_to_spare)
                               : attention(false);
        navigator_.steer(now, intent, startled);
    } else {
        follow_plan(now, intent);
    }
    if (navigator_.is_peeking()) {
        intent.look_at = eyes_.look_both_ways(now, navigator_.steps().front().square);
    } else if (const std::optional<Vec2> point =
                   eyes_.look(now, intent, state_.plan.gazes, random_)) {
        intent.look_at = *point;
    }
    if (!now.stealth->doors.empty()) {
        intent.shut = door_to_shut(now, intent.go);
    }
    return intent;
}

void Bot::follow_plan(const Observation& now, Intent& intent) const {
    const Square target = state_.plan.target();
    const bool standing = target == no_square || target == now.square ||
                          !state_.footing.allows(*player_.floor, now, target);
    intent.go = standing ? no_square : target;
    intent.gait = state_.plan.sprints ? Gait::sprint : Gait::walk;
    intent.interact = target == now.square;
    intent.hold = attention(standing);
    const Belief* pursuer = beliefs_.pursuer();
    if (pursuer != nullptr && pursuer->model().minds_stance && !pursuer->is_chasing() &&
        mind_.lessons.crouches > 0) {
        intent.stance = stance_against(now, *pursuer, standing);
    }
}

/// It crouches where that keeps it from being seen or heard at all.
[[gnu::noinline]] Stance Bot::stance_against(const Observation& now, const Belief& pursuer,
                                             bool standing) const {
    const Body& body = pursuer.body();
    const Viewer viewer{.position = body.position(),
                        .square = body.square(),
                        .facing = direction_of(now.position - body.position(), {1, 0}),
                        .range_scale = pursuer.model().range_scale};
    const auto is_noticed = [&](Stance stance) {
        const Tuning& own = *pursuer.model().values;
        const Target self{now.position,
                          now.square,
                          now.facing,
                          stance,
                          standing ? Motion::standing : Motion::walking,
                          own.stance.disguised};
        int tests = 0;
        return look_at(known_.world(), own, viewer, self).visible() ||
               (!standing &&
                hears_sound(known_.world(), own, viewer, self, Sound::walk, Detail::full, tests));
    };
    return is_noticed(Stance::stand) && !is_noticed(Stance::crouch) ? Stance::crouch
                                                                    : Stance::stand;
}

/// An open door beside it that is on the way of a hunter who is coming, and not on its own.
[[gnu::noinline]] Square Bot::door_to_shut(const Observation& now, Square going_to) const {
    const Floor& floor = *player_.floor;
    const auto passes = [&](Mover mover, Square from, Square door, Square to) {
        return floor.route(mover, from, door).cost() + floor.route(mover, door, to).cost() <=
               floor.route(mover, from, to).cost();
    };
    for (const Door& door : now.stealth->doors) {
        const Square square = floor.grid().square(door.at);
        if (mind_.lessons.shuts_doors == 0 || door.shut || square == now.square ||
            !known_.world().terrain().are_adjacent(now.square, square) ||
            (going_to != no_square && passes(Mover::player, now.square, square, going_to))) {
            continue;
        }
        const auto is_coming = [&](const Belief* hunter) {
            const Square there = hunter->body().square();
            const bool searches =
                hunter->is_located() && !hunter->forecast().is_camera() &&
                hunter->forecast().alertness(now.time) == Alertness::alerted &&
                floor.metres(floor.route(Mover::hunter, there, square)) <= door_worry;
            return (hunter->pursues() || searches) &&
                   passes(Mover::hunter, there, square, now.square);
        };
        if (std::ranges::any_of(beliefs_.met(), is_coming)) {
            return square;
        }
    }
    return no_square;
}

double Bot::attention(bool standing) const {
    const Belief* pursuer = beliefs_.pursuer();
    if (beliefs_.is_chased()) {
        if (pursuer->stare_left() > 0) {
            // Nothing changes until it is time to think, or to turn to the hunter.
            const double idle = std::min(pursuer->stare_left() - Eyes::turning_back_time,
                                         state_.next_thought - state_.last_look);
            return std::clamp(idle + seconds_to_spare, attention_alert, attention_in_stare);
        }
        return std::clamp(mind_.traits.rethink_time / looks_between_thoughts + seconds_to_spare,
                          attention_alert, attention_in_chase);
    }
    if (navigator_.has_path()) {
        return attention_sneaking;
    }
    return (state_.plan.sprints && !standing ? attention_sprinting : attention_calm) *
           (is_at_ease() ? ease : 1);
}

std::vector<Square> Bot::waypoints() const {
    std::vector<Square> squares;
    if (navigator_.has_path()) {
        const std::span<const PathStep> path = navigator_.steps();
        for (std::size_t index = 0; index < path.size() && !path[index].works; ++index) {
            squares.push_back(path[index].square);
        }
        return squares;
    }
    squares.assign(state_.plan.via.begin(), state_.plan.via.end());
    if (!state_.plan.waits) {
        squares.push_back(state_.plan.errand.square);
    }
    std::erase(squares, no_square);
    return squares;
}

/// After a respawn, what it has learnt of the plan stays, and of the patrols if it remembers.
[[gnu::noinline]] void Bot::start_again(const Observation& now) {
    if (mind_.lessons.remembers > 0) {
        known_.note_catch(state_.footing.last_position());
    }
    beliefs_.start(now.time, mind_.lessons.remembers > 0);
    navigator_.start();
    eyes_.start();
    state_ = {};
    state_.respawns = now.respawns;
    state_.last_look = now.time;
}

[[gnu::noinline]] void Bot::note_progress(const Observation& now) {
    // What has been done may change the game's values.
    const Tuning& rules = *player_.rules;
    if (rules.roster && (!rules.roster->steps.empty() || !rules.roster->pickups.empty())) {
        player_ = PlayerModel(*player_.floor, rules);
        player_.archetypes = now.archetypes;
        for (const Task& task : now.tasks) {
            if (task.is_done() && (task.step >= 0 || task.pickup >= 0)) {
                player_.effects_key += Hash().add(task.step).add(task.pickup).value();
            }
        }
        beliefs_.reidentify();
    }
    errands_.refresh(now);
    state_.progress = now.progress;
    state_.progress_time = now.time;
    state_.next_thought = now.time;
    state_.detours = 0;
    state_.plan = direct_plan(now.square);
    navigator_.note_progress();
    navigator_.drop();
    if (mind_.traits.camp_time > 0) {
        state_.camping_since = now.time;
    }
}

/// A chase that starts, or a hunter that turns up, takes a reaction time to sink in.
bool Bot::is_startled(const Observation& now) {
    const bool chased = beliefs_.is_chased();
    const bool chase_starts = chased && !state_.was_chased;
    // In a chase, it has no time to be startled by anyone else.
    const bool surprise = chase_starts || (beliefs_.has_surprise() && !chased);
    if (surprise && now.time >= state_.startled_until) {
        // The sting is heard at once. Anything else happened some time since the last look.
        const double happened = now.sting ? now.time : (state_.last_look + now.time) / 2;
        state_.startled_until = happened + draw_reaction_time(mind_.traits.reaction_time, random_);
    }
    if (surprise || chased != state_.was_chased) {
        state_.next_thought = now.time;
    }
    if (chase_starts) {
        state_.composed = random_.chance(mind_.traits.composure);
        errands_.note_setback(state_.plan.errand.square);
    }
    if (state_.was_chased && !chased) {
        state_.plan = direct_plan(now.square);
    }
    state_.last_look = now.time;
    state_.was_chased = chased;
    return now.time < state_.startled_until;
}

}  // namespace aislelab
