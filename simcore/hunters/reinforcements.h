#pragma once

#include <span>

#include "simcore/hunters/hunter.h"

namespace aislelab {

/// Hunters that come on duty after an alarm: a first wave after a delay, and all the rest after
/// enough confirmed sight.
class Reinforcements {
public:
    void start(std::span<const Hunter> hunters) {
        waiting_ = static_cast<int>(std::ranges::count(hunters, HunterState::away, &Hunter::state));
        first_alarm_ = ticks_in_sight_ = 0;
    }

    /// Call at the end of a tick.
    void update(GameState& game, const Blackboard& board, std::span<Hunter> hunters) {
        if (waiting_ == 0 || (first_alarm_ == 0 && board.alarmed == 0)) {
            return;
        }
        first_alarm_ = first_alarm_ == 0 ? game.tick : first_alarm_;
        if ((board.alarmed & board.seeing) != 0) {
            ++ticks_in_sight_;
            game.wake_at(game.tick + 1);
        }
        const SquadTuning& squad = game.tuning.squad;
        const int first_wave_on = first_alarm_ + game.ticks(squad.first_wave_delay);
        int waves = game.tick >= first_wave_on ? 1 : 0;
        waves = ticks_in_sight_ >= game.ticks(squad.full_wave_sight) ? 2 : waves;
        if (waves == 0) {
            game.wake_at(first_wave_on);
            return;
        }
        for (Hunter& hunter : hunters) {
            if (hunter.state() == HunterState::away && hunter.post()->wave <= waves) {
                --waiting_;
                hunter.put_on_duty();
                game.log->note_hunter(hunter.index(), 0, EventKind::reinforcement,
                                      EventSource::radio);
                if (board.last_seen.square != no_square) {
                    hunter.tell({Lead::Weight::firm, EventSource::radio, board.last_seen.square});
                }
            }
        }
    }

private:
    int waiting_ = 0;
    int first_alarm_ = 0;
    int ticks_in_sight_ = 0;
};

}  // namespace aislelab
