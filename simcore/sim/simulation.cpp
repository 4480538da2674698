#include "simcore/sim/simulation.h"

#include <limits>
#include <utility>

#include "simcore/sim/extras/extras.h"
#include "simcore/sim/stretches.h"
#include "simcore/tuning/roster.h"

namespace aislelab {

Simulation::Simulation(const Floor& floor, const Tuning& tuning, bool with_extras)
    : floor_(&floor),
      tuning_(tuning),
      view_(tuning.player.view_range, tuning.player.view_angle / 2),
      view_in_blackout_(std::min(tuning.player.view_range, tuning.blackout.view_range),
                        tuning.player.view_angle / 2),
      earshot_(tuning.player.hearing_range),
      catch_range_(tuning.hunter.catch_radius),
      tick_seconds_(tuning.sim.tick_seconds()),
      panic_ticks_(tuning.sim.ticks(tuning.player.panic_time)),
      seats_(tuning.team.size, {starting_player(NightKind::shift)}),
      shift_(floor.grid(), tuning),
      recorder_(floor, tuning_),
      standing_cans_(floor.grid().markers().cans) {
    hunters_.reserve(floor.grid().markers().hunters.size());
    if (with_extras || uses_extras(tuning) || floor.grid().uses_extras()) {
        extras_ = std::make_unique<Extras>(floor, tuning_, recorder_, hunters_, seats_);
        recorder_.consult(extras_->world, extras_->squad.insights());
    }
}

Simulation::~Simulation() = default;

/// In a shift the player starts facing into the store; in a drill, away from the hunter.
Player Simulation::starting_player(NightKind kind) const {
    const Grid& grid = floor_->grid();
    const Square start = grid.markers().starts.front();
    const Vec2 middle = Vec2{grid.width() * 0.5, grid.height() * 0.5} * floor_->square_size();
    const Vec2 ahead = kind == NightKind::drill
                           ? floor_->centre(start) - floor_->centre(grid.markers().hunters.front())
                           : middle - floor_->centre(start);
    return {*floor_, tuning_, start, direction_of(ahead, {1, 0})};
}

void Simulation::start(const RunKey& key, NightKind kind) {
    const bool is_shift = kind == NightKind::shift;
    const Markers& markers = floor_->grid().markers();
    kind_ = kind;
    for (int index = 0; index < std::ssize(seats_); ++index) {
        seats_[index] = {starting_player(kind), index};
        seats_[index].decoys_left = tuning_.decoy.count;
    }
    hunters_.clear();
    for (int index = 0; index < std::ssize(markers.hunters); ++index) {
        hunters_.emplace_back(*floor_, extras_ ? extras_->squad.tuning_of(index) : tuning_,
                              markers.hunters[index], key.stream(Purpose::hunter, index));
    }
    shift_.start(is_shift ? tuning_.shift.items : 0, is_shift && !tuning_.objective.scan,
                 key.stream(Purpose::list));
    blackouts_ =
        Blackouts(tuning_, is_shift ? tuning_.blackout.count : 0, key.stream(Purpose::blackout));
    standing_cans_.assign(markers.cans.begin(),
                          is_shift ? markers.cans.end() : markers.cans.begin());
    cans_random_ = key.stream(Purpose::cans);
    last_tick_ =
        is_shift ? tuning_.sim.ticks(tuning_.shift.time_limit) : std::numeric_limits<int>::max();
    wanted_blackout_ = false;
    if (extras_) {
        extras_->world.reset();
        extras_->squad.start(key);
    }
    recorder_.start(seats_, hunters_);
}

template <bool WithExtras>
bool Simulation::tick_as(Driver& driver) {
    recorder_.begin_tick();
    update_lights();
    if constexpr (WithExtras) {
        extras_->world.advance(ticks_played(), presence().in_blackout);
    }
    for (Seat& seat : std::span(seats_.data(), WithExtras ? seats_.size() : 1)) {
        if (WithExtras && seat.fate) {
            continue;
        }
        ask_for_intent<WithExtras>(seat, driver);
        move_player<WithExtras>(seat);
        if (has_finished(seat) && !retire(seat, Outcome::escaped)) {
            return false;
        }
    }
    if (const unsigned caught = move_hunters<WithExtras>();
        caught != 0 && !suffer_catches(caught)) {
        return false;
    }
    if (WithExtras && tuning_.objective.ends_on == RunEnder::an_alarm &&
        record().summary.detections > 0) {
        return end(Outcome::alarm);
    }
    return ticks_played() < last_tick_ || end(Outcome::timeout);
}

[[gnu::flatten]] bool Simulation::tick_plainly(Driver& driver) {
    return tick_as<false>(driver);
}

bool Simulation::tick(Driver& driver) {
    return is_plain() ? tick_plainly(driver) : tick_as<true>(driver);
}

const RunRecord& Simulation::play(Driver& driver) {
    if (floor_->world().method() == Method::quick && Stretches::suit(*this)) {
        Stretches(*this).play_until(std::numeric_limits<int>::max(), driver);
        return record();
    }
    while (tick(driver)) {
    }
    return record();
}

void Simulation::end_intent() {
    for (Seat& seat : seats_) {
        seat.intent_until = 0;
    }
}

void Simulation::light_flare(Square square) {
    extras_->world.light_flare(floor_->centre(square), ticks_played());
}

void Simulation::update_lights() {
    if (blackouts_.changes_on(ticks_played())) {
        wanted_blackout_ = !wanted_blackout_;
    }
    if (wanted_blackout_ != presence().in_blackout) {
        for (Seat& seat : seats_) {
            seat.presence.in_blackout = wanted_blackout_;
        }
        recorder_.note(seats_.front(),
                       wanted_blackout_ ? EventKind::blackout_started : EventKind::blackout_ended);
    }
}

template <bool WithExtras>
Observation Simulation::observe(const Seat& seat) {
    const Player& player = seat.player;
    const Body& body = player.body();
    const ConeVision& view = seat.presence.in_blackout ? view_in_blackout_ : view_;
    // Field by field: a braced list would first clear the whole of it, which is slow.
    Observation observation;
    observation.time = (ticks_played() - 1) * tick_seconds_;
    observation.position = body.position();
    observation.square = body.square();
    observation.facing = player.facing();
    observation.stamina = player.stamina().seconds();
    observation.winded = player.stamina().winded();
    observation.list = shift_.list();
    observation.items_held = shift_.items_held();
    observation.work_left = shift_.work_ticks_left(seat.picked_for) * tick_seconds_;
    observation.scanned = shift_.scanned();
    observation.blackout = seat.presence.in_blackout;
    observation.sting = seat.stinger != nullptr;
    observation.panicking = seat.panic_left > 0;
    observation.player = seat.index;
    observation.stealth = WithExtras ? &extras_->view_for(seat, view) : nullptr;
    double nearest_seen = std::numeric_limits<double>::max();
    double nearest_heard = nearest_seen;
    for (const Hunter& hunter : hunters_) {
        if (WithExtras && !hunter.can_catch()) {
            continue;
        }
        const Square square = hunter.body().square();
        const Vec2 offset = hunter.body().position() - body.position();
        const double distance_squared = length_squared(offset);
        if (distance_squared < nearest_seen &&
            view.sees(*floor_, body.square(), square, offset, player.facing()) &&
            (!WithExtras || extras_->world.shut_doors_between(body.square(), square) == 0)) {
            nearest_seen = distance_squared;
            observation.hunter_seen = {hunter.body().position(), is_hunting(hunter.state())};
        }
        if (distance_squared < nearest_heard &&
            (earshot_.covers(distance_squared) || &hunter == seat.stinger)) {
            nearest_heard = distance_squared;
            observation.hunter_heard = rough_direction(offset);
        }
    }
    return observation;
}

template <bool WithExtras>
void Simulation::ask_for_intent(Seat& seat, Driver& driver) {
    if (ticks_played() < seat.intent_until) {
        return;
    }
    seat.intent = driver.decide(observe<WithExtras>(seat));
    seat.intent_until = ticks_played() + nearest_int(seat.intent.hold * tuning_.sim.tick_rate);
    seat.stinger = nullptr;
}

template <bool WithExtras>
void Simulation::move_player(Seat& seat) {
    Player& player = seat.player;
    const Square square_before = player.body().square();
    const bool was_winded = player.stamina().winded();
    const Motion motion = WithExtras ? extras_->act(seat) : player.act(seat.intent);
    if (player.stamina().winded() != was_winded) {
        recorder_.note(seat, was_winded ? EventKind::stamina_back : EventKind::stamina_out);
    }

    SoundSet sounds = std::exchange(seat.staged_sounds, 0) | do_work(seat, motion);
    if (motion != Motion::standing) {
        sounds |= only(motion == Motion::sprinting ? Sound::sprint : Sound::walk);
    }
    if (player.body().square() != square_before) {
        sounds |= enter_square(seat, motion);
    }
    if (seat.panic_left > 0) {
        --seat.panic_left;
        sounds |= only(Sound::breathing);
    }
    seat.presence = {player.body().position(), player.body().square(),   player.facing(), sounds,
                     shift_.items_held(),      seat.presence.in_blackout};
}

SoundSet Simulation::enter_square(Seat& seat, Motion motion) {
    const Square square = seat.player.body().square();
    recorder_.note_step(seat);
    if (square == seat.intent.go) {
        seat.intent_until = 0;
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
    recorder_.note(seat, EventKind::cans_toppled);
    return only(Sound::cans);
}

SoundSet Simulation::do_work(Seat& seat, Motion motion) {
    const Work work =
        shift_.work(seat.player.body().square(), seat.intent.interact && motion == Motion::standing,
                    seat.picked_for);
    if (work == Work::picked || work == Work::scanned) {
        recorder_.note(seat, work == Work::picked ? EventKind::item_picked : EventKind::scanned);
        seat.intent_until = 0;
    }
    return work == Work::scanning || work == Work::scanned ? only(Sound::scanner) : 0;
}

/// One hunter's turn. Bit i of the result is set if it has caught player i.
template <bool WithExtras>
unsigned Simulation::take_turn(Hunter& hunter, int index) {
    if constexpr (WithExtras) {
        extras_->squad.sense(index);
        extras_->squad.change_state(index);
    } else {
        hunter.sense(presence());
        hunter.change_state(presence());
    }
    if (hunter.change().any()) {
        recorder_.note_changes(index);
    }
    if constexpr (WithExtras) {
        extras_->squad.announce(index);
        extras_->squad.move(index);
    } else {
        hunter.reroute_if_due(presence());
        hunter.move(presence());
    }
    const Presence& target = seats_[WithExtras ? hunter.target() : 0].presence;
    const double distance_squared = length_squared(hunter.body().position() - target.position);
    if (!WithExtras || hunter.can_catch()) {
        recorder_.note_distance(index, distance_squared);
    }
    return WithExtras ? extras_->squad.catches(index)
                      : static_cast<unsigned>(catch_range_.covers(distance_squared));
}

template <bool WithExtras>
unsigned Simulation::move_hunters() {
    if constexpr (WithExtras) {
        extras_->squad.begin_tick();
    }
    bool seen = false;
    bool hunted = false;
    unsigned caught = 0;
    int index = -1;
    for (Hunter& hunter : hunters_) {
        ++index;
        if (WithExtras && !is_on_duty(hunter.state())) {
            continue;
        }
        caught |= take_turn<WithExtras>(hunter, index);
        seen = seen || hunter.percept().sees;
        if (is_hunting(hunter.state())) {
            hunted = true;
            Seat& target = seats_[WithExtras ? hunter.target() : 0];
            target.panic_left = panic_ticks_ + 1;
            if (hunter.change().stung) {
                target.stinger = &hunter;
                target.intent_until = 0;
            }
        }
    }
    if constexpr (WithExtras) {
        extras_->squad.end_tick();
    } else if (hunted) {
        recorder_.note_alarm_on();
    }
    recorder_.end_ticks(1, seen, hunted);
    return caught;
}

// The phases that Stretches calls.
template void Simulation::ask_for_intent<false>(Seat& seat, Driver& driver);
template void Simulation::move_player<false>(Seat& seat);

}  // namespace aislelab
