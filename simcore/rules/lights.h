#pragma once

#include "simcore/base/random.h"
#include "simcore/rules/game_state.h"

namespace aislelab {

/// Blackouts, searchlights and flares.
class Lights {
public:
    void start(const GameState& game, int blackouts, Random random) {
        const BlackoutTuning& blackout = game.tuning.blackout;
        random_ = random;
        shortest_wait_ = game.ticks(std::min(blackout.shortest_wait, blackout.longest_wait));
        longest_wait_ = game.ticks(std::max(blackout.shortest_wait, blackout.longest_wait));
        changes_left_ = game.ticks(blackout.duration) > 0 ? 2 * blackouts : 0;
        wants_blackout_ = false;
        schedule_change(game);
    }

    /// Takes effect on the next tick.
    void set_blackout(bool blackout) { wants_blackout_ = blackout; }

    void update(GameState& game) {
        if (game.tick == next_change_) [[unlikely]] {
            wants_blackout_ = !wants_blackout_;
            schedule_change(game);
        }
        if (wants_blackout_ != game.blackout) [[unlikely]] {
            game.blackout = wants_blackout_;
            game.world.set_blackout(game.blackout);
            game.disturb();
            game.log->note(0,
                           game.blackout ? EventKind::blackout_started : EventKind::blackout_ended);
        }
        // No hunter sleeps where a glow could show it a player, so glows ask for no ticks.
        if (!game.world.glows().empty()) {
            game.world.advance(game.tick, game.blackout);
        }
        game.wake_at(next_change_);
    }

private:
    void schedule_change(const GameState& game) {
        if (changes_left_ == 0) {
            next_change_ = std::numeric_limits<int>::max();
        } else if (changes_left_-- % 2 == 0) {
            next_change_ =
                game.tick + 1 + shortest_wait_ + random_.below(longest_wait_ - shortest_wait_ + 1);
        } else {
            next_change_ = game.tick + std::max(1, game.ticks(game.tuning.blackout.duration));
        }
    }

    Random random_;
    int shortest_wait_ = 0;
    int longest_wait_ = 0;
    int changes_left_ = 0;
    int next_change_ = 0;
    bool wants_blackout_ = false;
};

}  // namespace aislelab
