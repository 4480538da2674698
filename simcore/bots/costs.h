#pragma once

// What a bot weighs plans by, against a hunter that is after it. A cost is in seconds of the run.
namespace aislelab::cost {

inline constexpr double capture = 1000;
inline constexpr double capture_delay_credit = 40;  // for each second survived first
inline constexpr double closeness = 3;  // for each square metre inside the comfortable gap
inline constexpr double unbroken_chase = 65;
inline constexpr double gap_credit = 4;      // for each metre of lead in a chase that is still on
inline constexpr double hiding_credit = 15;  // for being about to break it
/// For each second of work done, at the end of its patience.
inline constexpr double urgency_credit = 15;
inline constexpr double sprinting = 2;  // for each second of it
/// An escape whose dangers come to no more than this counts as safe.
inline constexpr double negligible = 5;

inline constexpr double comfortable_gap = 8;      // metres
inline constexpr double longest_useful_gap = 16;  // metres
inline constexpr double standing_step = 0.4;      // seconds
inline constexpr double typical_openness = 0.3;

}  // namespace aislelab::cost
