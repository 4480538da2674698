#include "ui/plan/place_edits.h"

#include <QtMath>
#include <algorithm>

#include "simcore/base/limits.h"
#include "simcore/world/layout_edits.h"

namespace aislelab {
namespace {

constexpr int most_doors_or_lights = 4000;

bool square_has_place(const Layout& layout, PlaceKind kind, Coord at) {
    if (kind == PlaceKind::post) {
        return std::ranges::count(layout.parts.posts, at, &Post::at) > 0;
    }
    return kind == PlaceKind::door && std::ranges::count(layout.parts.doors, at, &Door::at) > 0;
}

void set_squares_of_place(Layout& layout, PlaceHandle place, const std::vector<Coord>& squares) {
    if (place.kind == PlaceKind::post) {
        layout.parts.posts[place.index].at = squares.front();
        layout.parts.posts[place.index].route.assign(squares.begin() + 1, squares.end());
    } else if (place.kind == PlaceKind::door) {
        layout.parts.doors[place.index].at = squares.front();
    } else {
        layout.parts.searchlights[place.index].path = squares;
    }
}

}  // namespace

std::vector<Coord> squares_of_place(const Layout& layout, PlaceHandle place) {
    const PlanParts& parts = layout.parts;
    std::vector<Coord> squares;
    if (place.kind == PlaceKind::post && place.index < std::ssize(parts.posts)) {
        squares = parts.posts[place.index].route;
        squares.insert(squares.begin(), parts.posts[place.index].at);
    } else if (place.kind == PlaceKind::door && place.index < std::ssize(parts.doors)) {
        squares.push_back(parts.doors[place.index].at);
    } else if (place.kind == PlaceKind::searchlight &&
               place.index < std::ssize(parts.searchlights)) {
        squares = parts.searchlights[place.index].path;
    }
    return squares;
}

std::vector<PlaceHandle> places_of(const Layout& layout) {
    std::vector<PlaceHandle> places;
    const auto add = [&](PlaceKind kind, std::ptrdiff_t count) {
        for (int index = 0; index < count; ++index) {
            places.push_back({kind, index});
        }
    };
    add(PlaceKind::post, std::ssize(layout.parts.posts));
    add(PlaceKind::door, std::ssize(layout.parts.doors));
    add(PlaceKind::searchlight, std::ssize(layout.parts.searchlights));
    return places;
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
    const auto count =
        static_cast<int>(std::ranges::count(places_of(layout), kind, &PlaceHandle::kind));
    if (!layout.contains(at) || square_has_place(layout, kind, at) ||
        count >= (kind == PlaceKind::post ? limits::hunters : most_doors_or_lights)) {
        return std::nullopt;
    }
    if (kind == PlaceKind::post) {
        layout.parts.posts.push_back({.at = at, .camera = camera});
    } else if (kind == PlaceKind::door) {
        layout.parts.doors.push_back({at});
    } else {
        layout.parts.searchlights.push_back({{at}});
    }
    return PlaceHandle{kind, count};
}

std::optional<PlaceHandle> add_stop(Layout& layout, PlaceHandle last, Coord at) {
    if (!layout.contains(at) || last.kind == PlaceKind::door ||
        (last.kind == PlaceKind::post && layout.parts.posts[last.index].camera)) {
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
    PlanParts& parts = layout.parts;
    std::vector<Coord> squares = squares_of_place(layout, handle);
    if (handle.stop > 0) {
        squares.erase(squares.begin() + handle.stop);
        set_squares_of_place(layout, handle, squares);
    } else if (handle.kind == PlaceKind::post) {
        if (layout.letter(squares.front()) == marker::hunter) {
            paint_line(layout, squares.front(), squares.front(), '.');
        }
        parts.posts.erase(parts.posts.begin() + handle.index);
    } else if (handle.kind == PlaceKind::door) {
        parts.doors.erase(parts.doors.begin() + handle.index);
    } else {
        parts.searchlights.erase(parts.searchlights.begin() + handle.index);
    }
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
