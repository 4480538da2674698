#include "simcore/bots/team.h"

#include "simcore/bots/bot.h"

namespace aislelab {

Team::Team(const Terrain& terrain, const Tuning& tuning, std::shared_ptr<SenseTables> tables)
    : tables_(tables ? std::move(tables) : std::make_shared<SenseTables>(terrain.floor())),
      bare_(std::make_unique<Surroundings>(SenseTables::bare(terrain, tuning))) {
    while (std::ssize(bots_) < tuning.team.size) {
        bots_.push_back(std::make_unique<Bot>(terrain, tuning, *tables_, *bare_));
    }
}

Team::Team(Team&& other) noexcept = default;
Team::~Team() = default;

void Team::start(std::span<const BotStreams> streams, bool again) {
    last_run_ = Random(streams.front().decisions).bits();
    for (std::size_t player = 0; player < bots_.size(); ++player) {
        bots_[player]->start(streams[player], again);
    }
}

bool Team::has_last_played(const BotStreams& streams) const {
    return last_run_ == Random(streams.decisions).bits();
}

Intent Team::decide(const Observation& now) {
    return bots_[now.player]->decide(now);
}

std::vector<Square> Team::waypoints() const {
    return bots_.front()->waypoints();
}

}  // namespace aislelab
