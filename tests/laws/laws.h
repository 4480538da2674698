#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "simcore/rules/outcome.h"

// What the bots' results must obey in any game. docs/bots.md states each law.
namespace aislelab {

struct LawCase;
struct LawPair;
struct LawSide;

enum class Law : std::uint8_t {
    inert,
    equivalent,
    easier,
    able,
    ordered,
    competent,
    finishing,
    resolution
};
inline constexpr std::array<std::string_view, 8> law_names{
    "inert", "equivalent", "easier", "able", "ordered", "competent", "finishing", "resolution"};

struct LawTrial {
    /// It is no more than two standard errors beyond the law.
    bool holds = true;
    /// The estimate itself is within the law.
    bool is_within = true;
    /// The level, the persona, the change and what was measured.
    std::string account;
};

/// Tries laws with the same bots on both sides. It starts with `least_bots`, and doubles them while
/// a case is undecided. Laws that are tried on one seed in a row share their runs.
class LawBench {
public:
    LawBench(int least_bots, int most_bots);
    ~LawBench();

    /// On the level, persona and change that `seed` stands for. None if the law says nothing of
    /// that level.
    std::optional<LawTrial> try_law(Law law, std::uint64_t seed);
    /// For a law that compares two tunings.
    LawTrial try_pair(Law law, const LawPair& pair);
    LawTrial try_ordered(const LawCase& level);
    /// With no test of whether the level has an unseen way.
    LawTrial try_competent(const LawCase& level);

private:
    class Crowd;

    Crowd& crowd_for(const LawSide& side);
    LawTrial compare(const LawPair& pair, double low, double high);
    LawTrial try_inert(const LawPair& pair);
    LawTrial try_share(const LawCase& level, Outcome outcome, double low, double high);

    int least_bots_;
    int most_bots_;
    std::uint64_t seed_ = 0;
    /// By the side's name and persona.
    std::map<std::string, std::unique_ptr<Crowd>> crowds_;
};

}  // namespace aislelab
