#include "simcore/senses/surroundings.h"

#include <bit>
#include <limits>

namespace aislelab {
namespace {

/// One more puts out the oldest.
constexpr std::size_t most_flares = 16;

/// The point that is this far round a closed path.
Vec2 point_round(const Floor& floor, const std::vector<Coord>& path, double metres) {
    const auto corner = [&](std::size_t index) {
        return floor.centre(floor.grid().square(path[index % path.size()]));
    };
    double lap = 0;
    for (std::size_t leg = 0; leg < path.size(); ++leg) {
        lap += length(corner(leg + 1) - corner(leg));
    }
    metres -= lap > 0 ? lap * std::floor(metres / lap) : 0;
    for (std::size_t leg = 0; leg < path.size(); ++leg) {
        const Vec2 way = corner(leg + 1) - corner(leg);
        if (metres < length(way)) {
            return corner(leg) + direction_of(way, {}) * metres;
        }
        metres -= length(way);
    }
    return corner(0);
}

/// False if no door is within a square of the line. With many doors, walking it is quicker.
bool may_pass_a_door(const Grid& grid, Square from, Square to) {
    constexpr std::size_t many = 16;
    const Coord start = grid.coord(from);
    const Coord way{grid.coord(to).column - start.column, grid.coord(to).row - start.row};
    const int squares = std::max(std::abs(way.column), std::abs(way.row));
    return grid.parts().doors.size() > many ||
           std::ranges::any_of(grid.parts().doors, [&](const Door& door) {
               return std::abs((door.at.column - start.column) * way.row -
                               (door.at.row - start.row) * way.column) < squares;
           });
}

}  // namespace

Surroundings::Surroundings(const Terrain& terrain, const Tuning& tuning)
    : terrain_(&terrain),
      tuning_(&tuning),
      shut_(floor().grid().parts().doors.size()),
      locked_(shut_.size()) {
    glows_.reserve(floor().grid().parts().searchlights.size() + most_flares);
    reset();
}

void Surroundings::reset() {
    const PlanParts& parts = floor().grid().parts();
    for (const Door& door : parts.doors) {
        const Square square = floor().grid().square(door.at);
        set_shut(square, door.shut);
        locked_[terrain_->at(square).door] = !door.key.empty();
    }
    glows_.assign(parts.searchlights.size(),
                  {{}, tuning_->light.searchlight_radius, std::numeric_limits<int>::max()});
    advance(0, false);
}

void Surroundings::advance(int tick, bool blackout) {
    set_blackout(blackout);
    const std::vector<Searchlight>& lights = floor().grid().parts().searchlights;
    for (std::size_t i = 0; i < lights.size(); ++i) {
        glows_[i].centre =
            point_round(floor(), lights[i].path,
                        tick * tuning_->light.searchlight_speed / tuning_->sim.tick_rate);
    }
    std::erase_if(glows_, [&](const Glow& glow) { return glow.until < tick; });
}

void Surroundings::light_flare(Vec2 centre, int tick) {
    const std::ptrdiff_t lights = std::ssize(floor().grid().parts().searchlights);
    if (glows_.size() == lights + most_flares) {
        glows_.erase(glows_.begin() + lights);
    }
    glows_.push_back({centre, tuning_->light.flare_radius,
                      tick + tuning_->sim.ticks(tuning_->light.flare_time)});
}

void Surroundings::set_shut(Square door, bool shut) {
    const int index = terrain_->at(door).door;
    shut_count_ += (shut ? 1 : 0) - (shut_[index] ? 1 : 0);
    shut_[index] = shut;
    locked_[index] = locked_[index] && shut;
}

[[gnu::noinline]] int Surroundings::count_shut_doors(Square from, Square to) const {
    int doors = 0;
    if (may_pass_a_door(floor().grid(), from, to)) {
        for_each_between(floor().grid(), from, to,
                         [&](Square square) { doors += is_shut(square) ? 1 : 0; });
    }
    return doors;
}

[[gnu::noinline]] bool Surroundings::has_line_by_peeking(Square origin, Square to) const {
    const Grid& grid = floor().grid();
    for (unsigned open = grid.open_steps(Mover::player, origin); open != 0; open &= open - 1) {
        const int step = std::countr_zero(open);
        Square from = origin;
        for (int left = tuning_->team.peek; left > 0 && grid.can_step(Mover::player, from, step);
             --left) {
            from = grid.neighbour(from, step);
            if (is_shut(from)) {
                break;
            }
            if (has_line(from, to)) {
                return true;
            }
        }
    }
    return false;
}

bool Surroundings::is_in_reach(Square from, Square to) const {
    const Grid& grid = floor().grid();
    const auto is_open = [&](Square square) {
        return (grid.crosses(Mover::player, square) || grid.crosses(Mover::hunter, square)) &&
               (square == from || square == to || !is_shut(square));
    };
    bool open = true;
    Coord last = grid.coord(from);
    const auto go_to = [&](Square square) {
        const Coord next = grid.coord(square);
        open = open && is_open(square) &&
               (is_open(grid.square({last.column, next.row})) ||
                is_open(grid.square({next.column, last.row})));
        last = next;
    };
    for_each_between(grid, from, to, go_to);
    go_to(to);
    return open;
}

Square Surroundings::shut_door_on_the_way(Square from, Square to) const {
    if (from == to || !any_door_is_shut()) {
        return no_square;
    }
    // A very fast body may be past the door by the end of the tick.
    Square door = is_shut(to) ? to : no_square;
    for_each_between(floor().grid(), to, from,
                     [&](Square square) { door = is_shut(square) ? square : door; });
    return door;
}

Square Surroundings::landing_of_throw(Vec2 from, Vec2 aim) const {
    const Grid& grid = floor().grid();
    const double metres = std::min(length(aim - from), tuning_->decoy.range);
    const Vec2 way = direction_of(aim - from, {1, 0});
    const int strides = static_cast<int>(4 * metres / floor().square_size()) + 1;
    Square landing = floor().square_at(from);
    const double ceiling = terrain_->at(landing).level + tuning_->stance.head_height;
    for (int stride = 1; stride <= strides; ++stride) {
        const Vec2 at = (from + way * (metres * stride / strides)) * (1 / floor().square_size());
        // The ring round the plan is too high, so a throw never gets past it.
        const Square square =
            grid.square({static_cast<int>(std::floor(at.x)), static_cast<int>(std::floor(at.y))});
        const bool open = grid.crosses(Mover::hunter, square);
        if (is_shut(square) || (!open && terrain_->at(square).top > ceiling)) {
            break;
        }
        landing = open ? square : landing;
    }
    return landing;
}

double Surroundings::light_at(Vec2 position, Square square) const {
    const bool glowing = std::ranges::any_of(glows_, [&](const Glow& glow) {
        return Range(glow.radius).covers(length_squared(position - glow.centre));
    });
    const bool is_painted = terrain_->has_shadows() && terrain_->at(square).has_own_light;
    return glowing ? 1
                   : (is_painted ? terrain_->at(square).light : tuning_->light.level) * light_left_;
}

double Surroundings::clarity(Square from, Square to) const {
    if (!floor().clear_line(from, to)) {
        return 0;
    }
    double share = 1;
    if (any_door_is_shut() || terrain_->is_hazy()) {
        for_each_between(floor().grid(), from, to, [&](Square square) {
            share *= is_shut(square) ? 0 : terrain_->at(square).clarity;
        });
    }
    return share;
}

bool Surroundings::is_plain_view(Square from, Square to) const {
    return clarity(from, to) == 1 && walk_sight(floor().grid(), from, to, true);
}

}  // namespace aislelab
