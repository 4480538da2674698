#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace aislelab {

/// How a run, a player's part in it, or a chase ended. Results files hold these numbers: add at the
/// end.
enum class Outcome : std::uint8_t {
    escaped,
    caught,
    timeout,
    /// Only of a chase.
    resumed,
    alarm,
    /// Only of a player or a chase: the run was decided by someone else.
    unfinished,
};
inline constexpr std::array<std::string_view, 6> outcome_names{"escaped", "caught", "timeout",
                                                               "resumed", "alarm",  "unfinished"};

}  // namespace aislelab
