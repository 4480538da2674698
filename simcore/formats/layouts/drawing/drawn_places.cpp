#include "simcore/formats/layouts/drawing/drawn_places.h"

#include <fmt/format.h>

#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/drawing/placing.h"
#include "simcore/formats/layouts/places.h"
#include "simcore/formats/layouts/plan_changes.h"

namespace aislelab {
namespace {

bool is_drawn_hunter(const Thing& thing) {
    return thing.meaning.letter == marker::hunter || thing.meaning.part() == PartKind::post;
}

/// Markers come first, so that hunters can step aside; then the pickups that doors may name; and
/// doors before the hunters that walk through them.
int turn_of_thing(const Thing* thing) {
    if (is_drawn_hunter(*thing) || thing->meaning.part() == PartKind::camera) {
        return 3;
    }
    if (thing->meaning.part() == PartKind::door) {
        return 2;
    }
    return thing->meaning.part() ? 1 : 0;
}

std::vector<Coord> squares_of_patches(const std::vector<Patch>& patches) {
    std::vector<Coord> squares;
    for (const Patch& patch : patches) {
        for (int row = patch.first.row; row <= patch.last.row; ++row) {
            for (int column = patch.first.column; column <= patch.last.column; ++column) {
                squares.push_back({column, row});
            }
        }
    }
    return squares;
}

class PlaceAdder {
public:
    PlaceAdder(Drawing& drawing, PlanCanvas& canvas, int subdivide)
        : drawing_(&drawing), canvas_(&canvas), plan_(&canvas.plan()), subdivide_(subdivide) {}

    void add_all() {
        std::vector<const Thing*> things;
        for (const Thing& thing : drawing_->things()) {
            things.push_back(&thing);
            if (thing.meaning.part() == PartKind::door && !thing.id.empty()) {
                keys_of_doors_[thing.id] = {};
            }
        }
        stable_sort_by(things, turn_of_thing);
        for (const Thing* thing : things) {
            located(thing->origin, [&] {
                Placing placing(*thing, *drawing_, *canvas_);
                add(placing);
                placing.list_unread_properties();
            });
        }
    }

private:
    void add(Placing& placing) {
        const Thing& thing = placing.thing();
        if (thing.meaning.letter != marker::hunter && !thing.meaning.part()) {
            add_marker(placing);
            return;
        }
        switch (thing.meaning.part().value_or(PartKind::post)) {
            case PartKind::route: add_route(thing); break;
            case PartKind::door: add_doors(placing); break;
            case PartKind::searchlight: add_light(placing); break;
            case PartKind::pickup: add_spot(placing, plan_->parts.pickups, add_pickup); break;
            case PartKind::use: add_spot(placing, plan_->parts.uses, add_use); break;
            case PartKind::hide:
                add_spot(placing, plan_->parts.hiding_places, add_hiding_place);
                break;
            case PartKind::checkpoint: add_drawn_checkpoint(placing); break;
            case PartKind::area:
                if (std::vector<Patch> patches = placing.patches(Coverage::at_least_one);
                    !patches.empty()) {
                    add_area(plan_->parts,
                             {needed_name(placing), std::move(patches), {thing.origin}});
                } else {
                    drawing_->leave_out(placing.in_words() + ", which covers no square");
                }
                break;
            default: place_hunter(placing, routes_[&thing]);
        }
    }

    void add_marker(const Placing& placing) {
        const char letter = *placing.thing().meaning.letter;
        const Coord at = placing.square_for(placing.thing().at, Mover::player);
        const char old = std::exchange(plan_->letters[canvas_->frame().index(at)], letter);
        if (is_marker_letter(old) && old != letter) {
            throw InputError(fmt::format("square {},{} has two markers, '{}' and '{}'", at.column,
                                         at.row, old, letter));
        }
    }

