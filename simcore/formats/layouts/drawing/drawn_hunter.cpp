#include <fmt/format.h>

#include "simcore/formats/layouts/drawing/placing.h"
#include "simcore/formats/layouts/places.h"

namespace aislelab {
namespace {

/// Where a hunter starts, and the points that it then visits.
struct DrawnRoute {
    Vec2 post;
    std::vector<Vec2> stops = {};
    RouteOrder order = RouteOrder::loop;
};

/// A property that is not named `route` is one if no other could be.
std::string name_of_route(const Properties& properties) {
    const auto has_path = [](const auto& entry) { return !entry.second.path.empty(); };
    return std::ranges::count_if(properties, has_path) == 1
               ? std::ranges::find_if(properties, has_path)->first
               : "route";
}

DrawnRoute take_route(Placing& placing, const Thing* route) {
    const Thing& thing = placing.thing();
    const auto starting_on = [](const std::vector<Vec2>& path, RouteOrder order) {
        return DrawnRoute{path.front(), {path.begin() + 1, path.end()}, order};
    };
    const auto has_path = [&](std::string_view name) {
        const auto found = placing.properties().find(name);
        return found != placing.properties().end() && !found->second.path.empty();
    };
    if (const Thing* drawn = thing.path.empty() ? route : &thing) {
        return starting_on(drawn->path, drawn->order);
    }
    if (thing.meaning.part() == PartKind::camera) {
        return {thing.at};
    }
    if (has_path("starting_route")) {
        const Property path = placing.take("starting_route");
        return starting_on(path.path, path.order);
    }
    const std::string name = name_of_route(placing.properties());
    if (!has_path(name)) {
        return {thing.at};
    }
    Property path = placing.take(name);
    const SquareFrame tiles{placing.drawing().bounds.low, placing.drawing().tile};
    if (path.path.size() > 1 && tiles.square_of(path.path.front()) == tiles.square_of(thing.at)) {
        path.path.erase(path.path.begin());
    }
    return {thing.at, std::move(path.path), path.order};
}

/// Where a hunter comes to rest that heads straight for a point, and slides along what it meets.
Coord end_of_straight_walk(const PlanCanvas& canvas, Coord from, Vec2 point) {
    const auto distance = [&](Coord at) {
        return length_squared(canvas.frame().centre(at) - point);
    };
    for (Coord at = from;; from = at) {
        for (const Coord step : std::span(steps).first(4)) {
            const Coord next{from.column + step.column, from.row + step.row};
            at = canvas.is_open(Mover::hunter, next) && distance(next) < distance(at) ? next : at;
        }
        if (at == from) {
            return at;
        }
    }
}

/// Where a hunter turns that cannot get to a stop: where its way from the last one is blocked, or
/// if that is far short of it, the nearest square that it can get to.
Coord turning_square(const Placing& placing, const std::vector<bool>& reached, Coord last,
                     Vec2 stop) {
    const SquareFrame& frame = placing.canvas().frame();
    placing.canvas().budget().spend(frame.size());
    const auto distance = [&](Coord at) { return length(frame.centre(at) - stop); };
    Coord nearest = last;
    for (int square = 0; square < frame.size(); ++square) {
        if (reached[square] && distance(frame.coord(square)) < distance(nearest)) {
            nearest = frame.coord(square);
        }
    }
    const Coord blocked = end_of_straight_walk(placing.canvas(), last, stop);
    return distance(blocked) <= distance(nearest) + 2 * placing.drawing().tile.x ? blocked
                                                                                 : nearest;
}

/// Where squares are only an estimate of the shapes, a stop that the hunter cannot get to becomes
/// the square where it turns.
std::vector<Coord> squares_of_stops(const Placing& placing, Coord post,
                                    const std::vector<Vec2>& stops) {
    const PlanCanvas& canvas = placing.canvas();
    const SquareFrame& frame = canvas.frame();
    const bool may_move =
        !stops.empty() && !canvas.is_exact() && canvas.is_open(Mover::hunter, post);
    const std::vector<bool> reached =
        may_move ? canvas.reached(Mover::hunter, {post}) : std::vector<bool>();
    std::vector<Coord> squares;
    for (const Vec2 stop : stops) {
        const Coord own = frame.square_of(stop);
        if (!may_move || !frame.contains(own)) {
            squares.push_back(placing.square_for(stop, Mover::hunter));
            continue;
        }
        const auto is_there = [&](Coord at) {
            return reached[frame.index(at)] &&
                   std::max(std::abs(at.column - own.column), std::abs(at.row - own.row)) <= 1;
        };
        Coord at = canvas.square_for(stop, Mover::hunter);
        if (!is_there(at)) {
            at = turning_square(placing, reached, squares.empty() ? post : squares.back(), stop);
        }
        if (!is_there(at)) {
            placing.drawing()
                .facts()
                .blocked_stops[{placing.parts().posts.size(), squares.size()}] = own;
            placing.drawing().note(
                fmt::format("{} cannot get to {},{} of its route, and turns at {},{}",
                            placing.in_words(), own.column, own.row, at.column, at.row));
        }
        squares.push_back(at);
    }
    return squares;
}

void take_post_properties(Placing& placing, Post& post) {
    const Property archetype = placing.take("archetype");
    post.archetype = archetype.text.empty() ? placing.thing().meaning.word : archetype.text;
    std::vector<std::string> keys{"facing", "wave", "route_order"};
    keys.insert(keys.end(), placed_value_keys().begin(), placed_value_keys().end());
    for (const std::string& key : keys) {
        if (const Property value = placing.take(key); !value.text.empty()) {
            set_post_property(post, key, value.text);
        }
    }
}

}  // namespace

void place_hunter(Placing& placing, const Thing* route) {
    const Thing& thing = placing.thing();
    Layout& plan = placing.canvas().plan();
    const bool is_marker = thing.meaning.letter == marker::hunter;
    const DrawnRoute drawn = take_route(placing, route);
    // A second hunter on a square would be lost, so it steps aside.
    const auto is_taken = [&](Coord at) { return is_marker && is_marker_letter(plan.letter(at)); };
    Post post{.at = placing.square_for(drawn.post, Mover::hunter, is_taken),
              .camera = thing.meaning.part() == PartKind::camera,
              .origin = {thing.origin}};
    if (is_taken(post.at)) {
        throw InputError(fmt::format("square {},{} has two markers, '{}' and '{}'", post.at.column,
                                     post.at.row, plan.letter(post.at), marker::hunter));
    }
    if (is_marker) {
        plan.letters[placing.canvas().frame().index(post.at)] = marker::hunter;
    }
    post.route = squares_of_stops(placing, post.at, drawn.stops);
    post.route_order = post.route.empty() ? RouteOrder::loop : drawn.order;
    take_post_properties(placing, post);
    const std::string name = placing.take_name();
    // A marker that says no more than where it is needs no post.
    if (!is_marker || post != Post{.at = post.at}) {
        post.name = unused_name(plan.parts.posts, name);
        add_post(plan.parts, std::move(post));
    }
}

}  // namespace aislelab
