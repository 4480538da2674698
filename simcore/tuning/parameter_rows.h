#pragma once

#include <type_traits>

#include "simcore/tuning/parameter.h"

// What the files of the parameter table write their rows with.
namespace aislelab::rows {

template <auto Section, auto Member>
Binding binding_of() {
    using Value = std::remove_reference_t<decltype(std::declval<Tuning&>().*Section.*Member)>;
    ValueKind kind = ValueKind::number;
    if constexpr (std::is_same_v<Value, bool>) {
        kind = ValueKind::flag;
    } else if constexpr (std::is_same_v<Value, int>) {
        kind = ValueKind::whole;
    } else if constexpr (std::is_enum_v<Value>) {
        kind = ValueKind::choice;
    }
    using Held = std::conditional_t<std::is_enum_v<Value>, int, double>;
    return {kind,
            [](Tuning& tuning, double value) {
                tuning.*Section.*Member = static_cast<Value>(static_cast<Held>(value));
            },
            [](const Tuning& tuning) {
                return static_cast<double>(static_cast<Held>(tuning.*Section.*Member));
            }};
}

// A key and its binding from one spelling, so that they cannot disagree.
#define BINDING(section, member) binding_of<&Tuning::section, &decltype(Tuning::section)::member>()
#define KEY(section, member) #section "." #member, BINDING(section, member)
#define KEY_UNDER(prefix, section, member) prefix "." #member, BINDING(section, member)

inline constexpr Interval speeds{0, 100};
inline constexpr Interval ranges{0, 10'000};
inline constexpr Interval times{0, 86'400};
inline constexpr Interval factors{0, 100};
inline constexpr Interval likings{-1000, 1000};
inline constexpr Interval angles{0, 360};
inline constexpr Interval share{0, 1};
inline constexpr Interval flag{0, 1};

inline Provenance documented() {
    return {Source::documented};
}

inline Provenance assumed() {
    return {Source::assumed};
}

inline Provenance assumed(double low, double high) {
    return {Source::assumed, Interval{low, high}};
}

/// A row for an assumed value that is the same on every night.
struct Plain {
    std::string_view key;
    Binding binding;
    std::string_view label;
    std::string_view unit;
    double value;
    Interval limits;
    std::string_view description;
    std::span<const std::string_view> choices = {};
};

/// A choice's default is its first name.
inline Plain choice(std::string_view key, Binding binding, std::string_view label,
                    std::span<const std::string_view> names, std::string_view description) {
    return {key,         binding, label, "", 0, {0, static_cast<double>(names.size() - 1)},
            description, names};
}

std::span<const Plain> sense_rows();
std::span<const Plain> guard_rows();
std::span<const Plain> rule_rows();

}  // namespace aislelab::rows
