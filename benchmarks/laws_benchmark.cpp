// laws [FIRST_SEED [SEEDS [MOST_BOTS [LAW...]]]] tries each law of docs/bots.md, or those named, on
// generated levels, and lists the exceptions. It fails if Inert has any, or another law has over
// 5%.
#include <algorithm>
#include <exception>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/text.h"
#include "tests/laws/laws.h"

namespace aislelab {
namespace {

constexpr int first_bots = 32;

struct Score {
    Law law;
    int tried = 0;
    int held = 0;
    /// Of those that held: the estimate is beyond the law, by less than its noise.
    int doubtful = 0;

    [[nodiscard]] std::string_view name() const { return law_names[static_cast<std::size_t>(law)]; }
};

void try_seed(LawBench& bench, int seed, Score& score) {
    if (const std::optional<LawTrial> trial = bench.try_law(score.law, seed)) {
        ++score.tried;
        score.held += trial->holds ? 1 : 0;
        score.doubtful += trial->holds && !trial->is_within ? 1 : 0;
        if (!trial->holds) {
            fmt::print("  {}, seed {}: {}\n", score.name(), seed, trial->account);
        }
    }
}

int run_laws(const std::vector<std::string>& words) {
    const auto number = [&](std::size_t index, int usual) {
        return index < words.size()
                   ? static_cast<int>(parse_whole_number(words[index], 1, 1'000'000))
                   : usual;
    };
    std::vector<Score> scores;
    for (std::size_t index = 3; index < words.size(); ++index) {
        const auto* const name = std::ranges::find(law_names, words[index]);
        if (name == law_names.end()) {
            fmt::print(stderr, "'{}' is not one of {}\n", words[index], fmt::join(law_names, ", "));
            return 2;
        }
        scores.push_back({static_cast<Law>(name - law_names.begin())});
    }
    for (std::size_t law = 0; words.size() <= 3 && law < law_names.size(); ++law) {
        scores.push_back({static_cast<Law>(law)});
    }
    LawBench bench(first_bots, number(2, 128));
    const int first_seed = number(0, 5000);
    for (int seed = first_seed; seed < first_seed + number(1, 200); ++seed) {
        for (Score& score : scores) {
            try_seed(bench, seed, score);
        }
    }
    bool holds = true;
    for (const Score& score : scores) {
        fmt::print("{}: holds in {} of {}, in {} only within noise\n", score.name(), score.held,
                   score.tried, score.doubtful);
        holds =
            holds && score.tried - score.held <= (score.law == Law::inert ? 0 : score.tried / 20);
    }
    return holds ? 0 : 1;
}

}  // namespace
}  // namespace aislelab

int main(int count, char** arguments) {
    try {
        return aislelab::run_laws({arguments + 1, arguments + count});
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 2;
    }
}
