#include "simcore/formats/layouts/plan_changes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/places.h"

namespace aislelab {
namespace {

std::string enlarged_letters(const std::string& letters, int width, int times) {
    std::string result;
    for (std::size_t start = 0; start < letters.size(); start += width) {
        std::string row;
        for (const char letter : letters.substr(start, width)) {
            row.append(times, letter);
        }
        for (int copy = 0; copy < times; ++copy) {
            result += row;
        }
    }
    return result;
}

/// From the squares of a plan to those of the same plan subdivided.
struct Enlargement {
    int times;

    [[nodiscard]] Coord middle(Coord at) const {
        return {at.column * times + times / 2, at.row * times + times / 2};
    }

    [[nodiscard]] Patch whole(Patch patch) const {
        return {{patch.first.column * times, patch.first.row * times},
                {(patch.last.column + 1) * times - 1, (patch.last.row + 1) * times - 1}};
    }

    void apply(std::vector<Coord>& path) const {
        std::ranges::transform(path, path.begin(), [&](Coord at) { return middle(at); });
    }

    void apply(std::vector<Patch>& patches) const {
        std::ranges::transform(patches, patches.begin(), [&](Patch patch) { return whole(patch); });
    }

    /// To all but the layers and doors.
    void apply(PlanParts& parts) const {
        for (Post& post : parts.posts) {
            post.at = middle(post.at);
            apply(post.route);
        }
        for (Searchlight& light : parts.searchlights) {
            apply(light.path);
        }
        for (std::vector<Spot>* spots : {&parts.pickups, &parts.uses, &parts.hiding_places}) {
            for (Spot& spot : *spots) {
                spot.at = middle(spot.at);
            }
        }
        for (Checkpoint& checkpoint : parts.checkpoints) {
            checkpoint.covers.push_back({checkpoint.at, checkpoint.at});
            apply(checkpoint.covers);
            checkpoint.at = middle(checkpoint.at);
        }
        for (Area& area : parts.areas) {
            apply(area.patches);
        }
    }
};

}  // namespace

int times_to_subdivide(const PlanImport& import, Coord size, int already) {
    const int most = std::min(limits::subdivision / already,
                              limits::plan_side / std::max({size.column, size.row, 1}));
    if (!import.subdivide_is_firm) {
        return already > 1 ? 1 : std::clamp(most, 1, import.rules.subdivide);
    }
    if (import.rules.subdivide > most) {
        throw InputError(fmt::format(
            "--subdivide {0} is past the limit of {1} x {1} squares, or of {2} squares along a "
            "tile; the most for this plan is {3}",
            import.rules.subdivide, limits::plan_side, limits::subdivision, most));
    }
    return import.rules.subdivide;
}

Layout subdivided(const Layout& plan, int times, const Legend& legend) {
    if (times == 1) {
        return plan;
    }
    const Enlargement scale{times};
    Layout result{plan.name, plan.width * times, plan.height * times,
                  enlarged_letters(plan.letters, plan.width, times), plan.parts};
    for (int square = 0; square < std::ssize(result.letters); ++square) {
        const Coord at{square % result.width, square / result.width};
        if (is_marker_letter(result.letters[square]) &&
            at != scale.middle({at.column / times, at.row / times})) {
            result.letters[square] = legend.floor();
        }
    }
    for (std::string& marks : result.parts.layers) {
        marks = enlarged_letters(marks, plan.width, times);
    }
    scale.apply(result.parts);
    result.parts.doors.clear();
    for (Door door : plan.parts.doors) {
        const Patch leaves = door_leaves(result, legend, scale.whole({door.at, door.at}));
        for (int i = 0; i < times; ++i) {
            door.at = {std::min(leaves.first.column + i, leaves.last.column),
                       std::min(leaves.first.row + i, leaves.last.row)};
            add_door(result.parts, door);
        }
    }
    result.parts.subdivision *= times;
    result.imported.square = plan.imported.square * (1.0 / times);
    return result;
}

Patch door_leaves(const Layout& plan, const Legend& legend, Patch doorway) {
    const auto [first, last] = doorway;
    const Coord middle{(first.column + last.column + 1) / 2, (first.row + last.row + 1) / 2};
    const auto is_solid = [&](Coord at) {
        const Fixture* fixture = plan.contains(at) ? legend.fixture(plan.letter(at)) : nullptr;
        return !plan.contains(at) || (fixture != nullptr && !fixture->player_crosses);
    };
    const auto solid_ends = [&](Coord a, Coord b) {
        return static_cast<int>(is_solid(a)) + static_cast<int>(is_solid(b));
    };
    // A door hangs between walls, and failing that is wider than it is thick.
    const std::pair upright{
        solid_ends({middle.column, first.row - 1}, {middle.column, last.row + 1}),
        last.row - first.row};
    const std::pair level{solid_ends({first.column - 1, middle.row}, {last.column + 1, middle.row}),
                          last.column - first.column};
    return upright > level ? Patch{{middle.column, first.row}, {middle.column, last.row}}
                           : Patch{{first.column, middle.row}, {last.column, middle.row}};
}

Placement parse_placement(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos) {
        throw InputError("expected KIND=COLUMN,ROW, such as exit=12,7");
    }
    const std::string_view what = trim(text.substr(0, equals));
    const std::size_t colon = std::min(what.find(':'), what.size());
    Placement placement{lower_case(what.substr(0, colon)),
                        std::string(what.substr(std::min(colon + 1, what.size()))),
                        std::string(trim(text.substr(equals + 1)))};
    std::vector<std::string> kinds(marker_names.begin(), marker_names.end());
    if (std::ranges::count(kinds, placement.kind) > 0 && !placement.name.empty()) {
        throw InputError(fmt::format("the marker '{}' takes no name", placement.kind));
    }
    kinds.insert(kinds.end(), {"checkpoint", "hide", "pickup", "use"});
    if (std::ranges::count(kinds, placement.kind) == 0) {
        throw InputError(
            fmt::format("'{}' is not one of {}", placement.kind, fmt::join(kinds, ", ")));
    }
    return placement;
}

void apply_placement(Layout& plan, const Placement& placement, char floor) {
    const Coord at = parse_square(placement.square, plan);
    if (const auto* found = std::ranges::find(marker_names, placement.kind);
        found != marker_names.end()) {
        const char letter = marker::all[found - marker_names.begin()];
        if (is_marker_letter(plan.letter(at)) && plan.letter(at) != letter) {
            throw InputError(fmt::format("that square has the marker '{}'", plan.letter(at)));
        }
        if (letter == marker::start) {
            std::ranges::replace(plan.letters, marker::start, floor);
        }
        plan.letters[at.row * plan.width + at.column] = letter;
    } else if (placement.kind == "checkpoint") {
        add_checkpoint(plan.parts, {at, placement.name});
    } else if (placement.kind == "hide") {
        add_hiding_place(plan.parts, {at, placement.name});
    } else {
        (placement.kind == "use" ? add_use : add_pickup)(plan.parts, {at, placement.name});
    }
}

Coord parse_square(std::string_view text, const Layout& layout) {
    return located(fmt::format("square '{}'", text), [&] {
        const std::vector<std::string> parts = split(text, ',');
        if (parts.size() != 2) {
            throw InputError("expected COLUMN,ROW, counted from 0");
        }
        return Coord{static_cast<int>(parse_whole_number(parts[0], 0, layout.width - 1)),
                     static_cast<int>(parse_whole_number(parts[1], 0, layout.height - 1))};
    });
}

}  // namespace aislelab
