#include "ui/plan/plan_region.h"

#include <functional>

#include <fmt/format.h>

#include "simcore/world/layout_edits.h"
#include "ui/plan/plan_stroke.h"

namespace aislelab {
namespace {

void map_squares(PlanParts& parts, const std::function<Coord(Coord)>& map) {
    const auto map_all = [&](std::vector<Coord>& squares) {
        std::ranges::transform(squares, squares.begin(), map);
    };
    const auto map_patches = [&](std::vector<Patch>& patches) {
        for (Patch& patch : patches) {
            patch = Patch::between(map(patch.first), map(patch.last));
        }
    };
    const auto map_places = [&](auto&... lists) {
        (std::ranges::for_each(lists, [&](auto& place) { place.at = map(place.at); }), ...);
    };
    map_places(parts.posts, parts.doors, parts.pickups, parts.uses, parts.hiding_places,
               parts.checkpoints);
    std::ranges::for_each(parts.posts, map_all, &Post::route);
    std::ranges::for_each(parts.searchlights, map_all, &Searchlight::path);
    std::ranges::for_each(parts.checkpoints, map_patches, &Checkpoint::covers);
    std::ranges::for_each(parts.areas, map_patches, &Area::patches);
}

/// Keeps the places that stand on a square that is `wanted`. Areas are left alone.
void keep_places(PlanParts& parts, const std::function<bool(Coord)>& wanted) {
    const auto keep = [&](auto&... lists) {
        (std::erase_if(lists, [&](const auto& place) { return !wanted(place.at); }), ...);
    };
    keep(parts.posts, parts.doors, parts.pickups, parts.uses, parts.hiding_places,
         parts.checkpoints);
    std::erase_if(parts.searchlights,
                  [&](const Searchlight& light) { return !wanted(light.path.front()); });
}

/// Keeps the areas' rectangles that lie wholly inside `patch`, or else all the others.
void keep_areas(PlanParts& parts, Patch patch, bool inside) {
    for (Area& area : parts.areas) {
        std::erase_if(area.patches, [&](const Patch& own) {
            return (patch.contains(own.first) && patch.contains(own.last)) != inside;
        });
    }
    std::erase_if(parts.areas, [](const Area& area) { return area.patches.empty(); });
}

/// Each square of `to` takes the letter and marks of the square of `from` that `source` gives, if
/// there is one.
void copy_squares(const Layout& from, Layout& to, const std::function<Coord(Coord)>& source) {
    for (std::size_t layer = 0; layer < plan_layer_names.size(); ++layer) {
        if (!from.parts.layers[layer].empty()) {
            to.parts.layers[layer].resize(to.letters.size(), unpainted);
        }
    }
    for (int i = 0; i < std::ssize(to.letters); ++i) {
        const Coord at = source({i % to.width, i / to.width});
        if (!from.contains(at)) {
            continue;
        }
        to.letters[i] = from.letter(at);
        for (std::size_t layer = 0; layer < plan_layer_names.size(); ++layer) {
            if (std::string& marks = to.parts.layers[layer]; !marks.empty()) {
                marks[i] = from.mark(static_cast<PlanLayer>(layer), at);
            }
        }
    }
}

/// A copy whose name is taken gets a number. Doors may share theirs.
template <typename Place>
void add_copies(std::vector<Place>& places, const std::vector<Place>& copies) {
    for (Place copy : copies) {
        const std::string name = copy.name;
        for (int number = 2; !std::is_same_v<Place, Door> && !name.empty() &&
                             std::ranges::count(places, copy.name, &Place::name) > 0;
             ++number) {
            copy.name = fmt::format("{}_{}", name, number);
        }
        places.push_back(std::move(copy));
    }
}

void cut_at_top_left(PlanParts& parts) {
    const auto outside = [](Coord at) { return at.column < 0 || at.row < 0; };
    const auto cut = [&](std::vector<Patch>& patches) {
        std::erase_if(patches, [&](const Patch& patch) { return outside(patch.last); });
        for (Patch& patch : patches) {
            patch.first = {std::max(patch.first.column, 0), std::max(patch.first.row, 0)};
        }
    };
    std::ranges::for_each(parts.checkpoints, cut, &Checkpoint::covers);
    std::ranges::for_each(parts.areas, cut, &Area::patches);
}

Layout bare_piece(Patch patch) {
    const int width = patch.last.column - patch.first.column + 1;
    const int height = patch.last.row - patch.first.row + 1;
    return {{}, width, height, std::string(static_cast<std::size_t>(width) * height, '.')};
}

std::function<Coord(Coord)> shift_by(Coord step, int sign) {
    return
        [=](Coord at) { return Coord{at.column + sign * step.column, at.row + sign * step.row}; };
}

}  // namespace

PlanRegion::PlanRegion(const Layout& plan, Patch patch)
    : under_(plan), piece_(bare_piece(patch)), at_(patch.first), result_(plan) {
    copy_squares(piece_, under_, shift_by(at_, -1));
    keep_places(under_.parts, [&](Coord at) { return !patch.contains(at); });
    keep_areas(under_.parts, patch, false);
    drop_blank_layers(under_);

    piece_.parts = plan.parts;
    piece_.parts.layers = {};
    copy_squares(plan, piece_, shift_by(at_, 1));
    keep_places(piece_.parts, [&](Coord at) { return patch.contains(at); });
    keep_areas(piece_.parts, patch, true);
    map_squares(piece_.parts, shift_by(at_, -1));
}

PlanRegion PlanRegion::copy_onto(const Layout& plan, Coord at) const {
    PlanRegion copy = *this;
    copy.under_ = plan;
    copy.at_ = at;
    if (plan.letters.find(marker::start) != std::string::npos) {
        std::ranges::replace(copy.piece_.letters, marker::start, '.');
    }
    copy.lay_down();
    return copy;
}

Patch PlanRegion::patch() const {
    return {at_, {at_.column + piece_.width - 1, at_.row + piece_.height - 1}};
}

void PlanRegion::move_by(Coord step) {
    if (step != Coord{}) {
        at_ = shift_by(step, 1)(at_);
        lay_down();
    }
}

void PlanRegion::mirror(bool left_for_right) {
    const Layout before = piece_;
    const auto opposite = [&](Coord at) {
        return left_for_right ? Coord{before.width - 1 - at.column, at.row}
                              : Coord{at.column, before.height - 1 - at.row};
    };
    copy_squares(before, piece_, opposite);
    map_squares(piece_.parts, opposite);
    for (Post& post : piece_.parts.posts) {
        if (post.facing) {
            post.facing = std::fmod((left_for_right ? 540 : 720) - *post.facing, 360);
        }
    }
    lay_down();
}

void PlanRegion::lay_down() {
    Layout plan = under_;
    copy_squares(piece_, plan, shift_by(at_, -1));
    PlanParts& parts = plan.parts;
    keep_places(parts, [covered = patch()](Coord at) { return !covered.contains(at); });

    PlanParts own = piece_.parts;
    map_squares(own, shift_by(at_, 1));
    add_copies(parts.posts, own.posts);
    add_copies(parts.doors, own.doors);
    add_copies(parts.pickups, own.pickups);
    add_copies(parts.uses, own.uses);
    add_copies(parts.hiding_places, own.hiding_places);
    add_copies(parts.checkpoints, own.checkpoints);
    std::ranges::copy(own.searchlights, std::back_inserter(parts.searchlights));
    for (const Area& area : own.areas) {
        auto same = std::ranges::find(parts.areas, area.name, &Area::name);
        same = same != parts.areas.end() ? same : parts.areas.insert(same, {area.name});
        std::ranges::copy(area.patches, std::back_inserter(same->patches));
    }
    cut_at_top_left(parts);
    // Resizing cuts off the rest of what lies outside the plan.
    result_ = resized(plan, plan.width, plan.height, '.');
    drop_blank_layers(result_);
}

}  // namespace aislelab
