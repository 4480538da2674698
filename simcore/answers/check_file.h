#pragma once

#include "simcore/answers/question.h"
#include "simcore/results/measures.h"

namespace aislelab {

enum class CheckRule : std::uint8_t { band, ceiling, harder, drop, targets, sprint };
inline constexpr std::array<std::string_view, 6> check_rule_names{"band", "ceiling", "harder",
                                                                  "drop", "targets", "sprint"};

/// One balance rule.
struct Check {
    std::string name;
    CheckRule rule = CheckRule::band;
    std::vector<int> nights = {};
    /// If it compares nights: those that follow each other in its list.
    std::vector<std::pair<int, int>> night_pairs = {};
    /// Each group is judged on its own: one persona, or the audience as a mix. Empty for `sprint`.
    std::vector<std::vector<std::string>> groups = {};
    const Measure* measure = nullptr;
    /// For `drop`, `high` is the largest allowed.
    std::optional<double> low = {};
    std::optional<double> high = {};

    /// For `sprint`: the items in hand (all of the night's if empty), whether the eye bonus is
    /// full, and whether the player should then gain ground.
    std::optional<int> items = {};
    bool eye_contact = false;
    bool gains = true;
    /// A claim that the assumed values were chosen to meet, and that `assumptions` keeps to.
    bool constraint = false;

    [[nodiscard]] bool compares_nights() const {
        return rule == CheckRule::harder || rule == CheckRule::drop;
    }
};

inline constexpr std::int64_t usual_check_runs = 1000;

struct CheckFile {
    Path path;
    /// The question, on top of the file's own game, settings, runs and seed.
    Question question;
    /// Cut down to the nights and personas that the question chooses.
    std::vector<Check> checks;
    /// Whole, whatever is chosen.
    std::vector<Check> constraints = {};
};

/// `named` is a file or a shipped name. Without it, reads the checks.toml beside the game's file,
/// or beside the nearest of its bases that has one; if none has, there are no checks.
CheckFile read_checks(const Question& question, const std::optional<Given>& named);

/// Adds the nights and personas that the checks ask about, and returns their measures.
std::vector<const Measure*> widen_for_checks(SweepSpec& spec, const std::vector<Check>& checks);

/// Adds the personas and measures that the checks need.
void add_needs(const std::vector<Check>& checks, std::vector<std::string>& personas,
               std::vector<const Measure*>& measures);

}  // namespace aislelab
