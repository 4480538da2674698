#include "simcore/night/recorder.h"

#include <bit>

#include "simcore/night/catch_cause.h"

namespace aislelab {
namespace {

// Room for far more than a five-minute night needs. A longer one grows the buffers, once.
constexpr std::size_t event_room = 8192;
constexpr std::size_t chase_room = 1024;

std::int32_t thousandths(double value) {
    return static_cast<std::int32_t>(std::lround(value * 1000));
}

EventSource source_of_first(SoundSet sounds) {
    return static_cast<EventSource>(static_cast<int>(EventSource::walk) + std::countr_zero(sounds));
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

void Recorder::start(const Player& player, std::span<const Hunter> hunters) {
    player_ = &player;
    hunters_ = hunters;
    std::ranges::fill(watches_, Watch{});
    record_.summary = {};
    record_.events.clear();
    record_.chases.clear();
    closest_squared_ = distance_squared(nearest_hunter());
}

double Recorder::distance_squared(int hunter) const {
    return length_squared(hunters_[hunter].body().position() - player_->body().position());
}

int Recorder::nearest_hunter() const {
    int nearest = 0;
    for (int hunter = 1; hunter < std::ssize(hunters_); ++hunter) {
        if (distance_squared(hunter) < distance_squared(nearest)) {
            nearest = hunter;
        }
    }
    return nearest;
}

void Recorder::add_event(int hunter, EventKind kind, EventSource source) {
    const Vec2 player = player_->body().position();
    const Vec2 other = hunters_[hunter].body().position();
    const Watch& watch = watches_[hunter];
    record_.events.push_back({tick(), hunter + 1, kind, source, thousandths(length(other - player)),
                              thousandths(player.x), thousandths(player.y), thousandths(other.x),
                              thousandths(other.y), watch.open ? watch.chase : 0});
}

void Recorder::note(EventKind kind) {
    add_event(nearest_hunter(), kind);
}

void Recorder::note_changes(int hunter) {
    const HunterChange& change = hunters_[hunter].change();
    const Percept& percept = hunters_[hunter].percept();
    Watch& watch = watches_[hunter];
    if (change.stung) {
        open_chase(hunter);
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

void Recorder::note_step() {
    for (int hunter = 0; hunter < std::ssize(hunters_); ++hunter) {
        Watch& watch = watches_[hunter];
        const bool cornered = watch.open && is_dead_end(*floor_, player_->body().square(),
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
        .start_distance_mm = thousandths(std::sqrt(distance_squared(hunter))),
        .stamina_start_ms = thousandths(player_->stamina().seconds()),
    });
    watches_[hunter] = {.chase = static_cast<int>(record_.chases.size()),
                        .open = true,
                        .closest_squared = distance_squared(hunter)};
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
    chase.stamina_end_ms = thousandths(player_->stamina().seconds());
}

void Recorder::finish(Outcome outcome, int items) {
    constexpr std::array last_events{EventKind::escaped, EventKind::caught, EventKind::timeout};
    constexpr std::array end_reasons{EndReason::left_store, EndReason::caught,
                                     EndReason::time_limit};
    const auto index = static_cast<std::size_t>(outcome);
    // A chase has one end: the catch for the hunter that made it, and otherwise chase_ended.
    const int catcher = outcome == Outcome::caught ? nearest_hunter() : -1;
    for (int hunter = 0; hunter < std::ssize(hunters_); ++hunter) {
        if (watches_[hunter].open && hunter != catcher) {
            add_event(hunter, EventKind::chase_ended);
            close_chase(hunter, outcome, end_reasons[index]);
        }
    }
    note(last_events[index]);
    if (catcher >= 0 && watches_[catcher].open) {
        close_chase(catcher, outcome, end_reasons[index]);
    }

    RunSummary& summary = record_.summary;
    summary.outcome = outcome;
    summary.items = items;
    summary.chases = static_cast<std::int32_t>(record_.chases.size());
    summary.end_x_mm = thousandths(player_->body().position().x);
    summary.end_y_mm = thousandths(player_->body().position().y);
    summary.closest_mm = thousandths(std::sqrt(closest_squared_));
    summary.near_misses =
        static_cast<std::int32_t>(std::ranges::count(record_.chases, true, &Chase::near_miss));
    if (outcome == Outcome::caught) {
        summary.catch_cause = cause_of_catch(record_.events, *tuning_);
        summary.no_time_to_react = left_no_time_to_react(record_.events, *tuning_);
    }
}

}  // namespace aislelab
