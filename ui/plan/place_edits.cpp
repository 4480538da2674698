#include "ui/plan/place_edits.h"

#include <QtMath>
#include <algorithm>

#include "simcore/base/error.h"
#include "simcore/formats/layouts/places.h"
#include "simcore/world/layout_edits.h"

namespace aislelab {
namespace {

/// Calls `use` with the plan's list of this kind.
template <typename Parts, typename Use>
auto with_places(Parts& parts, PlaceKind kind, const Use& use) {
    switch (kind) {
        case PlaceKind::post: return use(parts.posts);
        case PlaceKind::door: return use(parts.doors);
        case PlaceKind::searchlight: return use(parts.searchlights);
        case PlaceKind::pickup: return use(parts.pickups);
        case PlaceKind::use: return use(parts.uses);
        case PlaceKind::hiding_place: return use(parts.hiding_places);
        case PlaceKind::checkpoint: return use(parts.checkpoints);
        case PlaceKind::area: break;
    }
    return use(parts.areas);
}

std::vector<Coord> squares_of(const auto& place) {
    return {place.at};
}

std::vector<Coord> squares_of(const Post& post) {
    std::vector<Coord> squares = post.route;
    squares.insert(squares.begin(), post.at);
    return squares;
}

std::vector<Coord> squares_of(const Searchlight& light) {
    return light.path;
}

std::vector<Coord> squares_of(const Area& area) {
    std::vector<Coord> corners;
    for (const Patch& patch : area.patches) {
        corners.insert(corners.end(), {patch.first, patch.last});
    }
    return corners;
}

void put_on(auto& place, const std::vector<Coord>& squares) {
    place.at = squares.front();
}

void put_on(Post& post, const std::vector<Coord>& squares) {
    post.at = squares.front();
    post.route.assign(squares.begin() + 1, squares.end());
}

void put_on(Searchlight& light, const std::vector<Coord>& squares) {
    light.path = squares;
}

void put_on(Area& area, const std::vector<Coord>& corners) {
    area.patches.clear();
    for (std::size_t i = 0; i + 1 < corners.size(); i += 2) {
        area.patches.push_back(Patch::between(corners[i], corners[i + 1]));
    }
}

void set_squares_of_place(Layout& layout, PlaceHandle place, const std::vector<Coord>& squares) {
    with_places(layout.parts, place.kind,
                [&](auto& places) { put_on(places[place.index], squares); });
}

int count_of_kind(const PlanParts& parts, PlaceKind kind) {
    return with_places(parts, kind,
                       [](const auto& places) { return static_cast<int>(places.size()); });
}

bool square_has_place(const Layout& layout, PlaceKind kind, Coord at) {
    return kind != PlaceKind::searchlight && kind != PlaceKind::area &&
           with_places(layout.parts, kind, [&](const auto& places) {
               return std::ranges::any_of(
                   places, [&](const auto& place) { return squares_of(place).front() == at; });
           });
}

template <typename Place>
std::string unused_place_name(const std::vector<Place>& places, const std::string& stem) {
    for (int number = 1;; ++number) {
        if (std::string name = stem + '_' + std::to_string(number);
            std::ranges::count(places, name, &Place::name) == 0) {
            return name;
        }
    }
}

void add_of_kind(PlanParts& parts, PlaceKind kind, Coord at, bool camera) {
    switch (kind) {
        case PlaceKind::post: add_post(parts, {.at = at, .camera = camera}); break;
        case PlaceKind::door: add_door(parts, {at}); break;
        case PlaceKind::searchlight: add_searchlight(parts, {{at}}); break;
        case PlaceKind::pickup:
            add_pickup(parts, {at, unused_place_name(parts.pickups, "pickup")});
            break;
        case PlaceKind::use: add_use(parts, {at, unused_place_name(parts.uses, "use")}); break;
        case PlaceKind::hiding_place: add_hiding_place(parts, {at}); break;
        case PlaceKind::checkpoint: add_checkpoint(parts, {at}); break;
        case PlaceKind::area:
            add_area(parts, {unused_place_name(parts.areas, "area"), {{at, at}}});
            break;
    }
}

}  // namespace

std::vector<Coord> squares_of_place(const Layout& layout, PlaceHandle place) {
    return with_places(layout.parts, place.kind, [&](const auto& places) {
        return place.index < std::ssize(places) ? squares_of(places[place.index])
                                                : std::vector<Coord>();
    });
}

std::vector<PlaceHandle> places_of(const Layout& layout) {
    std::vector<PlaceHandle> places;
    for (std::size_t number = 0; number < place_kind_nouns.size(); ++number) {
        const auto kind = static_cast<PlaceKind>(number);
        for (int index = 0; index < count_of_kind(layout.parts, kind); ++index) {
            places.push_back({kind, index});
        }
    }
    return places;
}

std::string* name_of_place(PlanParts& parts, PlaceHandle place) {
    return with_places(parts, place.kind, [&](auto& places) -> std::string* {
        if constexpr (requires { places.front().name; }) {
            return &places[place.index].name;
        }
        return nullptr;
    });
}

void settle_places(PlanParts& parts) {
    const auto add_again = [&](auto& places, auto add) {
        for (auto& place : std::exchange(places, {})) {
            add(parts, std::move(place));
        }
    };
    add_again(parts.posts, add_post);
    add_again(parts.doors, add_door);
    add_again(parts.searchlights, add_searchlight);
    add_again(parts.pickups, add_pickup);
    add_again(parts.uses, add_use);
    add_again(parts.hiding_places, add_hiding_place);
    add_again(parts.checkpoints, add_checkpoint);
    add_again(parts.areas, add_area);
}

std::optional<PlaceHandle> handle_at(const Layout& layout, Coord at,
                                     std::optional<PlaceHandle> favoured) {
    std::optional<PlaceHandle> best;
    for (PlaceHandle place : places_of(layout)) {
        const std::vector<Coord> squares = squares_of_place(layout, place);
        place.stop = static_cast<int>(std::ranges::find(squares, at) - squares.begin());
        if (place.stop == std::ssize(squares)) {
            continue;
        }
        if (favoured && favoured->owner() == place.owner()) {
            return place;
        }
        if (!best || (best->stop > 0 && place.stop == 0)) {
            best = place;
        }
    }
    return best;
}

std::optional<PlaceHandle> add_place(Layout& layout, PlaceKind kind, Coord at, bool camera) {
    if (!layout.contains(at)) {
        return std::nullopt;
    }
    try {
        add_of_kind(layout.parts, kind, at, camera);
    } catch (const InputError&) {
        return std::nullopt;
    }
    // Dragging on from here pulls out an area's second corner.
    return PlaceHandle{kind, count_of_kind(layout.parts, kind) - 1,
                       kind == PlaceKind::area ? 1 : 0};
}

std::optional<PlaceHandle> add_stop(Layout& layout, PlaceHandle last, Coord at) {
    const bool has_path = last.kind == PlaceKind::searchlight ||
                          (last.kind == PlaceKind::post && !layout.parts.posts[last.index].camera);
    if (!layout.contains(at) || !has_path) {
        return std::nullopt;
    }
    std::vector<Coord> squares = squares_of_place(layout, last);
    squares.insert(squares.begin() + ++last.stop, at);
    set_squares_of_place(layout, last, squares);
    return last;
}

void move_handle(Layout& layout, PlaceHandle handle, Coord to) {
    if (!layout.contains(to) || (handle.stop == 0 && square_has_place(layout, handle.kind, to))) {
        return;
    }
    std::vector<Coord> squares = squares_of_place(layout, handle);
    const Coord from = std::exchange(squares[handle.stop], to);
    if (handle.kind == PlaceKind::post && handle.stop == 0 &&
        layout.letter(from) == marker::hunter) {
        if (layout.letter(to) != '.') {
            return;
        }
        paint_line(layout, from, from, '.');
        paint_line(layout, to, to, marker::hunter);
    }
    set_squares_of_place(layout, handle, squares);
}

void remove_handle(Layout& layout, PlaceHandle handle) {
    std::vector<Coord> squares = squares_of_place(layout, handle);
    const bool is_area = handle.kind == PlaceKind::area;
    if (is_area ? squares.size() > 2 : handle.stop > 0) {
        const auto first = squares.begin() + (is_area ? handle.stop / 2 * 2 : handle.stop);
        squares.erase(first, first + (is_area ? 2 : 1));
        set_squares_of_place(layout, handle, squares);
        return;
    }
    if (handle.kind == PlaceKind::post && layout.letter(squares.front()) == marker::hunter) {
        paint_line(layout, squares.front(), squares.front(), '.');
    }
    with_places(layout.parts, handle.kind,
                [&](auto& places) { places.erase(places.begin() + handle.index); });
}

double degrees_towards(Coord from, Coord to) {
    const double degrees =
        qRadiansToDegrees(std::atan2(to.row - from.row, to.column - from.column));
    return std::fmod(std::round(degrees) + 360, 360);
}

double facing_of_post(const Layout& layout, const Post& post) {
    const std::size_t start = layout.letters.find(marker::start);
    if (post.facing || start == std::string::npos) {
        return post.facing.value_or(0);
    }
    const auto square = static_cast<int>(start);
    return degrees_towards(post.at, {square % layout.width, square / layout.width});
}

}  // namespace aislelab
