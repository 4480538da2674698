#include "simcore/embed/simcore.h"

#include <cmath>

#include <fmt/format.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/playable.h"
#include "simcore/sim/stage.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab::embed {
namespace {

int checked_night(const Game& game, int night) {
    if (night < 1 || night > game.night_count()) {
        throw InputError(
            fmt::format("there is no night {}; the game has {}", night, game.night_count()));
    }
    return night;
}

Tuning playable_tuning(const Game& game, int night, const std::string& persona) {
    check_playable(game, checked_night(game, night), RunKind::full);
    return game.resolve(night, game.persona(persona).name);
}

/// Hands the night one intent for the first player, good for one tick. Bots play any others.
class GivenIntent final : public Driver {
public:
    GivenIntent(const Intent& intent, Driver& companions)
        : intent_(intent), companions_(&companions) {}
    Intent decide(const Observation& observation) override {
        return observation.player == 0 ? intent_ : companions_->decide(observation);
    }

private:
    Intent intent_;
    Driver* companions_;
};

GridSquare to_grid_square(Coord at) {
    return {at.column, at.row};
}

std::vector<GridSquare> to_grid_squares(const Grid& grid, std::span<const Square> squares) {
    std::vector<GridSquare> converted;
    for (const Square square : squares) {
        converted.push_back(to_grid_square(grid.coord(square)));
    }
    return converted;
}

std::vector<PlaceView> to_place_views(const auto& places) {
    std::vector<PlaceView> views;
    views.reserve(places.size());
    for (const auto& place : places) {
        views.push_back({place.name, to_grid_square(place.at)});
    }
    return views;
}

Square square_on_plan(const Grid& grid, const std::optional<GridSquare>& given) {
    if (!given) {
        return no_square;
    }
    const Coord at{given->column, given->row};
    if (!grid.contains(at)) {
        throw InputError(fmt::format("square {},{} is not on the plan", at.column, at.row));
    }
    return grid.square(at);
}

std::optional<Vec2> finite_point(const std::optional<Point>& given) {
    if (!given) {
        return std::nullopt;
    }
    if (!std::isfinite(given->x) || !std::isfinite(given->y)) {
        throw InputError(fmt::format("{},{} is not a point", given->x, given->y));
    }
    return Vec2{given->x, given->y};
}

std::string subject_name(const Event& event, const PlanParts& parts, const Tuning& tuning) {
    const int index = event.notes.subject - 1;
    switch (index < 0 ? SubjectKind::none
                      : event_subject_kinds[static_cast<std::size_t>(event.kind)]) {
        case SubjectKind::pickup: return parts.pickups[index].name;
        case SubjectKind::step: return steps_of(tuning)[index].name;
        case SubjectKind::door: return parts.doors[index].name;
        case SubjectKind::hiding_place: return parts.hiding_places[index].name;
        case SubjectKind::checkpoint: return parts.checkpoints[index].name;
        case SubjectKind::none: break;
    }
    return {};
}

}  // namespace

struct Rules::Data {
    Game game;
    /// Shared by copies, so that many sessions build each plan's tables once.
    std::shared_ptr<WorldCache> worlds;
};

Rules::Rules(const std::string& game)
    : data_(std::make_shared<Data>(Data{load_game(game), std::make_shared<WorldCache>()})) {}

void Rules::set(const std::string& assignment) {
    Data changed = *data_;
    located(assignment,
            [&] { changed.game.assign(parse_assignment(changed.game, assignment), Source::user); });
    data_ = std::make_shared<Data>(std::move(changed));
}

int Rules::nights() const {
    return data_->game.night_count();
}

double Rules::value(const std::string& key, int night) const {
    return data_->game.setting(key).on(checked_night(data_->game, night)).value;
}

struct Session::State {
    Tuning tuning;
    Floor floor;
    Simulation night;
    Team bot;
    std::vector<std::string> names = hunter_names(floor.grid(), tuning);
    std::size_t events_before = 0;
    bool going = true;

    State(const Rules::Data& rules, const RunKey& key)
        : tuning(playable_tuning(rules.game, key.night, std::string(key.persona))),
          floor(rules.worlds->world_for(rules.game, key.night), tuning.world.square_size),
          night(floor, tuning),
          bot(start_shift(night, key)) {}

    bool tick(Driver& driver) {
        if (going) {
            events_before = night.record().events.size();
            going = night.tick(driver);
        }
        return going;
    }
};

Session::Session(const Rules& rules, int night, const std::string& persona, std::int64_t bot,
                 std::int64_t seed)
    : state_(std::make_unique<State>(*rules.data_, RunKey{seed, night, persona, bot, 1})) {}

