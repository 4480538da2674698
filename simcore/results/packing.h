#pragma once

#include <optional>
#include <stdexcept>

#include "simcore/results/stored_fields.h"

// How events and chases are packed into integers, for the writer and for the SQL that unpacks them.
// SQLite's cost goes by rows and columns, hardly by bytes. This is part of the file format: a
// change needs a new version.
namespace aislelab {

using PackedWords = std::array<std::int64_t, 2>;

/// A field of a word lies just above the one listed before it.
struct PackedField {
    std::string_view name;
    int word = 0;
    int bits = 0;
    int shift = 0;
};

template <std::size_t Count>
consteval std::array<PackedField, Count> laid_out(std::array<PackedField, Count> fields) {
    std::array<int, 2> used{};
    for (PackedField& field : fields) {
        field.shift = used.at(field.word);
        used.at(field.word) += field.bits;
        if (used.at(field.word) > 64) {
            throw std::length_error("a word is overfull");
        }
    }
    return fields;
}

/// Records are appended to the table `packed_<noun>s`, and their run's row has the id of the first
/// and their count, as `first_<noun>` and `stored_<noun>s`. A record with a value that does not fit
/// has NULL words, and is kept whole in `wide_<noun>s`. The view `<noun>_rows` gives both sorts, by
/// `run_id` and `number`, which counts from 1.
///
/// The fields are in the order of for_each_field(). The widths suit 262 m and 65,535 ticks.
template <typename Record>
struct Packing;

template <>
struct Packing<Event> {
    static constexpr std::string_view noun = "event";
    static constexpr std::string_view number = "seq";
    static constexpr auto fields = laid_out<10>({{
        {"tick", 1, 16},
        {"hunter", 1, 5},
        {"kind", 0, 6},
        {"source", 0, 4},
        {"distance_mm", 0, 18},
        {"player_x_mm", 0, 18},
        {"player_y_mm", 0, 18},
        {"hunter_x_mm", 1, 18},
        {"hunter_y_mm", 1, 18},
        {"chase", 1, 7},
    }});
};

template <>
struct Packing<Chase> {
    static constexpr std::string_view noun = "chase";
    static constexpr std::string_view number = "chase";
    static constexpr auto fields = laid_out<12>({{
        {"hunter", 0, 5},
        {"start_tick", 0, 16},
        {"end_tick", 0, 16},
        {"cause", 0, 2},
        {"outcome", 0, 3},
        {"end_reason", 0, 3},
        {"near_miss", 0, 1},
        {"start_distance_mm", 0, 18},
        {"closest_mm", 1, 18},
        {"stamina_start_ms", 1, 21},
        {"stamina_end_ms", 1, 21},
        {"player", 1, 3},
    }});
};

/// Nothing if a field is negative or too large, or a word would be stored as NULL. Flattened, so
/// that every shift is a constant.
template <typename Record>
[[gnu::flatten]] std::optional<PackedWords> packed(const Record& record) {
    PackedWords words{};
    std::int64_t excess = 0;
    std::size_t index = 0;
    for_each_field(record, [&](const char* /*name*/, auto value) {
        const PackedField& field = Packing<Record>::fields.at(index++);
        excess |= static_cast<std::int64_t>(value) >> field.bits;
        words[field.word] |= static_cast<std::int64_t>(value) << field.shift;
    });
    if (excess != 0 || words[0] == RowInserter::null || words[1] == RowInserter::null) {
        return std::nullopt;
    }
    return words;
}

}  // namespace aislelab
