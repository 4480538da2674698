#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace aislelab {

/// Shifting and scaling act on each night's own value, which keeps a ramp.
enum class Operator : std::uint8_t { set, shift, scale };

/// "=", "+=" or "*=".
std::string_view symbol_of(Operator op);

/// The value after the operator. Results are rounded to 12 significant digits, so that a shift of
/// 1.06 by 0.1 gives 1.16.
double apply_operator(Operator op, double current, double operand);

/// Removes the binary noise from a sum or product of decimals.
double tidied(double value);

/// The two sides of `KEY=TEXT`, `KEY+=TEXT` or `KEY*=TEXT`.
struct AssignmentText {
    std::string key;
    Operator op = Operator::set;
    std::string right_side;
};

AssignmentText split_assignment(std::string_view text);

/// A change to one parameter: one value for all nights, or one for each.
struct Assignment {
    std::string key;
    Operator op = Operator::set;
    std::vector<double> values;
};

}  // namespace aislelab
