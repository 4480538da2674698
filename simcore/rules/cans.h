#pragma once

#include "simcore/base/random.h"
#include "simcore/rules/game_state.h"

namespace aislelab {

/// Stacks that a player may topple on entering their square, each once in a run.
class Cans {
public:
    explicit Cans(const Grid& grid) : standing_(grid.markers().cans) {}

    void start(const GameState& game, bool topple, Random random) {
        const std::vector<Square>& stacks = game.grid().markers().cans;
        standing_.assign(stacks.begin(), topple ? stacks.end() : stacks.begin());
        random_ = random;
    }

    /// Call when a player has entered a square. Returns the sound, if there is one.
    SoundSet enter(GameState& game, const PlayerSlot& slot, Motion motion) {
        if (game.grid().letter(slot.square()) != marker::cans) {
            return 0;
        }
        const NoiseTuning& noise = game.tuning.noise;
        const auto stack = std::ranges::find(standing_, slot.square());
        if (stack == standing_.end() ||
            !random_.chance(motion == Motion::sprinting ? noise.topple_sprint
                                                        : noise.topple_walk)) {
            return 0;
        }
        standing_.erase(stack);
        game.log->note(slot.index, EventKind::cans_toppled);
        return only(Sound::cans);
    }

private:
    std::vector<Square> standing_;
    Random random_;
};

}  // namespace aislelab
