#include "simcore/night/night.h"

#include <limits>
#include <numbers>
#include <utility>

namespace aislelab {
namespace {

/// The nearest of the eight compass directions.
Vec2 rough_direction(Vec2 offset) {
    constexpr double tan_22_5_degrees = std::numbers::sqrt2 - 1;
    const auto part = [](double along, double across) {
        return std::abs(along) < tan_22_5_degrees * std::abs(across) ? 0.0
                                                                     : std::copysign(1.0, along);
    };
    return direction_of({part(offset.x, offset.y), part(offset.y, offset.x)}, {1, 0});
}

/// In a shift the player starts facing into the store; in a drill, away from the hunter.
Player starting_player(const Floor& floor, const Tuning& tuning, NightKind kind) {
    const Grid& grid = floor.grid();
    const Square start = grid.markers().starts.front();
    const Vec2 middle = Vec2{grid.width() * 0.5, grid.height() * 0.5} * floor.square_size();
    const Vec2 ahead = kind == NightKind::drill
                           ? floor.centre(start) - floor.centre(grid.markers().hunters.front())
                           : middle - floor.centre(start);
    return {floor, tuning, start, direction_of(ahead, {1, 0})};
}

}  // namespace

Night::Night(const Floor& floor, const Tuning& tuning)
    : floor_(&floor),
      tuning_(tuning),
      view_(tuning.player.view_range, tuning.player.view_angle / 2),
      view_in_blackout_(std::min(tuning.player.view_range, tuning.blackout.view_range),
                        tuning.player.view_angle / 2),
      earshot_(tuning.player.hearing_range),
      catch_range_(tuning.hunter.catch_radius),
      panic_ticks_(tuning.sim.ticks(tuning.player.panic_time)),
      player_(starting_player(floor, tuning, NightKind::shift)),
      shift_(floor.grid(), tuning),
      recorder_(floor, tuning_),
      standing_cans_(floor.grid().markers().cans) {
    hunters_.reserve(floor.grid().markers().hunters.size());
}

void Night::start(const RunKey& key, NightKind kind) {
    const bool is_shift = kind == NightKind::shift;
    const Markers& markers = floor_->grid().markers();
    player_ = starting_player(*floor_, tuning_, kind);
    hunters_.clear();
    for (const Square square : markers.hunters) {
        hunters_.emplace_back(*floor_, tuning_, square,
                              key.stream(Purpose::hunter, static_cast<int>(hunters_.size())));
    }
    shift_.start(is_shift ? tuning_.shift.items : 0, key.stream(Purpose::list));
    blackouts_ =
        Blackouts(tuning_, is_shift ? tuning_.blackout.count : 0, key.stream(Purpose::blackout));
    standing_cans_.assign(markers.cans.begin(),
                          is_shift ? markers.cans.end() : markers.cans.begin());
    cans_random_ = key.stream(Purpose::cans);
    last_tick_ =
        is_shift ? tuning_.sim.ticks(tuning_.shift.time_limit) : std::numeric_limits<int>::max();
    presence_ = {};
    intent_ = {};
    intent_until_ = 0;
    panic_left_ = 0;
    stinger_ = nullptr;
    staged_sounds_ = 0;
    wanted_blackout_ = false;
    recorder_.start(player_, hunters_);
}

[[gnu::flatten]] bool Night::tick(Driver& driver) {
    recorder_.begin_tick();
    update_lights();
    ask_for_intent(driver);
    move_player();
    if (shift_.scanned() && floor_->grid().letter(presence_.square) == marker::exit) {
        return end(Outcome::escaped);
    }
    if (move_hunters()) {
        return end(Outcome::caught);
    }
    return ticks_played() < last_tick_ || end(Outcome::timeout);
}

const RunRecord& Night::play(Driver& driver) {
    while (tick(driver)) {
    }
    return record();
}

bool Night::end(Outcome outcome) {
    recorder_.finish(outcome, shift_.items_held());
    return false;
}

void Night::update_lights() {
    if (blackouts_.changes_on(ticks_played())) {
        wanted_blackout_ = !wanted_blackout_;
    }
    if (wanted_blackout_ != presence_.in_blackout) {
        presence_.in_blackout = wanted_blackout_;
        recorder_.note(wanted_blackout_ ? EventKind::blackout_started : EventKind::blackout_ended);
    }
}

Observation Night::observe() const {
    const Body& body = player_.body();
    const double tick_seconds = tuning_.sim.tick_seconds();
    Observation observation{
        .time = (ticks_played() - 1) * tick_seconds,
        .position = body.position(),
        .square = body.square(),
        .facing = player_.facing(),
        .stamina = player_.stamina().seconds(),
        .winded = player_.stamina().winded(),
        .list = shift_.list(),
        .items_held = shift_.items_held(),
        .work_left = shift_.work_ticks_left() * tick_seconds,
        .scanned = shift_.scanned(),
        .blackout = presence_.in_blackout,
        .sting = stinger_ != nullptr,
        .panicking = panic_left_ > 0,
        .hunter_seen = {},
        .hunter_heard = {},
    };
    const ConeVision& view = presence_.in_blackout ? view_in_blackout_ : view_;
    double nearest_seen = std::numeric_limits<double>::max();
    double nearest_heard = nearest_seen;
    for (const Hunter& hunter : hunters_) {
        const Vec2 offset = hunter.body().position() - body.position();
        const double distance_squared = length_squared(offset);
        if (distance_squared < nearest_seen &&
            view.sees(*floor_, body.square(), hunter.body().square(), offset, player_.facing())) {
            nearest_seen = distance_squared;
            observation.hunter_seen = {hunter.body().position(), is_hunting(hunter.state())};
        }
        if (distance_squared < nearest_heard &&
            (earshot_.covers(distance_squared) || &hunter == stinger_)) {
            nearest_heard = distance_squared;
            observation.hunter_heard = rough_direction(offset);
        }
    }
    return observation;
}

void Night::ask_for_intent(Driver& driver) {
    if (ticks_played() < intent_until_) {
        return;
    }
    intent_ = driver.decide(observe());
    intent_until_ = ticks_played() + tuning_.sim.ticks(intent_.hold);
    stinger_ = nullptr;
}

void Night::move_player() {
    const Square square_before = player_.body().square();
    const bool was_winded = player_.stamina().winded();
    const Motion motion = player_.act(intent_);
    if (player_.stamina().winded() != was_winded) {
        recorder_.note(was_winded ? EventKind::stamina_back : EventKind::stamina_out);
    }

    SoundSet sounds = std::exchange(staged_sounds_, 0) | do_work(motion);
    if (motion != Motion::standing) {
        sounds |= only(motion == Motion::sprinting ? Sound::sprint : Sound::walk);
    }
    if (player_.body().square() != square_before) {
        sounds |= enter_square(motion);
    }
    if (panic_left_ > 0) {
        --panic_left_;
        sounds |= only(Sound::breathing);
    }
    presence_ = {player_.body().position(), player_.body().square(), player_.facing(), sounds,
                 shift_.items_held(),       presence_.in_blackout};
}

SoundSet Night::enter_square(Motion motion) {
    const Square square = player_.body().square();
    recorder_.note_step();
    if (square == intent_.go) {
        intent_until_ = 0;
    }
    if (floor_->grid().letter(square) != marker::cans) {
        return 0;
    }
    const auto stack = std::ranges::find(standing_cans_, square);
    const double chance =
        motion == Motion::sprinting ? tuning_.noise.topple_sprint : tuning_.noise.topple_walk;
    if (stack == standing_cans_.end() || !cans_random_.chance(chance)) {
        return 0;
    }
    standing_cans_.erase(stack);
    recorder_.note(EventKind::cans_toppled);
    return only(Sound::cans);
}

SoundSet Night::do_work(Motion motion) {
    const Work work =
        shift_.work(player_.body().square(), intent_.interact && motion == Motion::standing);
    if (work == Work::picked || work == Work::scanned) {
        recorder_.note(work == Work::picked ? EventKind::item_picked : EventKind::scanned);
        intent_until_ = 0;
    }
    return work == Work::scanning || work == Work::scanned ? only(Sound::scanner) : 0;
}

/// True when one of them has caught the player.
bool Night::move_hunters() {
    bool seen = false;
    bool hunted = false;
    bool caught = false;
    int index = 0;
    for (Hunter& hunter : hunters_) {
        hunter.sense(presence_);
        hunter.change_state(presence_);
        if (hunter.change().any()) {
            recorder_.note_changes(index);
        }
        hunter.reroute_if_due(presence_);
        hunter.move(presence_);

        const double distance_squared =
            length_squared(hunter.body().position() - presence_.position);
        caught = caught || catch_range_.covers(distance_squared);
        recorder_.note_distance(index++, distance_squared);
        seen = seen || hunter.percept().sees;
        hunted = hunted || is_hunting(hunter.state());
        if (hunter.change().stung) {
            stinger_ = &hunter;
            intent_until_ = 0;
        }
    }
    if (hunted) {
        panic_left_ = panic_ticks_ + 1;
    }
    recorder_.end_tick(seen, hunted);
    return caught;
}

}  // namespace aislelab
