// A squad's hunters change state, say so, and call each other.
#include "simcore/senses/eyesight.h"
#include "simcore/sim/extras/squad.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

constexpr double search_map_seconds = 0.25;

EventKind event_of_entering(HunterState state) {
    if (is_alarmed(state)) {
        return EventKind::alarm;
    }
    if (state == HunterState::unaware) {
        return EventKind::calmed;
    }
    return state == HunterState::searching ? EventKind::searching : EventKind::suspicious;
}

}  // namespace

void Squad::tell(int hunter, const Lead& lead) {
    Lead& told = members_[hunter].run.told;
    told = lead.weight >= told.weight ? lead : told;
}

/// The lead that its own senses give it on this tick.
Lead Squad::own_lead(int hunter) const {
    const SquadMember& member = members_[hunter];
    const Percept& percept = (*hunters_)[hunter].percept();
    const Square where = target_of(hunter).target.square;
    const Tuning& own = *member.tuning;
    if (percept.sees &&
        (member.is_camera() || Range(own.hunter.chase_range).covers(percept.distance_squared))) {
        return {Lead::Weight::confirmed, EventSource::sight, where};
    }
    const Lead by_ear{Lead::Weight::hint, source_of_first(percept.heard), where};
    if (percept.heard != 0 && Range(own.noise.chase_range).covers(percept.distance_squared)) {
        return {Lead::Weight::confirmed, by_ear.source, where};
    }
    const bool ears_win =
        own.hearing.priority == SensePriority::sound && member.sentry.viewer().listening;
    if (member.sentry.regard((*hunters_)[hunter].target()).notices() && !ears_win) {
        return {percept.sees ? Lead::Weight::firm : Lead::Weight::hint, EventSource::sight, where};
    }
    return percept.heard != 0 ? by_ear : Lead();
}

void Squad::change_state(int hunter) {
    SquadMember& member = members_[hunter];
    Hunter& own = (*hunters_)[hunter];
    const Footprint& target = target_of(hunter);
    const Lead told = std::exchange(member.run.told, {});
    const Lead sensed = own_lead(hunter);
    if (member.is_leashed()) {
        if (told.weight != Lead::Weight::none) {
            own.follow_noise(told.where);
        }
        own.change_state(target.presence);
        member.run.cause = sensed.weight != Lead::Weight::none ? sensed.source : told.source;
        return;
    }
    // Of equal leads the new one counts, unless it would take its eyes off the player.
    const bool told_wins = told.weight > sensed.weight ||
                           (told.weight == sensed.weight && sensed.source != EventSource::sight);
    if (told.source == EventSource::takedown) {
        member.guard.shake();
    }
    const bool in_sight = member.sentry.regard(own.target()).look.visible();
    const HunterState state = member.guard.think(tick(), told_wins ? told : sensed,
                                                 in_sight ? target.target.square : no_square);
    member.run.cause = member.guard.cause();
    own.take_state(state, member.guard.pace(), member.run.cause == EventSource::sight,
                   target.presence);
    if (member.tuning->guard.pursuit == Pursuit::search_map && member.guard.lead_tick() == tick() &&
        (state == HunterState::searching || is_alarmed(state))) {
        search_map_.seed(member.guard.last_known(), tick(), *member.tuning);
    }
}

void Squad::announce(int hunter) {
    SquadMember& member = members_[hunter];
    const Hunter& own = (*hunters_)[hunter];
    const HunterState state = own.state();
    if (std::exchange(member.run.state_before, state) != state) {
        if (!member.is_leashed()) {
            recorder_->note_hunter(hunter, own.target(), event_of_entering(state),
                                   member.run.cause);
        }
        if (state == HunterState::alarm) {
            recorder_->note_detection(hunter);
        }
        bark(hunter);
    }
    if (own.change().chase_ended && member.tuning->guard.fires_flares &&
        last_seen_.square != no_square) {
        world_->light_flare(last_seen_.position, tick());
        recorder_->note_hunter(hunter, own.target(), EventKind::flare);
    }

    // A warning lasts until the alarm, or until the hunter has forgotten what caused it.
    const bool at_ease = state != HunterState::suspicious && state != HunterState::searching &&
                         member.sentry.regard(own.target()).level == 0;
    if (at_ease || is_alarmed(state)) {
        insights_[hunter].first_cue = 0;
    }
    int& ticks = member.run.ticks_towards_call;
    ticks = is_alarmed(state) ? ticks + (own.percept().sees ? 1 : 0) : 0;
    if (member.tuning->radio.range > 0 &&
        ticks >= tuning_->sim.ticks_at_least_one(member.tuning->radio.delay)) {
        ticks = 0;
        call_round(hunter);
    }
}