    /// Gives the route to the hunter on whose tile it starts.
    void add_route(const Thing& route) {
        if (route.path.size() < 2) {
            throw InputError("a route is a polyline or polygon that starts on its hunter");
        }
        const SquareFrame tiles{drawing_->bounds.low, drawing_->tile};
        canvas_->budget().spend(drawing_->things().size());
        // A post on a hunter's marker is that hunter.
        for (const char letter : {letter_of_part(PartKind::post), marker::hunter}) {
            for (const Thing& thing : drawing_->things()) {
                if (thing.meaning.letter == letter && thing.path.empty() &&
                    tiles.square_of(thing.at) == tiles.square_of(route.path.front()) &&
                    routes_.emplace(&thing, &route).second) {
                    return;
                }
            }
        }
        const Coord start = canvas_->frame().square_of(route.path.front());
        throw InputError(
            fmt::format("this route starts on square {},{}, which has no hunter that lacks one",
                        start.column, start.row));
    }

    void add_light(const Placing& placing) {
        const Thing& thing = placing.thing();
        Searchlight light;
        for (const Vec2 point : thing.path.empty() ? std::vector{thing.at} : thing.path) {
            const Coord own = canvas_->frame().square_of(point);
            light.path.push_back(plan_->contains(own) ? own
                                                      : placing.square_for(point, Mover::player));
        }
        add_searchlight(plan_->parts, std::move(light));
    }

    static std::string needed_name(Placing& placing) {
        std::string name = placing.take_name();
        const Meaning& meaning = placing.thing().meaning;
        if (!name.empty()) {
            return name;
        }
        return meaning.label.empty() ? std::string(part_kind_names[*meaning.letter - 1])
                                     : meaning.label;
    }

    void add_spot(Placing& placing, const std::vector<Spot>& spots,
                  void (*add_to)(PlanParts&, Spot)) {
        const Thing& thing = placing.thing();
        const Coord at = placing.square_for(thing.at, Mover::player, [&](Coord square) {
            return std::ranges::count(spots, square, &Spot::at) > 0;
        });
        const bool needs_name = thing.meaning.part() != PartKind::hide;
        add_to(plan_->parts,
               {at,
                unused_name(spots, needs_name ? needed_name(placing) : placing.take_name()),
                {thing.origin}});
        if (thing.meaning.part() != PartKind::pickup) {
            return;
        }
        names_of_pickups_[thing.id] = spots.back().name;
        // A pickup that refers to a door is its key.
        for (const auto& [name, property] : Properties(placing.properties())) {
            if (keys_of_doors_.contains(property.target)) {
                keys_of_doors_[placing.take(name).target] = spots.back().name;
            }
        }
    }

    void add_drawn_checkpoint(Placing& placing) {
        const Thing& thing = placing.thing();
        std::vector<Checkpoint>& checkpoints = plan_->parts.checkpoints;
        std::vector<Patch> covers = placing.patches(Coverage::centres);
        // A shape may refer to a checkpoint that came before it, and add to that.
        if (const auto owner = checkpoints_.find(placing.take("checkpoint").target);
            owner != checkpoints_.end() && !owner->first.empty()) {
            std::vector<Patch>& own = checkpoints[owner->second].covers;
            own.insert(own.end(), covers.begin(), covers.end());
            own.resize(std::min<std::size_t>(own.size(), limits::places_of_a_kind));
            return;
        }
        const Coord at = placing.square_for(thing.at, Mover::player, [&](Coord square) {
            return std::ranges::count(checkpoints, square, &Checkpoint::at) > 0;
        });
        if (!canvas_->is_exact() && !canvas_->is_open(Mover::player, at)) {
            drawing_->leave_out(placing.in_words() + ", which is far from any floor");
            return;
        }
        std::erase(covers, Patch{at, at});
        checkpoints_[thing.id] = checkpoints.size();
        add_checkpoint(
            plan_->parts,
            {at, unused_name(checkpoints, placing.take_name()), std::move(covers), {thing.origin}});
    }

