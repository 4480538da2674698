#include "simcore/sweep/bot_run.h"

namespace aislelab {

struct BotRun::Playing {
    Playing(Simulation& night, const Floor& floor, const RunKey& key)
        : bot(start_shift(night, floor, key)) {}

    Bot bot;
};

BotRun::BotRun(const Game& game, std::shared_ptr<const World> world, const RunKey& key)
    : persona_(key.persona),
      key_(key),
      tuning_(game.resolve(key.night, key.persona)),
      floor_(std::move(world), tuning_.world.square_size),
      night_(floor_, tuning_) {
    key_.persona = persona_;
    restart(key.bot);
}

BotRun::~BotRun() = default;

void BotRun::restart(std::int64_t bot) {
    key_.bot = bot;
    playing_ = std::make_unique<Playing>(night_, floor_, key_);
}

bool BotRun::tick() {
    return night_.tick(playing_->bot);
}

const RunRecord& BotRun::play() {
    return night_.play(playing_->bot);
}

const Driver& BotRun::driver() const {
    return playing_->bot;
}

Coord BotRun::player_square() const {
    return floor_.grid().coord(night_.player().body().square());
}

}  // namespace aislelab
