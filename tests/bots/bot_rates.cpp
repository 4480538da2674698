#include "tests/bots/bot_rates.h"

#include "simcore/formats/game/sweep_options.h"
#include "simcore/sweep/runner.h"

namespace aislelab {

BotRates::BotRates(const Trial& trial) {
    SweepOptions options;
    options.personas = Given{trial.personas, {}};
    options.nights = Given{trial.nights, {}};
    options.runs = Given{std::to_string(trial.bots), {}};
    for (const std::string& setting : trial.settings) {
        options.set.push_back({setting, {}});
    }
    Game game = resolve_game(options);
    for (int night = 1; night <= game.night_count() && trial.plan; ++night) {
        game.set_layout(night, std::make_shared<Layout>(*trial.plan));
    }
    const SweepSpec spec = resolve_sweep(options, game);
    play_blocks(spec, {}, {}, [&](const PlayedBlock& played) {
        const Cell cell = spec.cell(played.block.cell);
        for (const Measure& each : measure_table()) {
            const RatioSums block = played.sums_of(each);
            sums_[{std::string(each.key), cell.persona, cell.night}] += block;
            sums_[{std::string(each.key), cell.persona, 0}] += block;
        }
    });
}

double BotRates::measure(const std::string& key, const std::string& persona, int night) const {
    const Measure& wanted = *find_measure(key);
    return wanted.estimate(sums_.at({key, persona, night}), 60).value().value *
           (wanted.is_share() ? 100 : 1);
}

}  // namespace aislelab
