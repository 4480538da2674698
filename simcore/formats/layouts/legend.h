#pragma once

#include <array>
#include <optional>
#include <set>

#include "simcore/formats/layouts/layout_file.h"
#include "simcore/formats/layouts/part_kinds.h"

namespace aislelab {

/// In the order of `marker::all`.
inline constexpr std::array<std::string_view, 6> marker_names{"start", "hunter",  "exit",
                                                              "item",  "scanner", "cans"};

constexpr bool is_marker_letter(char letter) {
    return marker::all.find(letter) != std::string_view::npos;
}

/// Throws InputError for a size past the limit.
void check_plan_size(std::int64_t width, std::int64_t height);

/// Turns the names in one file into letters, and keeps account of those that it cannot turn.
/// Names match in any letter case, and the user's map comes before all else.
class Legend {
public:
    /// What a name that is mapped to "ignore" gives.
    static constexpr char ignored = '\0';

    /// Keeps a view of the fixtures. Throws InputError for a target that does not exist.
    explicit Legend(std::span<const Fixture> fixtures, const LetterMap& map = {});

    [[nodiscard]] std::span<const Fixture> fixtures() const { return fixtures_; }

    [[nodiscard]] bool has_map() const { return !exact_.empty(); }

    /// Lets the user's map give a name to a part. Without this, asking for such a name throws.
    void accept_parts() { accepts_parts_ = true; }

    /// By the user's map alone.
    std::optional<char> mapped(std::string_view name);
    /// By the map, or as the name of a fixture or marker.
    std::optional<char> named(std::string_view name);
    /// By the map, as a letter, or as a name.
    std::optional<char> spelt(std::string_view text);
    /// The letter of a fixture or marker, trying the other case too.
    [[nodiscard]] std::optional<char> known_letter(char letter) const;
    /// Every letter, separated by spaces.
    [[nodiscard]] std::string letter_list() const;

    // For formats that leave these two unsaid. They throw InputError if the game has none.
    [[nodiscard]] char floor() const { return implied("floor", '.'); }
    [[nodiscard]] char wall() const { return implied("wall", '#'); }

    void add_unmapped(std::string_view name, int line);
    /// In the order of their first appearance.
    [[nodiscard]] const std::vector<Unmapped>& unmapped() const { return unmapped_; }
    /// Throws UnmappedError if there are any.
    void require_all_mapped(const std::string& file) const;

    /// Whether the file has asked for this name of the user's map.
    [[nodiscard]] bool has_used(std::string_view name) const;

private:
    [[nodiscard]] std::optional<char> known_name(std::string_view name) const;
    [[nodiscard]] std::optional<char> known_spelling(std::string_view text) const;
    [[nodiscard]] char target_letter(const std::string& name, const std::string& target) const;
    [[nodiscard]] char implied(std::string_view name, char usual_letter) const;

    std::span<const Fixture> fixtures_;
    std::map<std::string, char, std::less<>> exact_;
    std::map<std::string, char, std::less<>> lowered_;
    std::set<std::string, std::less<>> used_;
    std::vector<Unmapped> unmapped_;
    std::map<std::string, std::size_t, std::less<>> unmapped_index_;
    int first_unmapped_line_ = 0;
    bool accepts_parts_ = false;
};

}  // namespace aislelab
