#include "simcore/formats/game/objective_check.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/rules/objective.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

[[noreturn]] void refuse_at(const std::string& origin, const std::string& cause) {
    throw InputError(origin.empty() ? cause : origin + ": " + cause);
}

template <typename Place>
std::vector<std::string> names_of_places(const std::vector<Place>& places) {
    std::vector<std::string> names;
    std::ranges::transform(places, std::back_inserter(names), &Place::name);
    return names;
}

std::string door_label(const Door& door) {
    return fmt::format("the door {}at square {},{}",
                       door.name.empty() ? "" : "'" + door.name + "' ", door.at.column,
                       door.at.row);
}

template <typename Place>
void check_standing_room(const Grid& grid, const std::vector<Place>& places,
                         std::string_view what) {
    for (const Place& place : places) {
        if (!grid.contains(place.at) || !grid.crosses(Mover::player, grid.square(place.at))) {
            refuse_at(
                place.origin.text,
                fmt::format("the {} at square {},{} is not on a square that the player crosses",
                            what, place.at.column, place.at.row));
        }
    }
}

void check_step_place(const Step& step, const Grid& grid) {
    if (!squares_of(step, grid).empty()) {
        return;
    }
    const PlanParts& parts = grid.parts();
    const auto action = static_cast<std::size_t>(step.action);
    const std::array known{names_of_places(parts.pickups), names_of_places(parts.uses),
                           names_of_places(parts.areas)};
    constexpr std::array<std::string_view, 3> kinds{"pickup", "use", "area with floor in it"};
    refuse_at(step.origin,
              fmt::format(
                  "step '{}' is at '{}', and the plan has no {} of that name{}{}", step.name,
                  step.at, kinds[action], suggestion(step.at, known[action]),
                  step.nights ? "" : " (a step that is not in every level needs levels = [...])"));
}

/// Does all that can be done on a plan with no hunters, until nothing more can.
class Walkthrough {
public:
    Walkthrough(const Grid& grid, std::span<const Step> all_steps)
        : grid_(&grid), steps_(all_steps), reached_(grid.size()), done_(all_steps.size()) {
        for (bool goes_on = true; goes_on;) {
            flood();
            goes_on = do_a_step() || take_a_pickup();
        }
    }

    [[nodiscard]] bool reaches(std::span<const Square> squares) const {
        return std::ranges::any_of(squares, [&](Square square) { return reached_[square]; });
    }
    [[nodiscard]] bool has_done(std::size_t step) const { return done_[step]; }
    [[nodiscard]] bool is_free_to_do(const Step& step) const {
        return std::ranges::all_of(step.after, [&](const std::string& name) {
            const auto before = std::ranges::find(steps_, name, &Step::name);
            return !before->is_in_play || done_[before - steps_.begin()];
        });
    }

    /// Refuses the plan because `what` cannot be reached, blaming a locked door if one is in the
    /// way.
    [[noreturn]] void refuse(const std::string& origin, const std::string& what) const {
        if (stopped_at_.empty()) {
            refuse_at(origin, what + " cannot be reached from the start");
        }
        const Door& door = *stopped_at_.front();
        const Spot& key = *std::ranges::find(grid_->parts().pickups, door.key, &Spot::name);
        const bool key_is_reached = reached_[grid_->square(key.at)];
        refuse_at(
            door.origin.text,
            fmt::format(
                "{} cannot be reached: {} needs '{}', which {}", what, door_label(door), key.name,
                key_is_reached
                    ? "can only be taken after a step that is behind it"
                    : fmt::format("is at square {},{}, behind {}", key.at.column, key.at.row,
                                  stopped_at_.size() == 1 ? "that door" : "locked doors itself")));
    }

private:
    void flood() {
        reached_.assign(reached_.size(), false);
        stopped_at_.clear();
        std::vector<const Door*> locks(grid_->size());
        for (const Door& door : grid_->parts().doors) {
            if (!door.key.empty() && std::ranges::count(carried_, door.key) == 0) {
                locks[grid_->square(door.at)] = &door;
            }
        }
        std::vector<Square> open{grid_->markers().starts.front()};
        reached_[open.front()] = true;
        while (!open.empty()) {
            const Square square = open.back();
            open.pop_back();
            for (int step = 0; step < 8; ++step) {
                const Square next = grid_->neighbour(square, step);
                if (!grid_->can_step(Mover::player, square, step) || reached_[next]) {
                    continue;
                }
                if (locks[next] == nullptr) {
                    reached_[next] = true;
                    open.push_back(next);
                } else if (std::ranges::count(stopped_at_, locks[next]) == 0) {
                    stopped_at_.push_back(locks[next]);
                }
            }
        }
    }

