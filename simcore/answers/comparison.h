#pragma once

#include "simcore/answers/answer.h"
#include "simcore/answers/outcomes.h"
#include "simcore/answers/question.h"

namespace aislelab {

/// For a measure other than the escape rate, `harder` stands for lower and `easier` for higher.
enum class Change : std::uint8_t { harder, easier, same, undecided };

/// What two sides are compared on, and how strictly.
struct Yardstick {
    const Measure* measure = find_measure("night");
    /// `same` takes an interval within this of zero. For a measure that is no share, it is a share
    /// of a's value.
    double margin = 0.02;
    /// How many times the growing samples may be judged. Intervals and p allow for all of them.
    int looks = 1;

    [[nodiscard]] bool is_escape_rate() const { return measure->key == "night"; }
    [[nodiscard]] std::string_view name_of(Change change) const;
};

/// One cell of a, and its twin in b.
struct ComparedCell {
    Cell a;
    Cell b;
    double value_a = 0;
    double value_b = 0;
    /// b less a.
    Estimate difference = {};
    /// Of escapes, with a first; all zero where the two sides had different bots.
    PairedCounts pairs = {};
    /// Corrected for the number of cells compared.
    double p = 1;
    Change verdict = Change::undecided;
    double timeouts_a = 0;
    double timeouts_b = 0;
    /// The escape rate differs, and half or more of that is timeouts.
    bool from_timeouts = false;

    [[nodiscard]] bool differs() const { return verdict <= Change::easier; }
};

/// Compares the cells that both have played, with the same values of any varied parameters; a side
/// that varies nothing is compared with every point of the other. Unless the measure is the escape
/// rate, both must hold it. `same` comes before a significant difference.
std::vector<ComparedCell> compare_cells(const Outcomes& a, const Outcomes& b,
                                        const Yardstick& yardstick);

/// What the user calls the two sides. One that is empty goes by its game's name, if the two differ.
struct SideNames {
    std::string a = {};
    std::string b = {};
};

/// compare_cells() in sentences, tables and a chart. Throws InputError if no cell is shared.
Answer comparison_answer(const Outcomes& a, const Outcomes& b, const Yardstick& yardstick,
                         const SideNames& names = {});

/// The values and plans that differ on these nights: columns parameter, a, b.
AnswerTable game_differences(const Game& a, const Game& b, const std::vector<int>& nights);

/// Whether the question gives any of `--with`, `--with-game` and `--with-layout`.
bool has_side_b(const Question& question);

/// `a` as those options change it.
SweepSpec side_b(const Question& question, const SweepSpec& a);

double margin_of(const Question& question);

}  // namespace aislelab
