#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "simcore/tuning/tuning.h"

namespace aislelab {

/// Where a value comes from, from the most to the least authoritative.
enum class Source : std::uint8_t { documented, measured, assumed, user };

std::string_view name_of(Source source);
Source parse_source(std::string_view name);

enum class ValueKind : std::uint8_t { number, whole, flag, choice };

struct Interval {
    double low = 0;
    double high = 0;

    [[nodiscard]] bool contains(double value) const { return value >= low && value <= high; }
    friend bool operator==(Interval, Interval) = default;
};

/// Where a parameter lands in a Tuning.
struct Binding {
    ValueKind kind = ValueKind::number;
    void (*store)(Tuning&, double) = nullptr;
    double (*load)(const Tuning&) = nullptr;
};

/// The label on a default, and for an assumed one the span that is plausible.
struct Provenance {
    Source source = Source::assumed;
    std::optional<Interval> range = std::nullopt;
    /// Nights whose default is documented although the others' are not.
    std::vector<int> documented_nights = {};
};

/// One row of the parameter table. Every value is held as a double: a flag is 0 or 1, and a choice
/// is an index into `choices`.
struct Parameter {
    std::string_view key;
    Binding binding;
    std::string_view label;
    std::string_view unit;
    /// One value, or one for each night; later nights repeat the last.
    std::vector<double> defaults;
    Interval limits;
    Provenance provenance;
    std::string_view description;
    /// A choice's names, in the order of its enumeration.
    std::span<const std::string_view> choices = {};

    [[nodiscard]] ValueKind kind() const { return binding.kind; }
    /// A flag or a choice: its values have names, and nothing lies between them.
    [[nodiscard]] bool is_category() const { return kind() >= ValueKind::flag; }
    [[nodiscard]] double default_on(int night) const;
    [[nodiscard]] Source source_on(int night) const;

    /// Throws InputError unless the value is of the right kind and inside the limits.
    void check(double value) const;

    /// The value as the command line would give it.
    [[nodiscard]] std::string text_of(double value) const;
};

/// Every parameter, in the order in which they are shown.
std::span<const Parameter> parameter_table();

/// What can be set for each fixture. The keys are the last part of `fixtures.NAME.*`.
std::span<const Parameter> fixture_table();

/// Null if the table has no such key.
const Parameter* find_parameter(std::span<const Parameter> table, std::string_view key);

}  // namespace aislelab
