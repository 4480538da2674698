#pragma once

#include "simcore/answers/check_file.h"
#include "simcore/answers/outcomes.h"

namespace aislelab {

/// From the worst.
enum class CheckVerdict : std::uint8_t { fail, undecided, pass };
inline constexpr std::array<std::string_view, 3> check_verdict_names{"fail", "undecided", "pass"};

/// One thing that a check asks: of one group, on one night or pair of nights.
struct CheckPart {
    /// "average, night 3".
    std::string subject;
    /// Nothing if no run had anything to add to the measure.
    std::optional<Estimate> value;
    /// "0.4 to 0.6", "at most 0.3".
    std::string wanted;
    /// How far the value is inside its nearest limit; negative outside. For a value that is not a
    /// share, it is a share of that limit.
    Estimate room;
    /// The share of the group's attempts that timed out; for two nights, the larger.
    double timeouts = 0;

    /// Passes or fails only if the whole interval does.
    [[nodiscard]] CheckVerdict verdict() const;
};

/// From the speed formula alone.
std::vector<CheckPart> judge_sprint(const Check& check, const Game& game);

/// `outcomes` must hold the check's nights, personas and measure.
std::vector<CheckPart> judge(const Check& check, const Outcomes& outcomes, std::int64_t point);

/// The part that decides the check: the worst verdict, and of those the least room.
const CheckPart& weakest(const std::vector<CheckPart>& parts);

/// "average, night 3 is 0.412 (0.380 to 0.444), and should be at least 0.6".
std::string part_sentence(const CheckPart& part);

/// The smaller of the values, and of each limit.
Estimate least_of(const Estimate& a, const Estimate& b);

Estimate negated(const Estimate& estimate);

}  // namespace aislelab
