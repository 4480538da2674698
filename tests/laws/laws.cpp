#include "tests/laws/laws.h"

#include <fmt/format.h>

#include "simcore/answers/prove.h"
#include "simcore/sweep/bot_run.h"
#include "simcore/sweep/world_cache.h"
#include "tests/laws/law_cases.h"

namespace aislelab {
namespace {

// The laws' own figures, as shares.
constexpr double tolerance = 0.03;
constexpr double resolution_tolerance = 0.08;
constexpr double competence = 0.85;
constexpr double most_timeouts = 0.02;
constexpr double gap_of_competence = 2;

/// An exception is a result this many standard errors beyond the law.
constexpr double noise_allowed = 2;
constexpr int first_bots = 32;

class LawPlayer {
public:
    explicit LawPlayer(const LawSide& side)
        : run_(side.game, WorldCache().world_for(side.game, side.night),
               {.night = side.night, .persona = side.persona}) {}

    const RunRecord& play(int bot) {
        run_.restart(bot);
        return run_.play();
    }

    double ends_in(Outcome outcome, int bot) {
        return play(bot).summary.outcome == outcome ? 1 : 0;
    }

private:
    BotRun run_;
};

struct Mean {
    double value = 0;
    double error = 0;
    int count = 0;
};

/// Doubles the bots until the mean is a standard error inside the limits, or there are `most`.
template <typename Sample>
Mean mean_of(const Sample& sample, double low, double high, int most) {
    double sum = 0;
    double squares = 0;
    Mean mean;
    for (int count = std::min(first_bots, most);; count = std::min(2 * count, most)) {
        while (mean.count < count) {
            const double value = sample(++mean.count);
            sum += value;
            squares += value * value;
        }
        mean.value = sum / count;
        mean.error = std::sqrt(std::max(0.0, squares / count - mean.value * mean.value) / count);
        if (count == most || (mean.value - mean.error >= low && mean.value + mean.error <= high)) {
            return mean;
        }
    }
}

template <typename Sample>
LawTrial judge(const std::string& name, const Sample& sample, double low, double high, int most) {
    const Mean mean = mean_of(sample, low, high, most);
    const double noise = noise_allowed * mean.error;
    return {mean.value + noise >= low && mean.value - noise <= high,
            fmt::format("{}: {:.1f} +- {:.1f} points, {} bots", name, 100 * mean.value, 100 * noise,
                        mean.count)};
}

LawTrial compare(const LawPair& pair, double low, double high, int most) {
    LawPlayer first(pair.first);
    LawPlayer second(pair.second);
    const auto gain = [&](int bot) {
        return second.ends_in(Outcome::escaped, bot) - first.ends_in(Outcome::escaped, bot);
    };
    return judge(pair.name, gain, low, high, most);
}

LawTrial try_inert(const LawPair& pair, int bots) {
    LawPlayer first(pair.first);
    LawPlayer second(pair.second);
    for (int bot = 1; bot <= bots; ++bot) {
        if (first.play(bot) != second.play(bot)) {
            return {false, fmt::format("{}: bot {} differs", pair.name, bot)};
        }
    }
    return {true, pair.name};
}

LawTrial try_ordered(const LawCase& level, int most) {
    LawTrial trial;
    for (const auto& [lesser, better] :
         {std::pair("novice", "average"), std::pair("average", "expert")}) {
        LawPair pair{fmt::format("{}, {} -> {}", level.name, lesser, better), level.side,
                     level.side};
        pair.first.persona = lesser;
        pair.second.persona = better;
        trial = trial.holds ? compare(pair, 0, 1, most) : trial;
    }
    return trial;
}

LawTrial try_share(const LawCase& level, Outcome outcome, double low, double high, int most) {
    LawPlayer player(level.side);
    return judge(
        fmt::format("{}, {}", level.name, level.side.persona),
        [&](int bot) { return player.ends_in(outcome, bot); }, low, high, most);
}

std::optional<LawTrial> try_competent(const LawCase& level, int most) {
    const Proof proof = prove_unseen(level.side.game, 1, 1, gap_of_competence);
    if (proof.verdict != ProofVerdict::unseen ||
        proof.tightest_gap.value_or(gap_of_competence) < gap_of_competence - 1e-6) {
        return std::nullopt;
    }
    return try_share(level, Outcome::escaped, competence, 1, most);
}

}  // namespace

std::optional<LawTrial> try_law(Law law, std::uint64_t seed, int most_bots) {
    switch (law) {
        case Law::inert: return try_inert(law_pair(law, seed), std::min(most_bots, first_bots / 4));
        case Law::equivalent: return compare(law_pair(law, seed), -tolerance, tolerance, most_bots);
        case Law::easier:
        case Law::able: return compare(law_pair(law, seed), -tolerance, 1, most_bots);
        case Law::ordered: return try_ordered(law_case(seed), most_bots);
        case Law::competent: return try_competent(stealth_case(seed), most_bots);
        case Law::finishing:
            return try_share(law_case(seed), Outcome::timeout, 0, most_timeouts, most_bots);
        case Law::resolution:
            return compare(law_pair(law, seed), -resolution_tolerance, resolution_tolerance,
                           most_bots);
    }
    return std::nullopt;
}

}  // namespace aislelab
