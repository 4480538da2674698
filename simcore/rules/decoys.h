#pragma once

#include <span>

#include "simcore/rules/game_state.h"

namespace aislelab {

/// A thrown object, from the throw until it is spent.
struct Decoy {
    Square from = no_square;
    Square at = no_square;
    int lands_on = 0;
    int gone_after = 0;
    /// Those who have taken it for the player.
    HunterSet fooled = 0;
};

class Decoys {
public:
    explicit Decoys(const Tuning& tuning) {
        thrown_.reserve(static_cast<std::size_t>(tuning.team.size) * tuning.decoy.count);
    }

    void start() {
        thrown_.clear();
        used_ = {};
    }

    [[nodiscard]] int left(const GameState& game, const PlayerSlot& slot) const {
        return std::max(0, game.tuning.decoy.count - used_[slot.index]);
    }
    [[nodiscard]] std::span<Decoy> thrown() { return thrown_; }
    [[nodiscard]] std::span<const Decoy> thrown() const { return thrown_; }

    void throw_at(GameState& game, const PlayerSlot& slot, Vec2 aim) {
        if (left(game, slot) == 0) {
            return;
        }
        ++used_[slot.index];
        const DecoyTuning& decoy = game.tuning.decoy;
        const int lands_on = game.tick + game.ticks(decoy.flight_time);
        const double stays = decoy.kind == DecoyKind::position ? decoy.time : 1;
        thrown_.push_back({slot.square(),
                           game.world.landing_of_throw(slot.player.body().position(), aim),
                           lands_on, lands_on + game.ticks(stays)});
        game.log->note(slot.index, EventKind::decoy_thrown);
    }

    /// Call before the hunters sense. All are awake on a tick on which a decoy could fool one.
    void update(GameState& game) {
        if (thrown_.empty()) {
            return;
        }
        std::erase_if(thrown_,
                      [&](const Decoy& decoy) { return decoy.gone_after + 1 < game.tick; });
        const bool stands = game.tuning.decoy.kind == DecoyKind::position;
        for (const Decoy& decoy : thrown_) {
            if (game.tick == decoy.lands_on || (stands && game.tick > decoy.lands_on)) {
                game.rouse_hunters();
            }
            if (stands || game.tick < decoy.lands_on) {
                game.wake_at(std::max(decoy.lands_on, game.tick + 1));
            }
        }
    }

private:
    std::vector<Decoy> thrown_;
    std::array<int, most_players> used_{};
};

}  // namespace aislelab