void Squad::bark(int hunter) {
    SquadMember& member = members_[hunter];
    const Hunter& own = (*hunters_)[hunter];
    const Roster* roster = tuning_->roster.get();
    const std::string_view archetype =
        member.archetype > 0 ? std::string_view(roster->archetypes[member.archetype - 1].name) : "";
    const int line = roster == nullptr
                         ? -1
                         : bark_for(*roster, name_in(hunter_state_names, own.state()),
                                    name_in(event_source_names, member.run.cause), archetype);
    if (line >= 0) {
        member.run.bark = line;
        member.run.barked_on = tick();
        recorder_->note_bark(hunter, member.run.cause, line);
        const bool warns =
            own.state() == HunterState::suspicious || own.state() == HunterState::searching;
        int& first_cue = insights_[hunter].first_cue;
        first_cue = warns && first_cue == 0 ? tick() : first_cue;
        return;
    }
    // The sting is a cue too, and so is the meter's for a hunter that it has made suspicious.
    const bool cued =
        is_alarmed(own.state()) || !is_on_duty(own.state()) ||
        (member.run.cause == EventSource::sight && member.sentry.regard(own.target()).cues > 0);
    if (!cued && !member.is_leashed()) {
        recorder_->note_hunter(hunter, own.target(), EventKind::uncommunicated, member.run.cause);
    }
}

void Squad::call_round(int caller) {
    const int player = (*hunters_)[caller].target();
    const Lead lead{Lead::Weight::firm, EventSource::radio, target_of(caller).target.square};
    recorder_->note_hunter(caller, player, EventKind::radio_call);
    HunterSet reached = only_hunter(caller);
    HunterSet speakers = reached;
    for (int hop = 0; hop < tuning_of(caller).radio.hops && speakers != 0; ++hop) {
        for_each_hunter_in(std::exchange(speakers, 0), [&](int speaker) {
            const double range = tuning_of(speaker).radio.range;
            for_each_hunter_in(
                neighbourhood_.near(places_[speaker], range) & ~reached, [&](int other) {
                    if (range == 0 || members_[other].is_camera() ||
                        !Range(range).covers(length_squared(places_[other] - places_[speaker]))) {
                        return;
                    }
                    reached |= only_hunter(other);
                    speakers |= only_hunter(other);
                    members_[other].run.caller = speaker;
                    members_[other].run.called_on = tick();
                    tell(other, lead);
                    recorder_->note_hunter(other, player, EventKind::radio_heard,
                                           EventSource::radio);
                });
        });
    }
}

void Squad::bring_reinforcements() {
    if (first_alarm_ == 0) {
        return;
    }
    const SquadTuning& squad = tuning_->squad;
    int waves = tick() - first_alarm_ >= tuning_->sim.ticks(squad.first_wave_delay) ? 1 : 0;
    waves = ticks_in_sight_ >= tuning_->sim.ticks(squad.full_wave_sight) ? 2 : waves;
    for (int hunter = 0; hunter < std::ssize(members_) && waves > 0; ++hunter) {
        if ((*hunters_)[hunter].state() == HunterState::away &&
            members_[hunter].post->wave <= waves) {
            put_on_duty(hunter);
            recorder_->note_hunter(hunter, 0, EventKind::reinforcement, EventSource::radio);
            if (last_seen_.square != no_square) {
                tell(hunter, {Lead::Weight::firm, EventSource::radio, last_seen_.square});
            }
        }
    }
}

bool Squad::is_using_search_map() const {
    return std::ranges::any_of(*hunters_, [&](const Hunter& hunter) {
        return hunter.state() == HunterState::searching &&
               members_[&hunter - hunters_->data()].tuning->guard.pursuit == Pursuit::search_map;
    });
}

void Squad::renew_search_map() {
    if (search_map_.possible().empty() ||
        tick() % tuning_->sim.ticks_at_least_one(search_map_seconds) != 0 ||
        !is_using_search_map()) {
        return;
    }
    search_map_.spread(tick());
    search_map_.clear_where([&](Square square) {
        const Target figure{
            .position = floor().centre(square), .square = square, .motion = Motion::walking};
        bool seen = false;
        for_each_hunter_in(neighbourhood_.near(figure.position, sight_reach_), [&](int hunter) {
            const Viewer& viewer = members_[hunter].sentry.viewer();
            seen = seen || viewer.square == square ||
                   look_at(*world_, tuning_of(hunter), viewer, figure).visible();
        });
        return seen;
    });
}

}  // namespace aislelab
