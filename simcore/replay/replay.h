#pragma once

#include <functional>

#include "simcore/replay/story.h"
#include "simcore/results/run_store.h"
#include "simcore/results/sweep_catalogue.h"
#include "simcore/sweep/bot_run.h"

namespace aislelab {

/// A stored run, played again from the game that its sweep stored.
class Replay {
public:
    /// Throws InputError for an unknown run, or one from another core version.
    Replay(const Database& database, std::int64_t run_id);

    /// Plays the run, calling `after_tick` after each tick. Then throws CheckFailed, naming the
    /// first tick and field that differ, unless it matches what was stored.
    void play(const std::function<void()>& after_tick = {});

    [[nodiscard]] const Simulation& night() const { return bot_.night(); }
    [[nodiscard]] const Driver& driver() const { return bot_.driver(); }
    [[nodiscard]] const Story& story() const { return story_; }
    [[nodiscard]] const StoredSweep& sweep() const { return sweep_; }
    [[nodiscard]] const StoredRun& stored() const { return run_; }
    [[nodiscard]] const Game& game() const { return game_; }

private:
    std::int64_t run_id_;
    StoredRun run_;
    StoredSweep sweep_;
    Game game_;
    BotRun bot_;
    Story story_;
};

/// The run in sentences, one a line, for a replay that has been played.
std::string explain(const Replay& replay);

}  // namespace aislelab
