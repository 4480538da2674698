// A hunter's life in a run, and its changes of state.
#include "simcore/hunters/hunter.h"

#include <utility>

#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

EventKind event_of_entering(HunterState state) {
    if (is_alarmed(state)) {
        return EventKind::alarm;
    }
    if (state == HunterState::unaware) {
        return EventKind::calmed;
    }
    return state == HunterState::searching ? EventKind::searching : EventKind::suspicious;
}

void set_member(HunterSet& set, int hunter, bool belongs) {
    set = belongs ? set | only_hunter(hunter) : set & ~only_hunter(hunter);
}

}  // namespace

Hunter::Hunter(GameState& game, Blackboard& board, const Tuning& own, int index, int archetype)
    : game_(&game),
      board_(&board),
      tuning_(&own),
      post_(game.grid().post(index)),
      index_(index),
      archetype_(archetype),
      is_camera_(post_ != nullptr && post_->camera),
      in_team_(game.tuning.team.size > 1),
      behaviour_(CameraBehaviour(own)),
      perception_(game.world, own, index, is_camera()),
      facing_(own),
      eye_contact_(own) {
    retune();
}

void Hunter::retune() {
    const Tuning& own = *tuning_;
    if (auto* leash = std::get_if<LeashBehaviour>(&behaviour_)) {
        leash->retune();
    }
    perception_.retune();
    facing_.retune();
    eye_contact_.retune(own);
    catch_range_ = Range(own.hunter.catch_radius);
    gaze_range_ = Range(own.player.view_range);
    gaze_half_angle_ = unit_at(own.gaze.half_angle);
    miss_bounds_ = {unit_at(own.measure.miss_angle / 2)};
    tick_seconds_ = own.sim.tick_seconds();
    horizon_ = std::max({perception_.reach(), own.measure.miss_range, own.hunter.catch_radius,
                         eye_contact_.matters() ? own.player.view_range : 0});
    turns_at_once_ = !perception_.has_direction() && own.team.takedown_reach == 0;
    minds_listening_ = !turns_at_once_ || own.hearing.priority == SensePriority::sound;
}

void Hunter::start(Random leash_stream, Random guard_stream) {
    const Floor& floor = *game_->floor;
    const Square home = floor.grid().markers().hunters[index_];
    if (is_camera()) {
        behaviour_.emplace<CameraBehaviour>(*tuning_);
    } else if (tuning_->guard.pursuit == Pursuit::leash && tuning_->guard.chases) {
        behaviour_.emplace<LeashBehaviour>(game_->world, *tuning_, leash_stream);
    } else {
        behaviour_.emplace<GuardBehaviour>(floor, *tuning_, post_, board_->search_map, home,
                                           guard_stream);
    }
    body_ = Body(floor, Mover::hunter, home);
    const Vec2 to_start = floor.centre(floor.grid().markers().starts.front()) - body_.position();
    rest_ = post_facing_ = post_ != nullptr && post_->facing ? unit_at(*post_->facing)
                                                             : direction_of(to_start, {1, 0});
    facing_.set(rest_);
    perception_.start(game_->tick == 0);
    eye_contact_ = EyeContact(*tuning_);
    percept_ = {};
    change_ = {};
    cause_ = EventSource::none;
    told_ = {};
    ticks_missing_ = {};
    detour_ = {};
    velocity_ = {};
    speed_ = pan_slack_ = 0;
    moved_ = blocked_ = homing_ = steers_ = false;
    target_ = first_cue_ = ticks_at_door_ = slept_ = enters_on_ = entered_on_ = 0;
    target_slot_ = game_->players.data();
    resting_since_ = played_on_ = game_->tick;
    set_state(HunterState::away);
    if (post_ == nullptr || post_->wave == 0) {
        put_on_duty();
    }
}

[[gnu::noinline]] void Hunter::set_state(HunterState state) {
    state_ = state;
    set_member(board_->seeing, index_, percept_.sees);
    set_member(board_->hunting, index_, is_hunting(state));
    set_member(board_->alarmed, index_, is_alarmed(state));
    set_member(board_->on_the_map, index_,
               state == HunterState::searching && tuning_->guard.pursuit == Pursuit::search_map);
    for (PlayerSlot& slot : game_->players) {
        const bool was_hunted = slot.hunted_by != 0;
        set_member(slot.hunted_by, index_, is_hunting(state) && slot.index == target_);
        if (was_hunted != (slot.hunted_by != 0)) {
            slot.panic_until = game_->tick + game_->ticks(game_->tuning.player.panic_time);
            game_->wake(slot);
        }
    }
}

