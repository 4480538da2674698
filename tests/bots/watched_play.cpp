#include "tests/bots/watched_play.h"

#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

class NotingDriver final : public Driver {
public:
    NotingDriver(Team& bot, std::vector<Decision>& notes) : bot_(&bot), notes_(&notes) {}

    Intent decide(const Observation& now) override {
        notes_->push_back(
            {bot_->decide(now), !now.stealth->hunters.empty() || !now.stealth->heard.empty()});
        return notes_->back().intent;
    }

private:
    Team* bot_;
    std::vector<Decision>* notes_;
};

}  // namespace

std::vector<WatchedPlay> watch_bots(const Game& game, const std::string& persona, int night,
                                    int bots) {
    const Tuning tuning = game.resolve(night, persona);
    const Floor floor(WorldCache().world_for(game, night), tuning.world.square_size);
    Simulation stage(floor, tuning);
    std::vector<WatchedPlay> plays(bots);
    for (int number = 1; number <= bots; ++number) {
        WatchedPlay& play = plays[number - 1];
        Team bot = start_shift(stage, {1, night, persona, number, 1});
        NotingDriver driver(bot, play.decisions);
        while (stage.tick(driver)) {
            const Hunter& hunter = stage.hunters().front();
            play.ticks.push_back({stage.player().body().position(), stage.intent(),
                                  is_hunting(hunter.state()), hunter.percept().sees,
                                  hunter.percept().watched, stage.player().stamina().seconds()});
        }
        play.record = stage.record();
    }
    return plays;
}

}  // namespace aislelab
