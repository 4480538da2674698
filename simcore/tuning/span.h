#pragma once

#include "simcore/tuning/game.h"

namespace aislelab {

/// The values that a parameter may take, where a method and not the user picks the points.
struct Span {
    std::string key;
    const Parameter* parameter = nullptr;
    Operator op = Operator::set;
    Interval range;
    /// For a flag or a choice, the values; otherwise empty.
    std::vector<double> names = {};

    /// How many values it has, or 0 if it is continuous.
    [[nodiscard]] std::int64_t steps() const;

    /// The operand at a place from 0 to 1. Steps get equal shares of the places; a continuous value
    /// is rounded to about a thousandth of the range.
    [[nodiscard]] double at(double place) const;

    /// The place at which at() gives this operand: the middle of its share, for a step. It is
    /// outside 0 to 1 for an operand outside the span.
    [[nodiscard]] double place_of(double operand) const;

    /// "3.5 to 5.5", "+= -1 to 1", "false, true".
    [[nodiscard]] std::string text() const;
};

/// Reads `KEY=LO:HI`, with `+=` or `*=` too. A flag or a choice is `KEY=a,b`, or `KEY` alone for
/// all its values; any other `KEY` alone stands for its assumed range.
Span parse_span(const Game& game, std::string_view text);

}  // namespace aislelab
