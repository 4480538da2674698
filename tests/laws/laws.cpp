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
/// A case is decided this many standard errors inside the law, or beyond it.
constexpr double errors_inside = 1;
constexpr double errors_beyond = 4;

struct Mean {
    double value = 0;
    double error = 0;
    int count = 0;

    [[nodiscard]] bool is_within(double low, double high, double errors) const {
        return value + errors * error >= low && value - errors * error <= high;
    }
};

template <typename Sample>
Mean mean_of(const Sample& sample, double low, double high, int least, int most) {
    double sum = 0;
    double squares = 0;
    Mean mean;
    for (int count = std::min(least, most);; count = std::min(2 * count, most)) {
        while (mean.count < count) {
            const double value = sample(++mean.count);
            sum += value;
            squares += value * value;
        }
        mean.value = sum / count;
        mean.error = std::sqrt(std::max(0.0, squares / count - mean.value * mean.value) / count);
        if (count == most || mean.is_within(low, high, -errors_inside) ||
            !mean.is_within(low, high, errors_beyond)) {
            return mean;
        }
    }
}

LawTrial verdict_on(const std::string& name, const Mean& mean, double low, double high) {
    return {mean.is_within(low, high, noise_allowed), mean.is_within(low, high, 0),
            fmt::format("{}: {:.1f} +- {:.1f} points, {} bots", name, 100 * mean.value,
                        100 * noise_allowed * mean.error, mean.count)};
}

}  // namespace

/// The bots of one side, each played once.
class LawBench::Crowd {
public:
    explicit Crowd(const LawSide& side)
        : run_(side.game, WorldCache().world_for(side.game, side.night),
               {.night = side.night, .persona = side.persona}) {}

    const RunRecord& play(int bot) {
        run_.restart(bot);
        return run_.play();
    }

    double ends_in(Outcome outcome, int bot) {
        while (std::ssize(outcomes_) < bot) {
            outcomes_.push_back(play(static_cast<int>(outcomes_.size()) + 1).summary.outcome);
        }
        return outcomes_[bot - 1] == outcome ? 1 : 0;
    }

    /// Of the first bots, in percent.
    double escaped(int bots) {
        double sum = 0;
        for (int bot = 1; bot <= bots; ++bot) {
            sum += ends_in(Outcome::escaped, bot);
        }
        return 100 * sum / bots;
    }

private:
    BotRun run_;
    std::vector<Outcome> outcomes_;
};

LawBench::LawBench(int least_bots, int most_bots)
    : least_bots_(least_bots), most_bots_(most_bots) {}

LawBench::~LawBench() = default;

LawBench::Crowd& LawBench::crowd_for(const LawSide& side) {
    std::unique_ptr<Crowd>& crowd = crowds_[side.name + ", " + side.persona];
    if (!crowd) {
        crowd = std::make_unique<Crowd>(side);
    }
    return *crowd;
}

LawTrial LawBench::compare(const LawPair& pair, double low, double high) {
    Crowd& first = crowd_for(pair.first);
    Crowd& second = crowd_for(pair.second);
    const auto gain = [&](int bot) {
        return second.ends_in(Outcome::escaped, bot) - first.ends_in(Outcome::escaped, bot);
    };
    const Mean mean = mean_of(gain, low, high, least_bots_, most_bots_);
    return verdict_on(fmt::format("{}, {:.0f}% to {:.0f}%", pair.name, first.escaped(mean.count),
                                  second.escaped(mean.count)),
                      mean, low, high);
}

/// Whole runs are compared, so a quarter of the bots will do.
LawTrial LawBench::try_inert(const LawPair& pair) {
    Crowd& first = crowd_for(pair.first);
    Crowd& second = crowd_for(pair.second);
    const int bots = std::max(1, std::min(least_bots_, most_bots_) / 4);
    for (int bot = 1; bot <= bots; ++bot) {
        if (first.play(bot) != second.play(bot)) {
            return {false, false, fmt::format("{}: bot {} differs", pair.name, bot)};
        }
    }
    return {true, true, fmt::format("{}: the same runs, {} bots", pair.name, bots)};
}

LawTrial LawBench::try_pair(Law law, const LawPair& pair) {
    switch (law) {
        case Law::inert: return try_inert(pair);
        case Law::equivalent: return compare(pair, -tolerance, tolerance);
        case Law::resolution: return compare(pair, -resolution_tolerance, resolution_tolerance);
        default: return compare(pair, -tolerance, 2);
    }
}

LawTrial LawBench::try_ordered(const LawCase& level) {
    const auto rise = [&](const char* lesser, const char* better) {
        LawPair pair{fmt::format("{}, {} -> {}", level.side.name, lesser, better), level.side,
                     level.side};
        pair.first.persona = lesser;
        pair.second.persona = better;
        return compare(pair, 0, 2);
    };
    const LawTrial lower = rise("novice", "average");
    const LawTrial upper = rise("average", "expert");
    return std::pair(lower.holds, lower.is_within) < std::pair(upper.holds, upper.is_within)
               ? lower
               : upper;
}

LawTrial LawBench::try_share(const LawCase& level, Outcome outcome, double low, double high) {
    Crowd& crowd = crowd_for(level.side);
    const auto ends_so = [&](int bot) { return crowd.ends_in(outcome, bot); };
    return verdict_on(fmt::format("{}, {}", level.side.name, level.side.persona),
                      mean_of(ends_so, low, high, least_bots_, most_bots_), low, high);
}

LawTrial LawBench::try_competent(const LawCase& level) {
    return try_share(level, Outcome::escaped, competence, 2);
}

std::optional<LawTrial> LawBench::try_law(Law law, std::uint64_t seed) {
    if (std::exchange(seed_, seed) != seed) {
        crowds_.clear();
    }
    if (law == Law::ordered) {
        return try_ordered(law_case(seed));
    }
    if (law == Law::finishing) {
        return try_share(law_case(seed), Outcome::timeout, -1, most_timeouts);
    }
    if (law != Law::competent) {
        return try_pair(law, law_pair(law, seed));
    }
    const LawCase level = stealth_case(seed);
    const Proof proof = prove_unseen(level.side.game, 1, 1, gap_of_competence);
    if (proof.verdict != ProofVerdict::unseen ||
        proof.tightest_gap.value_or(gap_of_competence) < gap_of_competence - 1e-6) {
        return std::nullopt;
    }
    return try_competent(level);
}

}  // namespace aislelab
