#include "simcore/sim/recorder.h"

#include <utility>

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
    const RouteFinder::Field to_hunter = floor.routes_to(Mover::hunter, hunter);
    const Route here = to_hunter.from(player);
    for (int step = 0; step < 8; ++step) {
        if (floor.grid().can_step(Mover::player, player, step) &&
            to_hunter.from(floor.grid().neighbour(player, step)).cost() > here.cost()) {
            return false;
        }
    }
    return here.exists();
}

/// Empty where nothing but a range and a line decided the look.
SightFactors factors_of(const Hunter& hunter, int player, int tick) {
    const Contact& contact = hunter.perception().contact(player);
    const Look& look = contact.look;
    const bool is_instant = hunter.tuning().awareness.model == AwarenessModel::instant;
    const bool minds_light = look.light < 1 && hunter.tuning().vision.dark_range != 1;
    if (!look.visible() || (is_instant && look.zone == Zone::all_round && look.rays_cast == 0 &&
                            !minds_light && look.stance == Stance::stand)) {
        return {};
    }
    const int ticks_filling = is_instant ? 0 : tick - contact.filling_since + 1;
    return {look.zone,
            look.stance,
            thousandths(look.light),
            look.rays_clear,
            look.rays_cast,
            thousandths(std::min(look.rate, 1e6)),
            thousandths(contact.level),
            thousandths(ticks_filling * hunter.tuning().sim.tick_seconds())};
}

}  // namespace

Recorder::Recorder(const GameState& game)
    : game_(&game), watches_(game.grid().markers().hunters.size()) {
    record_.events.reserve(event_room);
    record_.chases.reserve(chase_room);
}

