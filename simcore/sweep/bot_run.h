#pragma once

#include "simcore/sim/stage.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// Bots playing one night of a game, one run after another and a tick at a time, for whoever wants
/// to watch. A run here is the very run that a sweep plays for the same key.
class BotRun {
public:
    /// `key` names the first run; `world` is that of its night.
    BotRun(const Game& game, std::shared_ptr<const World> world, const RunKey& key);
    ~BotRun();

    /// Starts the night again, with another bot of the same persona.
    void restart(std::int64_t bot);

    /// Plays one tick. False when the night ended on it.
    bool tick();
    const RunRecord& play();

    [[nodiscard]] const Simulation& night() const { return night_; }
    [[nodiscard]] const Driver& driver() const;
    /// Where the player is; of several, the first.
    [[nodiscard]] Coord player_square() const;

private:
    std::string persona_;
    RunKey key_;
    Tuning tuning_;
    Floor floor_;
    Simulation night_;
    Team team_;
};

}  // namespace aislelab