    bool do_a_step() {
        for (std::size_t index = 0; index < steps_.size(); ++index) {
            const Step& step = steps_[index];
            if (step.is_in_play && !done_[index] && is_free_to_do(step) &&
                reaches(squares_of(step, *grid_))) {
                done_[index] = true;
                carried_.push_back(step.action == StepAction::take ? step.at : "");
                return true;
            }
        }
        return false;
    }

    /// All those in reach that no step takes.
    bool take_a_pickup() {
        const std::size_t before = carried_.size();
        for (const Spot& pickup : grid_->parts().pickups) {
            const bool has_step = std::ranges::any_of(steps_, [&](const Step& step) {
                return step.is_in_play && step.action == StepAction::take && step.at == pickup.name;
            });
            if (!has_step && reached_[grid_->square(pickup.at)] &&
                std::ranges::count(carried_, pickup.name) == 0) {
                carried_.push_back(pickup.name);
            }
        }
        return carried_.size() > before;
    }

    const Grid* grid_;
    std::span<const Step> steps_;
    std::vector<bool> reached_;
    std::vector<bool> done_;
    std::vector<std::string> carried_;
    std::vector<const Door*> stopped_at_;
};

}  // namespace

void check_places(const Grid& grid) {
    const PlanParts& parts = grid.parts();
    check_standing_room(grid, parts.pickups, "pickup");
    check_standing_room(grid, parts.uses, "thing to use");
    check_standing_room(grid, parts.hiding_places, "hiding place");
    check_standing_room(grid, parts.checkpoints, "checkpoint");
    const std::vector<std::string> pickups = names_of_places(parts.pickups);
    for (const Door& door : parts.doors) {
        if (!door.key.empty() && std::ranges::count(pickups, door.key) == 0) {
            refuse_at(door.origin.text,
                      fmt::format("{} needs '{}', and the plan has no pickup of that name{}",
                                  door_label(door), door.key, suggestion(door.key, pickups)));
        }
    }
}

void check_objective(const Grid& grid, const Tuning& tuning) {
    const std::span<const Step> all_steps = steps_of(tuning);
    for (const Step& step : all_steps) {
        if (!step.is_in_play) {
            continue;
        }
        check_step_place(step, grid);
        const auto same = std::ranges::find_if(all_steps, [&](const Step& other) {
            return other.is_in_play && other.action == StepAction::take && other.at == step.at;
        });
        if (step.action == StepAction::take && &*same != &step) {
            refuse_at(step.origin, fmt::format("steps '{}' and '{}' both take '{}'", same->name,
                                               step.name, step.at));
        }
    }
    if (all_steps.empty() && grid.parts().pickups.empty()) {
        return;
    }
    const Walkthrough walk(grid, all_steps);
    for (std::size_t index = 0; index < all_steps.size(); ++index) {
        const Step& step = all_steps[index];
        if (step.is_in_play && !walk.has_done(index) && walk.is_free_to_do(step)) {
            walk.refuse(step.origin, fmt::format("'{}', of step '{}',", step.at, step.name));
        }
    }
    const Markers& markers = grid.markers();
    if (tuning.objective.leave && !markers.exits.empty() && !walk.reaches(markers.exits)) {
        walk.refuse("", "the exit");
    }
    if (tuning.objective.scan && !walk.reaches(markers.scanners)) {
        walk.refuse("", "the scanner");
    }
    for (const Square& item : markers.items) {
        if (tuning.shift.items > 0 && !walk.reaches(std::span(&item, 1))) {
            walk.refuse("", fmt::format("the item at square {},{}", grid.coord(item).column,
                                        grid.coord(item).row));
        }
    }
}

}  // namespace aislelab
