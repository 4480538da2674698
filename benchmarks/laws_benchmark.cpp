// laws [FIRST_SEED [COUNT [MOST_BOTS [LAW]]]] tries each law of docs/bots.md, or one, on COUNT
// generated levels, and lists the exceptions. It fails if Inert has any, or another law has over
// 5%.
#include <exception>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/text.h"
#include "tests/laws/laws.h"

namespace aislelab {
namespace {

bool holds_often_enough(Law law, std::uint64_t first_seed, int count, int most_bots) {
    int tried = 0;
    int exceptions = 0;
    for (std::uint64_t seed = first_seed; tried < count; ++seed) {
        if (const std::optional<LawTrial> trial = try_law(law, seed, most_bots)) {
            ++tried;
            if (!trial->holds) {
                ++exceptions;
                fmt::print("  seed {}: {}\n", seed, trial->account);
            }
        }
    }
    fmt::print("{}: holds in {} of {}\n", law_names[static_cast<std::size_t>(law)],
               tried - exceptions, tried);
    return std::fflush(stdout) == 0 && exceptions <= (law == Law::inert ? 0 : tried / 20);
}

int run_laws(const std::vector<std::string>& words) {
    const auto number = [&](std::size_t index, int usual) {
        return index < words.size()
                   ? static_cast<int>(parse_whole_number(words[index], 0, 1'000'000))
                   : usual;
    };
    bool holds = true;
    bool found = false;
    for (std::size_t law = 0; law < law_names.size(); ++law) {
        if (words.size() < 4 || words[3] == law_names[law]) {
            found = true;
            holds = holds_often_enough(static_cast<Law>(law), number(0, 1000), number(1, 200),
                                       std::max(1, number(2, 256))) &&
                    holds;
        }
    }
    if (!found) {
        fmt::print(stderr, "'{}' is not one of {}\n", words[3], fmt::join(law_names, ", "));
    }
    return holds && found ? 0 : 1;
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
