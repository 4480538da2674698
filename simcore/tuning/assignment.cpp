#include "simcore/tuning/assignment.h"

#include <array>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {

std::string_view symbol_of(Operator op) {
    constexpr std::array<std::string_view, 3> symbols{"=", "+=", "*="};
    return symbols[static_cast<std::size_t>(op)];
}

double tidied(double value) {
    return to_number(fmt::format("{:.12g}", value)).value_or(value);
}

double apply_operator(Operator op, double current, double operand) {
    // Leaving a value exactly as it is keeps a documented 1/3 the same run as the baseline.
    if (op == Operator::shift) {
        return operand == 0 ? current : tidied(current + operand);
    }
    if (op == Operator::scale) {
        return operand == 1 ? current : tidied(current * operand);
    }
    return operand;
}

AssignmentText split_assignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    std::string_view key = trim(text.substr(0, equals));
    if (equals == std::string_view::npos || key.empty()) {
        throw InputError("expected KEY=VALUE, such as hunter.chase_speed=5");
    }
    Operator op = Operator::set;
    if (key.ends_with('+') || key.ends_with('*')) {
        op = key.ends_with('+') ? Operator::shift : Operator::scale;
        key.remove_suffix(1);
    }
    return {std::string(trim(key)), op, std::string(trim(text.substr(equals + 1)))};
}

}  // namespace aislelab