Session::~Session() = default;
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;

bool Session::tick(const Input& input) {
    const Grid& grid = state_->floor.grid();
    const Intent intent{.go = square_on_plan(grid, input.go),
                        .gait = input.sprint ? Gait::sprint : Gait::walk,
                        .look_at = finite_point(input.look_at),
                        .interact = input.interact,
                        .stance = static_cast<Stance>(input.stance),
                        .weapon_out = input.weapon_out,
                        .take_down = input.take_down,
                        .shut = square_on_plan(grid, input.shut),
                        .throw_at = finite_point(input.throw_at),
                        .hide = input.hide};
    GivenIntent driver(intent, state_->bot);
    state_->night.end_intent();
    return state_->tick(driver);
}

bool Session::tick_with_bot() {
    return state_->tick(state_->bot);
}

double Session::seconds() const {
    return state_->night.ticks_played() * state_->tuning.sim.tick_seconds();
}

Point Session::player() const {
    const Vec2 position = state_->night.player().body().position();
    return {position.x, position.y};
}

double Session::stamina() const {
    return state_->night.player().stamina().seconds();
}

std::vector<GridSquare> Session::list() const {
    return to_grid_squares(state_->floor.grid(), state_->night.list());
}

std::vector<HunterView> Session::hunters() const {
    std::vector<HunterView> views;
    for (const Hunter& hunter : state_->night.hunters()) {
        const Vec2 position = hunter.body().position();
        views.push_back({{position.x, position.y},
                         std::string(name_in(hunter_state_names, hunter.state())),
                         hunter.percept().sees,
                         hunter.percept().watched,
                         hunter.speed(),
                         state_->names[hunter.index()],
                         {hunter.facing().x, hunter.facing().y}});
    }
    return views;
}

std::vector<std::string> Session::events() const {
    std::vector<std::string> kinds;
    std::ranges::transform(event_details(), std::back_inserter(kinds), &EventView::kind);
    return kinds;
}

std::vector<EventView> Session::event_details() const {
    std::vector<EventView> views;
    for (const Event& event :
         std::span(state_->night.record().events).subspan(state_->events_before)) {
        views.push_back({std::string(name_in(event_kind_names, event.kind)),
                         subject_name(event, state_->floor.grid().parts(), state_->tuning)});
    }
    return views;
}

std::string Session::outcome() const {
    return state_->going
               ? ""
               : std::string(name_in(outcome_names, state_->night.record().summary.outcome));
}

double Session::square_size() const {
    return state_->floor.square_size();
}

std::vector<GridSquare> Session::exits() const {
    return to_grid_squares(state_->floor.grid(), state_->floor.grid().markers().exits);
}

std::vector<StepView> Session::steps() const {
    std::vector<StepView> views;
    for (const Task& task : state_->night.state().objective.tasks()) {
        if (task.kind == Task::Kind::step) {
            views.push_back({steps_of(state_->tuning)[task.step].name,
                             to_grid_squares(state_->floor.grid(), task.squares), task.ready,
                             task.is_done()});
        }
    }
    return views;
}

std::vector<PickupView> Session::pickups() const {
    PickupSet taken = 0;
    for (const PlayerSlot& slot : state_->night.players()) {
        taken |= slot.carries;
    }
    std::vector<PickupView> views;
    for (const Spot& pickup : state_->floor.grid().parts().pickups) {
        views.push_back({pickup.name, to_grid_square(pickup.at), (taken >> views.size()) % 2 == 1});
    }
    return views;
}

std::vector<DoorView> Session::doors() const {
    const Surroundings& world = state_->night.game().world;
    std::vector<DoorView> views;
    for (const Door& door : state_->floor.grid().parts().doors) {
        const Square square = state_->floor.grid().square(door.at);
        views.push_back({door.name, to_grid_square(door.at), door.key, world.is_shut(square),
                         world.is_locked(square)});
    }
    return views;
}

std::vector<PlaceView> Session::hiding_places() const {
    return to_place_views(state_->floor.grid().parts().hiding_places);
}

std::vector<PlaceView> Session::checkpoints() const {
    return to_place_views(state_->floor.grid().parts().checkpoints);
}

bool Session::hidden() const {
    return state_->night.state().hiding.hides(state_->night.players().front());
}

std::string Session::area() const {
    const Grid& grid = state_->floor.grid();
    const Area* found = grid.parts().area_at(grid.coord(state_->night.players().front().square()));
    return found != nullptr ? found->name : "";
}

int Session::respawns() const {
    return state_->night.record().summary.respawns;
}

}  // namespace aislelab::embed