    /// By a property `key`, by any reference to a pickup, or by a pickup's reference to the door.
    std::string take_key(Placing& placing) {
        for (const auto& [name, property] : Properties(placing.properties())) {
            if (!property.target.empty() && names_of_pickups_.contains(property.target)) {
                return names_of_pickups_[placing.take(name).target];
            }
        }
        const std::string key = placing.take("key").text;
        if (!key.empty() && plan_->parts.pickups.empty()) {
            drawing_->leave_out(fmt::format(
                "the lock of a door, as its key '{}' is not in the level", shown_name(key)));
            return {};
        }
        return key.empty() && !placing.thing().id.empty() ? keys_of_doors_[placing.thing().id]
                                                          : key;
    }

    std::vector<Coord> squares_of_door(const Placing& placing) {
        std::vector<Patch> patches = placing.patches(Coverage::sealed);
        if (patches.empty() || placing.thing().shapes.front().box().size() == Vec2()) {
            // A point stands for its whole tile.
            const Coord own = canvas_->frame().square_of(placing.thing().at);
            const Coord at =
                plan_->contains(own) ? own : placing.square_for(placing.thing().at, Mover::player);
            const Coord first{at.column - at.column % subdivide_, at.row - at.row % subdivide_};
            patches = {{first, {first.column + subdivide_ - 1, first.row + subdivide_ - 1}}};
        }
        if (subdivide_ > 1 && patches.size() == 1) {
            patches = {door_leaves(*plan_, drawing_->legend(), patches.front())};
        }
        std::vector<Coord> squares = squares_of_patches(patches);
        const auto is_closed = [&](Coord at) { return !canvas_->is_open(Mover::player, at); };
        if (std::ranges::all_of(squares, is_closed)) {
            std::ranges::for_each(squares, [&](Coord at) { canvas_->clear_collision(at); });
        }
        // Its ends may lie in the walls that it hangs between.
        if (!std::ranges::all_of(squares, is_closed)) {
            std::erase_if(squares, is_closed);
        }
        return squares;
    }

    void add_doors(Placing& placing) {
        const bool shut = parse_truth("shut", placing.take("shut").text);
        const std::string key = take_key(placing);
        Door door{{}, shut || !key.empty(), key, placing.take_name(), {placing.thing().origin}};
        const std::vector<Door>& doors = plan_->parts.doors;
        for (const Coord at : squares_of_door(placing)) {
            // Rounding may put two doors that are side by side on one square.
            if (canvas_->is_exact() || std::ranges::count(doors, at, &Door::at) == 0) {
                door.at = at;
                add_door(plan_->parts, door);
            }
        }
    }

    Drawing* drawing_;
    PlanCanvas* canvas_;
    Layout* plan_;
    int subdivide_;
    std::map<const Thing*, const Thing*> routes_;
    // By the things' ids.
    std::map<std::string, std::string> names_of_pickups_;
    std::map<std::string, std::string> keys_of_doors_;
    std::map<std::string, std::size_t> checkpoints_;
};

}  // namespace

void add_drawn_places(Drawing& drawing, PlanCanvas& canvas, int subdivide) {
    PlaceAdder(drawing, canvas, subdivide).add_all();
}

std::vector<Coord> squares_in_use(const Layout& plan) {
    std::vector<Coord> squares;
    for (int square = 0; square < std::ssize(plan.letters); ++square) {
        if (is_marker_letter(plan.letters[square])) {
            squares.push_back({square % plan.width, square / plan.width});
        }
    }
    const auto add_each = [&](const auto& places) {
        for (const auto& place : places) {
            squares.push_back(place.at);
        }
    };
    const PlanParts& parts = plan.parts;
    std::apply([&](const auto&... lists) { (add_each(lists), ...); },
               std::tie(parts.posts, parts.doors, parts.pickups, parts.uses, parts.hiding_places,
                        parts.checkpoints));
    return squares;
}

}  // namespace aislelab
