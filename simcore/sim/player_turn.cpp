#include "simcore/sim/player_turn.h"

#include <utility>

#include "simcore/hunters/teamwork.h"
#include "simcore/sim/rule_phases.h"

namespace aislelab {
namespace {

/// A takedown shows the weapon for this long.
constexpr double seconds_armed = 2;

bool is_occupied(const RunState& run, Square square) {
    return std::ranges::any_of(run.hunters,
                               [&](const Hunter& hunter) {
                                   return hunter.state() != HunterState::away &&
                                          hunter.body().square() == square;
                               }) ||
           std::ranges::any_of(run.game.players, [&](const PlayerSlot& slot) {
               return !slot.fate && slot.square() == square;
           });
}

[[gnu::noinline, gnu::cold]] void use_abilities(RunState& run, PlayerSlot& slot) {
    GameState& game = run.game;
    Intent& intent = slot.intent;
    if (const std::optional<Vec2> aim = std::exchange(intent.throw_at, std::nullopt)) {
        run.decoys.throw_at(game, slot, *aim);
    }
    if (const Square door = std::exchange(intent.shut, no_square);
        door != no_square && !is_occupied(run, door)) {
        Doors::shut(game, slot, door);
    }
    if (intent.take_down && take_down(game, run.hunters, slot)) {
        intent.take_down = false;
        slot.armed_until = game.tick + game.ticks(seconds_armed);
    }
}

Motion move_body(RunState& run, PlayerSlot& slot) {
    Player& player = slot.player;
    const bool was_winded = player.stamina().winded();
    Motion motion{};
    if (run.game.world.any_door_is_shut() || run.doors.holds(slot)) {
        const Body before = player.body();
        Intent intent = slot.intent;
        intent.gait = run.doors.holds(slot) ? Gait::walk : intent.gait;
        motion = player.act(intent);
        motion = run.doors.pass(run.game, slot, before) ? motion : Motion::standing;
    } else {
        motion = player.act(slot.intent);
    }
    if (player.stamina().winded() != was_winded) {
        run.recorder.note(slot.index,
                          was_winded ? EventKind::stamina_back : EventKind::stamina_out);
    }
    return motion;
}

/// Tells the hunters what the player now gives away.
void show_presence(RunState& run, PlayerSlot& slot, Motion motion, SoundSet sounds) {
    GameState& game = run.game;
    const bool armed = slot.intent.weapon_out || game.tick < slot.armed_until;
    const bool detectable = game.tick >= slot.spared_until && !run.hiding.hides(slot) &&
                            (slot.index == 0 || !game.tuning.team.hidden_companions);
    if (detectable != slot.presence().detectable) {
        game.rouse_hunters();
        game.settled_on = std::max(game.settled_on, game.tick);
    }
    slot.trail.now = {{slot.player.body().position(), slot.square(), slot.player.facing(),
                       slot.intent.stance, motion, game.tuning.stance.disguised && !armed},
                      sounds,
                      detectable};
    if ((sounds & only(Sound::work)) != 0 && game.tuning.noise.work > 0) {
        slot.trail.now.work_share =
            static_cast<float>(run.objective.noise_of(slot) / game.tuning.noise.work);
    }
    slot.trail.record(game.tick);
    game.squares_changed_on = slot.trail.take_new_square() ? game.tick : game.squares_changed_on;
    game.signs_changed_on = slot.trail.take_new_signs() ? game.tick : game.signs_changed_on;
}

/// The first tick on which a timer of the player's runs out.
int next_deadline(const PlayerSlot& slot, int tick) {
    const auto ahead = [&](int deadline) {
        return deadline > tick ? deadline : tick + longest_sleep;
    };
    return std::min(
        {ahead(slot.panic_until + 1), ahead(slot.armed_until), ahead(slot.spared_until)});
}

}  // namespace

[[gnu::noinline, gnu::flatten]] void ask_for_intent(RunState& run, PlayerSlot& slot,
                                                    Driver& driver) {
    const Intent intent = driver.decide(run.observer.observe(run, slot));
    GameState& game = run.game;
    slot.intent.hold = intent.hold;
    const bool turns = intent.look_at != slot.intent.look_at;
    if (turns) {
        slot.intent.look_at = intent.look_at;
    }
    if (intent != slot.intent) {
        slot.intent = intent;
        slot.wake_tick = 0;
    } else if (turns && game.tick < slot.wake_tick) {
        slot.wake_tick =
            game.tick + slot.player.look_at(intent.look_at, slot.wake_tick - game.tick);
    }
    slot.intent_until =
        game.tick + std::max(1, nearest_int(intent.hold * game.tuning.sim.tick_rate));
    slot.stung_by = 0;
}

[[gnu::noinline, gnu::flatten]] void play_player(RunState& run, PlayerSlot& slot) {
    GameState& game = run.game;
    const int tick = game.tick;
    if (slot.intent.throw_at || slot.intent.shut != no_square || slot.intent.take_down) {
        use_abilities(run, slot);
    }
    const Square square_before = slot.square();
    const Motion motion = move_body(run, slot);

    SoundSet sounds = run.objective.work(game, slot, motion);
    const bool made_progress = run.objective.changes() != run.effects_applied_at;
    if (made_progress) {
        apply_effects(run);
    }
    const bool entered = slot.square() != square_before;
    if (entered) {
        run.recorder.note_step(slot);
        slot.intent_until = slot.square() == slot.intent.go ? 0 : slot.intent_until;
    }
    const SoundSet passing = std::exchange(run.staged_sounds[slot.index], 0) |
                             apply_rules_to_player(run, slot, motion, entered);
    if (motion != Motion::standing) {
        sounds |= only(motion == Motion::sprinting ? Sound::sprint : Sound::walk);
    }
    sounds |= slot.panics_on(tick) ? only(Sound::breathing) : 0;

    const bool stays_awake = passing != 0 || made_progress || slot.intent.take_down ||
                             run.doors.holds(slot) || slot.trail.latency() > 0 ||
                             slot.intent_until == 0;
    slot.wake_tick = tick + 1;
    if (!stays_awake) {
        const int steady = std::min(slot.player.steady_ticks(slot.intent, motion),
                                    run.objective.steady_ticks(game, slot));
        slot.wake_tick = std::min(tick + 1 + steady, next_deadline(slot, tick));
    }
    show_presence(run, slot, motion, sounds | passing);
}

}  // namespace aislelab
