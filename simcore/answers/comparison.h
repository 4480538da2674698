#pragma once

#include "simcore/answers/answer.h"
#include "simcore/answers/outcomes.h"
#include "simcore/answers/question.h"

namespace aislelab {

enum class Change : std::uint8_t { harder, easier, same, undecided };
inline constexpr std::array<std::string_view, 4> change_names{"harder", "easier", "same",
                                                              "undecided"};

/// One cell of a, and its twin in b.
struct ComparedCell {
    Cell a;
    Cell b;
    double rate_a = 0;
    double rate_b = 0;
    /// b less a.
    Estimate difference = {};
    /// With a first; all zero where the two sides had different bots.
    PairedCounts pairs = {};
    /// Corrected for the number of cells compared.
    double p = 1;
    Change verdict = Change::undecided;
};

/// Compares the cells that both have played, with the same values of any varied parameters.
/// `same` takes an interval within `margin` of zero, and comes before a significant difference.
std::vector<ComparedCell> compare_cells(const Outcomes& a, const Outcomes& b, double margin);

/// The values and plans that differ on these nights: columns parameter, a, b.
AnswerTable game_differences(const Game& a, const Game& b, const std::vector<int>& nights);

/// Whether the question gives any of `--with`, `--with-game` and `--with-layout`.
bool has_side_b(const Question& question);

/// `a` as those options change it.
SweepSpec side_b(const Question& question, const SweepSpec& a);

double margin_of(const Question& question);

}  // namespace aislelab
