#include "simcore/embed/simcore.h"

#include <fmt/format.h>

#include "simcore/formats/game/game_file.h"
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
    Intent intent{.gait = input.sprint ? Gait::sprint : Gait::walk,
                  .look_at = std::nullopt,
                  .interact = input.interact};
    if (input.go) {
        const Coord at{input.go->column, input.go->row};
        if (!state_->floor.grid().contains(at)) {
            throw InputError(fmt::format("square {},{} is not on the plan", at.column, at.row));
        }
        intent.go = state_->floor.grid().square(at);
    }
    if (input.look_at) {
        intent.look_at = Vec2{input.look_at->x, input.look_at->y};
    }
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
    std::vector<GridSquare> squares;
    for (const Square square : state_->night.list()) {
        const Coord at = state_->floor.grid().coord(square);
        squares.push_back({at.column, at.row});
    }
    return squares;
}

std::vector<HunterView> Session::hunters() const {
    std::vector<HunterView> views;
    for (const Hunter& hunter : state_->night.hunters()) {
        const Vec2 position = hunter.body().position();
        views.push_back({{position.x, position.y},
                         std::string(name_in(hunter_state_names, hunter.state())),
                         hunter.percept().sees,
                         hunter.percept().watched,
                         hunter.speed()});
    }
    return views;
}

std::vector<std::string> Session::events() const {
    std::vector<std::string> kinds;
    for (const Event& event :
         std::span(state_->night.record().events).subspan(state_->events_before)) {
        kinds.emplace_back(name_in(event_kind_names, event.kind));
    }
    return kinds;
}

std::string Session::outcome() const {
    return state_->going
               ? ""
               : std::string(name_in(outcome_names, state_->night.record().summary.outcome));
}

}  // namespace aislelab::embed
