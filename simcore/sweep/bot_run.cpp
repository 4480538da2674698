#include "simcore/sweep/bot_run.h"

namespace aislelab {

BotRun::BotRun(const Game& game, std::shared_ptr<const World> world, const RunKey& key)
    : persona_(key.persona),
      key_(key),
      tuning_(game.resolve(key.night, key.persona)),
      floor_(std::move(world), tuning_.world.square_size),
      night_(floor_, tuning_),
      team_(team_for(night_)) {
    key_.persona = persona_;
    restart(key.bot);
}

BotRun::~BotRun() = default;

void BotRun::restart(std::int64_t bot) {
    key_.bot = bot;
    start_shift(night_, team_, key_);
}

bool BotRun::tick() {
    return night_.tick(team_);
}

const RunRecord& BotRun::play() {
    return night_.play(team_);
}

const Driver& BotRun::driver() const {
    return team_;
}

Coord BotRun::player_square() const {
    return floor_.grid().coord(night_.player().body().square());
}

}  // namespace aislelab
