#pragma once

#include <array>
#include <optional>

#include "simcore/formats/layouts/name_map.h"
#include "simcore/formats/layouts/part_kinds.h"
#include "simcore/formats/layouts/unmapped.h"
#include "simcore/tuning/import_rules.h"
#include "simcore/world/layout.h"

namespace aislelab {

/// In the order of `marker::all`.
inline constexpr std::array<std::string_view, 6> marker_names{"start", "hunter",  "exit",
                                                              "item",  "scanner", "cans"};

constexpr bool is_marker_letter(char letter) {
    return marker::all.find(letter) != std::string_view::npos;
}

/// Throws InputError for a size past the limit.
void check_plan_size(std::int64_t width, std::int64_t height);

/// What a designer wrote on a tile, object, entity, node or layer. Any part may be empty.
struct Labels {
    /// Its properties of these names, which have the last word.
    std::string fixture = {};
    std::string part = {};
    /// What kind of thing it is, the most telling first.
    std::vector<std::string> classes = {};
    std::string name = {};
};

struct Meaning {
    enum class From : std::uint8_t { map, pattern, catch_all, own_words };

    /// Nothing if it is not known.
    std::optional<char> letter = std::nullopt;
    /// The label that said so, or that needs a meaning.
    std::string label = {};
    /// What follows a colon in the mapping, as in `hunter:dog`.
    std::string word = {};
    From from = From::own_words;

    [[nodiscard]] bool is_stated() const { return letter || !label.empty(); }
    [[nodiscard]] bool is_mapped() const { return letter && from != From::own_words; }
    [[nodiscard]] std::optional<PartKind> part() const {
        return letter ? part_of_letter(*letter) : std::nullopt;
    }
};

/// Turns the names in one file into letters, and keeps account of those that it cannot turn.
/// Names match in any letter case, and the user's map comes before all else.
class Legend {
public:
    /// What a name that is mapped to "ignore" gives.
    static constexpr char ignored = '\0';

    /// Throws InputError for a target that does not exist.
    explicit Legend(std::span<const Fixture> fixtures, const LetterMap& map = {});

    [[nodiscard]] std::span<const Fixture> fixtures() const { return fixtures_; }
    /// Null for a letter that is no fixture's.
    [[nodiscard]] const Fixture* fixture(char letter) const;

    // For plans of letters and tables. They throw InputError for a name that is mapped to a part.
    /// By the user's map alone.
    std::optional<char> mapped(std::string_view name);
    /// By the map, as a letter, or as a name.
    std::optional<char> spelt(std::string_view text);

    // For drawn levels, by the rules in docs/importing.md.
    Meaning meaning(const Labels& labels, const Scopes& scopes);
    /// Only by a key that spells out the name, or by one of these patterns.
    Meaning meaning_in_map(std::string_view name, const Scopes& scopes, NameMap::Patterns which);

    /// The letter of a fixture or marker, trying the other case too.
    [[nodiscard]] std::optional<char> known_letter(char letter) const;
    /// The letter of the fixture or marker with this name.
    [[nodiscard]] std::optional<char> known_name(std::string_view name) const;
    /// Every letter, separated by spaces.
    [[nodiscard]] std::string letter_list() const;

    // For formats that leave these two unsaid. They throw InputError if the game has none.
    [[nodiscard]] char floor() const { return implied("floor", '.'); }
    [[nodiscard]] char wall() const { return implied("wall", '#'); }

    /// A name that needs a meaning before the file makes a plan.
    void add_unmapped(std::string_view name, int line) { unmapped_.add(name, line); }
    /// A name that may be given one.
    void add_optional(std::string_view name, int line) { optional_.add(name, line); }
    [[nodiscard]] const std::vector<Unmapped>& unmapped() const { return unmapped_.names(); }
    [[nodiscard]] const std::vector<Unmapped>& optional() const { return optional_.names(); }
    /// Throws UnmappedError if there are any.
    void require_all_mapped(const std::string& file) const;

    /// Whether the file has matched this key of the user's map.
    [[nodiscard]] bool has_used(std::string_view key) const { return map_.has_used(key); }

private:
    [[nodiscard]] std::optional<char> known_spelling(std::string_view text) const;
    [[nodiscard]] MapTarget target_of(const std::string& name, const std::string& target) const;
    [[nodiscard]] char implied(std::string_view name, char usual_letter) const;
    [[nodiscard]] Meaning own_meaning(const std::vector<std::string>& names) const;

    std::vector<Fixture> fixtures_;
    NameMap map_;
    NameTally unmapped_;
    NameTally optional_;
};

}  // namespace aislelab