void Recorder::start(std::span<const Hunter> hunters) {
    hunters_ = hunters;
    std::ranges::fill(watches_, Watch{});
    record_.summary = {};
    record_.events.clear();
    record_.chases.clear();
    const Player& first = game_->players.front().player;
    closest_squared_ = distance_squared(nearest_hunter(first), first);
    last_alarm_ = -2 - game_->ticks(resume_seconds);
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

[[gnu::noinline]] void Recorder::note_hunter(int hunter, int player, EventKind kind,
                                             EventSource source, int subject) {
    const Vec2 own = game_->players[player].player.body().position();
    const Vec2 other = hunters_[hunter].body().position();
    const Watch& watch = watches_[hunter];
    record_.events.push_back({tick(), hunter + 1, kind, source, thousandths(length(other - own)),
                              thousandths(own.x), thousandths(own.y), thousandths(other.x),
                              thousandths(other.y), watch.open ? watch.chase : 0});
    EventNotes& notes = record_.events.back().notes;
    notes.player = player + 1;
    (kind == EventKind::bark ? notes.bark : notes.subject) = subject + 1;
    if (source == EventSource::sight) {
        notes.factors = factors_of(hunters_[hunter], player, tick());
    }
    record_.summary.misses += kind == EventKind::missed ? 1 : 0;
    record_.summary.uncommunicated += kind == EventKind::uncommunicated ? 1 : 0;
    record_.summary.respawns += kind == EventKind::respawned ? 1 : 0;
}

void Recorder::add_event(int hunter, EventKind kind, EventSource source) {
    note_hunter(hunter, hunters_[hunter].target(), kind, source);
}

[[gnu::noinline]] void Recorder::note(int player, EventKind kind, int subject) {
    note_hunter(nearest_hunter(game_->players[player].player), player, kind, EventSource::none,
                subject);
}

void Recorder::note_detection(int hunter) {
    // One that joins an alarm, or resumes it, is no new detection.
    if (tick() - std::exchange(last_alarm_, tick()) <= game_->ticks(resume_seconds) + 1) {
        return;
    }
    const Square player = target_of(hunter).body().square();
    const Square own = hunters_[hunter].body().square();
    const bool clear = walk_sight(game_->grid(), player, own, true) &&
                       game_->world.shut_doors_between(player, own) == 0;
    const int first_cue = hunters_[hunter].first_cue();
    ++record_.summary.detections;
    record_.summary.blind_detections += clear ? 0 : 1;
    record_.summary.warning_ticks += first_cue > 0 ? tick() - first_cue : 0;
}

[[gnu::noinline]] void Recorder::note_each_change(int hunter) {
    const HunterChange& change = hunters_[hunter].change();
    const Percept& percept = hunters_[hunter].percept();
    Watch& watch = watches_[hunter];
    if (change.stung) {
        open_chase(hunter);
    }
    if (change.stung || (change.entered && hunters_[hunter].state() == HunterState::alarm)) {
        note_detection(hunter);
    }
    if (change.sight_gained || change.sight_lost) {
        add_event(hunter, change.sight_gained ? EventKind::sight_gained : EventKind::sight_lost,
                  EventSource::sight);
    }
    for (SoundSet sounds = change.newly_heard; sounds != 0; sounds &= sounds - 1) {
        add_event(hunter, EventKind::heard, source_of_first(sounds));
    }
    if (change.stung) {
        add_event(hunter, EventKind::sting, hunters_[hunter].cause());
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

void Recorder::note_step(const PlayerSlot& slot) {
    for (int hunter = 0; hunter < std::ssize(hunters_); ++hunter) {
        Watch& watch = watches_[hunter];
        if (hunters_[hunter].target() != slot.index) {
            continue;
        }
        const bool cornered = watch.open && is_dead_end(*game_->floor, slot.player.body().square(),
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
        tick() - record_.chases[previous - 1].end_tick <= game_->ticks(resume_seconds)) {
        record_.chases[previous - 1].outcome = Outcome::resumed;
        record_.chases[previous - 1].near_miss = false;
    }
    record_.chases.push_back({
        .hunter = hunter + 1,
        .start_tick = tick(),
        .cause =
            hunters_[hunter].cause() == EventSource::sight ? ChaseCause::sight : ChaseCause::noise,
        .start_distance_mm = thousandths(std::sqrt(distance_squared(hunter, target_of(hunter)))),
        .stamina_start_ms = thousandths(target_of(hunter).stamina().seconds()),
        .player = hunters_[hunter].target() + 1,
    });
    closest_squared_ = std::min(closest_squared_, watches_[hunter].closest_squared);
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
                      Range(game_->tuning.measure.near_miss).covers(watch.closest_squared);
    chase.closest_mm = thousandths(std::sqrt(watch.closest_squared));
    chase.stamina_end_ms = thousandths(target_of(hunter).stamina().seconds());
}

void Recorder::note_exit(const PlayerSlot& slot, Outcome fate) {
    constexpr std::array last_events{EventKind::escaped, EventKind::caught, EventKind::timeout};
    constexpr std::array end_reasons{EndReason::left_store, EndReason::caught,
                                     EndReason::time_limit};
    const auto index = static_cast<std::size_t>(fate);
    const EndReason reason = index < end_reasons.size() ? end_reasons[index] : EndReason::run_ended;
    // A chase has one end: the catch for the hunter that made it, and otherwise chase_ended.
    const int catcher = fate == Outcome::caught ? nearest_hunter(slot.player) : -1;
    for (int hunter = 0; hunter < std::ssize(hunters_); ++hunter) {
        if (watches_[hunter].open && hunter != catcher && hunters_[hunter].target() == slot.index) {
            add_event(hunter, EventKind::chase_ended);
            close_chase(hunter, fate, reason);
        }
    }
    if (index < last_events.size()) {
        note(slot.index, last_events[index]);
    }
    if (catcher >= 0) {
        if (watches_[catcher].open) {
            close_chase(catcher, fate, reason);
        }
        record_.summary.catch_cause = cause_of_catch(record_.events, game_->tuning);
        record_.summary.no_time_to_react = left_no_time_to_react(record_.events, game_->tuning);
    }
    last_out_ = fate != Outcome::unfinished ? slot.index : last_out_;
}

void Recorder::finish(Outcome outcome) {
    std::int64_t sense_tests = 0;
    for (const Hunter& hunter : hunters_) {
        sense_tests += hunter.perception().tests();
        closest_squared_ = std::min(closest_squared_, watches_[hunter.index()].closest_squared);
    }
    RunSummary& summary = record_.summary;
    const Vec2 end = game_->players[last_out_].player.body().position();
    summary.outcome = outcome;
    summary.ticks = tick();
    summary.items = game_->items_held;
    summary.chases = static_cast<std::int32_t>(record_.chases.size());
    summary.end_x_mm = thousandths(end.x);
    summary.end_y_mm = thousandths(end.y);
    summary.closest_mm = thousandths(std::sqrt(closest_squared_));
    summary.near_misses =
        static_cast<std::int32_t>(std::ranges::count(record_.chases, true, &Chase::near_miss));
    summary.sense_tests = static_cast<std::int32_t>(
        std::min<std::int64_t>(sense_tests, std::numeric_limits<std::int32_t>::max()));
    for (const PlayerSlot& slot : game_->players) {
        summary.fates += (static_cast<int>(*slot.fate) + 1) << (3 * slot.index);
    }
    if (outcome != Outcome::caught) {
        summary.catch_cause = CatchCause::none;
        summary.no_time_to_react = false;
    }
}

}  // namespace aislelab
