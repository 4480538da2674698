#include "simcore/sim/stage.h"

#include "simcore/base/error.h"

namespace aislelab {
namespace {

BotStreams streams_of(const RunKey& key, int player) {
    return {key.stream(Purpose::traits, player), key.stream(Purpose::lessons, player),
            key.stream(Purpose::decisions, player)};
}

}  // namespace

void start_shift(Simulation& simulation, Team& team, const RunKey& key) {
    const Tuning& tuning = simulation.tuning();
    // A sweep may have turned the scan on since the plan was checked.
    if (tuning.objective.scan && simulation.floor().grid().markers().scanners.empty()) {
        throw InputError(std::string("there is no scanner (") + marker::scanner + ")");
    }
    const bool again = key.attempt > 1 && tuning.stealth.remembers > 0;
    RunKey earlier = key;
    --earlier.attempt;
    if (again && !team.has_last_played(streams_of(earlier, 0))) {
        for (earlier.attempt = 1; earlier.attempt < key.attempt; ++earlier.attempt) {
            start_shift(simulation, team, earlier);
            simulation.play(team);
        }
    }
    simulation.start(key, RunKind::full);
    std::array<BotStreams, most_players> streams;
    for (int player = 0; player < tuning.team.size; ++player) {
        streams[player] = streams_of(key, player);
    }
    team.start(streams, again);
}

Team start_shift(Simulation& simulation, const RunKey& key) {
    Team team = team_for(simulation);
    start_shift(simulation, team, key);
    return team;
}

}  // namespace aislelab
