#include "simcore/sim/recorder.h"

#include <limits>
#include <utility>

#include "simcore/senses/surroundings.h"
#include "simcore/sim/catch_cause.h"

namespace aislelab {
namespace {

// Room for far more than a five-minute night needs. A longer one grows the buffers, once.
constexpr std::size_t event_room = 8192;
constexpr std::size_t chase_room = 1024;

std::int32_t thousandths(double value) {
    return nearest_int(value * 1000);
}

/// No step takes the player further from the hunter, by the hunter's route.
bool is_dead_end(const Floor& floor, Square player, Square hunter) {
    const Route here = floor.route(Mover::hunter, player, hunter);
    for (int step = 0; step < 8; ++step) {
        if (floor.grid().can_step(Mover::player, player, step) &&
            floor.route(Mover::hunter, floor.grid().neighbour(player, step), hunter).cost() >
                here.cost()) {
            return false;
        }
    }
    return here.exists();
}

}  // namespace

Recorder::Recorder(const Floor& floor, const Tuning& tuning)
    : floor_(&floor), tuning_(&tuning), watches_(floor.grid().markers().hunters.size()) {
    record_.events.reserve(event_room);
    record_.chases.reserve(chase_room);
}

void Recorder::start(std::span<const Seat> seats, std::span<const Hunter> hunters) {
    seats_ = seats;
    hunters_ = hunters;
    std::ranges::fill(watches_, Watch{});
    record_.summary = {};
    record_.events.clear();
    record_.chases.clear();
    closest_squared_ = distance_squared(nearest_hunter(seats.front().player), seats.front().player);
    last_alarm_ = -2 - tuning_->sim.ticks(resume_seconds);
}

double Recorder::distance_squared(int hunter, const Player& player) const {
    return length_squared(hunters_[hunter].body().position() - player.body().position());
}

int Recorder::nearest_hunter(const Player& player) const {
    const auto remoteness = [&](int hunter) {
        return std::pair(!hunters_[hunter].can_catch(), distance_squared(hunter, player));
    };
    int nearest = 0;
    for (int hunter = 1; hunter < std::ssize(hunters_); ++hunter) {
        nearest = remoteness(hunter) < remoteness(nearest) ? hunter : nearest;
    }
    return nearest;
}

void Recorder::note_hunter(int hunter, int player, EventKind kind, EventSource source) {
    const Vec2 own = seats_[player].player.body().position();
    const Vec2 other = hunters_[hunter].body().position();
    const Watch& watch = watches_[hunter];
    record_.events.push_back({tick(), hunter + 1, kind, source, thousandths(length(other - own)),
                              thousandths(own.x), thousandths(own.y), thousandths(other.x),
                              thousandths(other.y), watch.open ? watch.chase : 0});
    if (world_ != nullptr) {
        EventNotes& notes = record_.events.back().notes;
        notes.player = player + 1;
        notes.factors = source == EventSource::sight ? insights_[hunter].factors : SightFactors();
        record_.summary.misses += kind == EventKind::missed ? 1 : 0;
        record_.summary.uncommunicated += kind == EventKind::uncommunicated ? 1 : 0;
    }
}

void Recorder::add_event(int hunter, EventKind kind, EventSource source) {
    note_hunter(hunter, hunters_[hunter].target(), kind, source);
}

void Recorder::note(const Seat& seat, EventKind kind) {
    note_hunter(nearest_hunter(seat.player), seat.index, kind);
}

void Recorder::note_bark(int hunter, EventSource cause, int bark) {
    add_event(hunter, EventKind::bark, cause);
    record_.events.back().notes.bark = bark + 1;
}

void Recorder::note_detection(int hunter) {
    // One that joins an alarm, or resumes it, is no new detection.
    if (tick() - std::exchange(last_alarm_, tick()) <= tuning_->sim.ticks(resume_seconds) + 1) {
        return;
    }
    const Square player = target_of(hunter).body().square();
    const Square own = hunters_[hunter].body().square();
    const bool clear = walk_sight(floor_->grid(), player, own, true) &&
                       (world_ == nullptr || world_->shut_doors_between(player, own) == 0);
    const int first_cue = world_ != nullptr ? insights_[hunter].first_cue : 0;
    ++record_.summary.detections;
    record_.summary.blind_detections += clear ? 0 : 1;
    record_.summary.warning_ticks += first_cue > 0 ? tick() - first_cue : 0;
}

void Recorder::note_changes(int hunter) {
    const HunterChange& change = hunters_[hunter].change();
    const Percept& percept = hunters_[hunter].percept();
    Watch& watch = watches_[hunter];
    if (change.stung) {
        open_chase(hunter);
        note_detection(hunter);
    }
    if (change.sight_gained && world_ == nullptr) {
        note_sighting(0);
    }
    if (change.sight_gained || change.sight_lost) {
        add_event(hunter, change.sight_gained ? EventKind::sight_gained : EventKind::sight_lost,
                  EventSource::sight);
    }
    for (SoundSet sounds = change.newly_heard; sounds != 0; sounds &= sounds - 1) {
        add_event(hunter, EventKind::heard, source_of_first(sounds));
    }
    if (change.stung) {
        add_event(hunter, EventKind::sting,
                  change.stung_by_sight ? EventSource::sight : source_of_first(percept.heard));
    }
    if (change.lunged) {
        add_event(hunter, EventKind::lunge);
    }
    watch.saw_player = watch.saw_player || percept.sees;
    if (change.chase_ended) {
        add_event(hunter, EventKind::chase_ended);
        close_chase(hunter, Outcome::escaped,
                    watch.saw_player ? EndReason::sight_broken : EndReason::never_seen);
    }
    if (record_.summary.first_detection_tick == 0 && (percept.sees || percept.heard != 0)) {
        record_.summary.first_detection_tick = tick();
    }
}

void Recorder::note_step(const Seat& seat) {
    for (int hunter = 0; hunter < std::ssize(hunters_); ++hunter) {
        Watch& watch = watches_[hunter];
        if (hunters_[hunter].target() != seat.index) {
            continue;
        }
        const bool cornered = watch.open && is_dead_end(*floor_, seat.player.body().square(),
                                                        hunters_[hunter].body().square());
        if (cornered && !watch.cornered) {
            add_event(hunter, EventKind::cornered);
        }
        watch.cornered = cornered;
    }
}

void Recorder::open_chase(int hunter) {
    const int previous = watches_[hunter].chase;
    if (previous > 0 &&
        tick() - record_.chases[previous - 1].end_tick <= tuning_->sim.ticks(resume_seconds)) {
        record_.chases[previous - 1].outcome = Outcome::resumed;
        record_.chases[previous - 1].near_miss = false;
    }
    record_.chases.push_back({
        .hunter = hunter + 1,
        .start_tick = tick(),
        .cause = hunters_[hunter].change().stung_by_sight ? ChaseCause::sight : ChaseCause::noise,
        .start_distance_mm = thousandths(std::sqrt(distance_squared(hunter, target_of(hunter)))),
        .stamina_start_ms = thousandths(target_of(hunter).stamina().seconds()),
        .player = hunters_[hunter].target() + 1,
    });
    watches_[hunter] = {.chase = static_cast<int>(record_.chases.size()),
                        .open = true,
                        .closest_squared = distance_squared(hunter, target_of(hunter))};
}

void Recorder::close_chase(int hunter, Outcome outcome, EndReason reason) {
    Watch& watch = watches_[hunter];
    watch.open = false;
    Chase& chase = record_.chases[watch.chase - 1];
    chase.end_tick = tick();
    chase.outcome = outcome;
    chase.end_reason = reason;
    chase.near_miss = outcome == Outcome::escaped &&
                      Range(tuning_->measure.near_miss).covers(watch.closest_squared);
    chase.closest_mm = thousandths(std::sqrt(watch.closest_squared));
    chase.stamina_end_ms = thousandths(target_of(hunter).stamina().seconds());
}

void Recorder::note_exit(const Seat& seat, Outcome fate) {
    constexpr std::array last_events{EventKind::escaped, EventKind::caught, EventKind::timeout};
    constexpr std::array end_reasons{EndReason::left_store, EndReason::caught,
                                     EndReason::time_limit};
    const auto index = static_cast<std::size_t>(fate);
    const EndReason reason = index < end_reasons.size() ? end_reasons[index] : EndReason::run_ended;
    // A chase has one end: the catch for the hunter that made it, and otherwise chase_ended.
    const int catcher = fate == Outcome::caught ? nearest_hunter(seat.player) : -1;
    for (int hunter = 0; hunter < std::ssize(hunters_); ++hunter) {
        if (watches_[hunter].open && hunter != catcher && hunters_[hunter].target() == seat.index) {
            add_event(hunter, EventKind::chase_ended);
            close_chase(hunter, fate, reason);
        }
    }
    if (index < last_events.size()) {
        note(seat, last_events[index]);
    }
    if (catcher >= 0) {
        if (watches_[catcher].open) {
            close_chase(catcher, fate, reason);
        }
        record_.summary.catch_cause = cause_of_catch(record_.events, *tuning_);
        record_.summary.no_time_to_react = left_no_time_to_react(record_.events, *tuning_);
    }
    last_out_ = fate != Outcome::unfinished ? seat.index : last_out_;
}

void Recorder::finish(Outcome outcome, int items, std::int64_t sense_tests) {
    RunSummary& summary = record_.summary;
    const Vec2 end = seats_[last_out_].player.body().position();
    summary.outcome = outcome;
    summary.items = items;
    summary.chases = static_cast<std::int32_t>(record_.chases.size());
    summary.end_x_mm = thousandths(end.x);
    summary.end_y_mm = thousandths(end.y);
    summary.closest_mm = thousandths(std::sqrt(closest_squared_));
    summary.near_misses =
        static_cast<std::int32_t>(std::ranges::count(record_.chases, true, &Chase::near_miss));
    summary.sense_tests = static_cast<std::int32_t>(
        std::min<std::int64_t>(sense_tests, std::numeric_limits<std::int32_t>::max()));
    for (const Seat& seat : seats_) {
        summary.fates += (static_cast<int>(*seat.fate) + 1) << (3 * seat.index);
    }
    if (outcome != Outcome::caught) {
        summary.catch_cause = CatchCause::none;
        summary.no_time_to_react = false;
    }
}

}  // namespace aislelab