[[gnu::noinline]] void Hunter::put_on_duty() {
    perception_.resume(game_->tick);
    played_on_ = game_->tick;
    slept_ = 0;
    rouse();
    pace_ = behave([&](auto& behaviour) { return behaviour.pace(game_->tick); });
    set_state(is_leashed() ? HunterState::patrol : HunterState::unaware);
    game_->wake_at(game_->tick + 1);
}

void Hunter::take_down(int player) {
    perception_.catch_up(game_->tick - 1);
    facing_.set(facing());
    percept_ = {};
    change_ = {};
    velocity_ = {};
    speed_ = 0;
    moved_ = false;
    cause_ = EventSource::takedown;
    set_state(HunterState::down);
    game_->log->note_hunter(index_, player, EventKind::takedown);
    bark();
}

void Hunter::forget(int player, bool calls_off) {
    perception_.forget(player);
    if (calls_off) {
        behave([&](auto& behaviour) { behaviour.stand_down(game_->tick); });
        set_state(is_leashed() ? HunterState::patrol : HunterState::unaware);
    }
}

void Hunter::tell(const Lead& lead) {
    told_ = lead.weight >= told_.weight ? lead : told_;
    rouse();
    game_->wake_at(game_->tick + 1);
}

void Hunter::think() {
    const int tick = game_->tick;
    const Stimulus now{tick,
                       body_.square(),
                       target_presence().square,
                       percept_,
                       contact().look.visible(),
                       own_lead(),
                       std::exchange(told_, {})};
    const Transition transition = behave([&](auto& behaviour) { return behaviour.think(now); });
    cause_ = transition.cause;
    // A lead that it was told lasts for one thought, and calls for a new order.
    think_tick_ = now.told ? tick + 1 : tick + longest_sleep;
    order_tick_ = now.told ? 0 : order_tick_;
    if (transition.state != state_ || change_.any() || in_team_) {
        take_on(transition.state);
    }
}

void Hunter::take_on(HunterState state) {
    change_.entered = state != state_;
    change_.stung = is_hunting(state) && !is_hunting(state_);
    change_.chase_ended = is_hunting(state_) && !is_hunting(state);
    // Its senses depend on its state.
    const bool only_prowls =
        is_leashed() && !is_hunting(state_) && !is_hunting(state) && !perception_.minds_agitation();
    think_tick_ = change_.entered && !only_prowls ? game_->tick + 1 : think_tick_;
    set_state(state);
    if (change_.stung) {
        target_slot_->stung_by |= only_hunter(index_);
        target_slot_->intent_until = 0;
        game_->wake(*target_slot_);
    }
}

void Hunter::announce() {
    if (change_.entered) {
        if (!is_leashed()) {
            game_->log->note_hunter(index_, target_, event_of_entering(state_), cause_);
        }
        bark();
    }
    if (change_.chase_ended && tuning_->guard.fires_flares &&
        board_->last_seen.square != no_square) {
        game_->world.light_flare(board_->last_seen.position, game_->tick);
        game_->disturb();
        game_->log->note_hunter(index_, target_, EventKind::flare);
    }
    if (first_cue_ == 0) {
        return;
    }
    // A warning lasts until the alarm, or until the hunter has forgotten what caused it.
    const bool at_ease = state_ != HunterState::suspicious && state_ != HunterState::searching &&
                         contact().level == 0;
    first_cue_ = at_ease || is_alarmed(state_) ? 0 : first_cue_;
}

[[gnu::noinline]] void Hunter::bark() {
    const Roster* roster = game_->tuning.roster.get();
    const int line =
        roster == nullptr || roster->barks.empty()
            ? -1
            : bark_for(*roster, hunter_state_names[static_cast<std::size_t>(state_)],
                       event_source_names[static_cast<std::size_t>(cause_)],
                       archetype_ > 0 ? std::string_view(roster->archetypes[archetype_ - 1].name)
                                      : std::string_view());
    if (line >= 0) {
        game_->log->note_hunter(index_, target_, EventKind::bark, cause_, line);
        const bool warns = state_ == HunterState::suspicious || state_ == HunterState::searching;
        first_cue_ = warns && first_cue_ == 0 ? game_->tick : first_cue_;
        return;
    }
    // The sting is a cue too, and so is the meter's for a hunter that it has made suspicious.
    const bool cued = is_alarmed(state_) || !is_on_duty(state_) ||
                      (cause_ == EventSource::sight && contact().cues > 0);
    if (!cued && !is_leashed()) {
        game_->log->note_hunter(index_, target_, EventKind::uncommunicated, cause_);
    }
}

void Hunter::catch_up(int tick) {
    rouse();
    if (is_on_duty(state_)) {
        count_sleep();
        perception_.catch_up(tick);
    }
}

}  // namespace aislelab
