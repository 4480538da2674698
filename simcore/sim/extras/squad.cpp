#include "simcore/sim/extras/squad.h"

#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"
#include "simcore/tuning/roster.h"

namespace aislelab {

Squad::Squad(Surroundings& world, Recorder& recorder, std::vector<Hunter>& hunters,
             std::vector<Seat>& seats)
    : world_(&world),
      tuning_(&world.tuning()),
      recorder_(&recorder),
      hunters_(&hunters),
      seats_(&seats),
      search_map_(floor()),
      wayfinder_(floor()),
      neighbourhood_(floor(), tuning_->squad.grid_cell),
      insights_(floor().grid().markers().hunters.size()),
      places_(insights_.size()),
      view_cosine_(unit_at(tuning_->player.view_angle / 2).x) {
    int ticks_back = 0;
    for (int hunter = 0; hunter < std::ssize(insights_); ++hunter) {
        const Post* post = floor().grid().post(hunter);
        const int archetype = archetype_number(*tuning_, post);
        const Tuning& own = archetype_tuning(*tuning_, archetype);
        members_.push_back({&own, post, archetype,
                            Sentry(world, own, hunter, post != nullptr && post->camera),
                            Guard(floor(), own, post, search_map_)});
        sight_reach_ = std::max(sight_reach_, furthest_sight(own));
        reach_ = std::max({reach_, sight_reach_, furthest_hearing(own)});
        ticks_back = std::max(ticks_back, Sentry::longest_interval(own));
    }
    trails_.assign(tuning_->team.size, Trail(*tuning_, ticks_back));
    decoys_.reserve(static_cast<std::size_t>(tuning_->team.size) * tuning_->decoy.count);
}

void Squad::start(const RunKey& key) {
    search_map_.reset();
    decoys_.clear();
    std::ranges::fill(insights_, Insight());
    last_seen_ = {};
    tolls_ = 0;
    first_alarm_ = 0;
    ticks_in_sight_ = 0;
    for (const Seat& seat : *seats_) {
        trails_[seat.index].reset(footprint_of(seat));
    }
    for (int hunter = 0; hunter < std::ssize(members_); ++hunter) {
        SquadMember& member = members_[hunter];
        const Body& body = (*hunters_)[hunter].body();
        const bool has_facing = member.post != nullptr && member.post->facing;
        member.run = {};
        member.run.rest =
            has_facing
                ? unit_at(*member.post->facing)
                : direction_of(seats_->front().player.body().position() - body.position(), {1, 0});
        member.run.post_facing = member.run.rest;
        member.sentry.start({body.position(), body.square(), member.run.rest});
        member.guard.start(body.square(), key.stream(Purpose::guard, hunter));
        (*hunters_)[hunter].reset_state(HunterState::away);
        (*hunters_)[hunter].set_catches(!member.is_camera());
        if (member.post == nullptr || member.post->wave == 0) {
            put_on_duty(hunter);
        }
    }
}

void Squad::put_on_duty(int hunter) {
    SquadMember& member = members_[hunter];
    member.run.state_before = member.is_leashed() ? HunterState::patrol : HunterState::unaware;
    (*hunters_)[hunter].reset_state(member.run.state_before);
}

Footprint Squad::footprint_of(const Seat& seat) const {
    const Body& body = seat.player.body();
    const bool armed = seat.intent.weapon_out || tick() < seat.armed_until;
    Footprint footprint{seat.presence,
                        {body.position(), body.square(), seat.player.facing(), seat.intent.stance,
                         seat.motion, tuning_->stance.disguised && !armed}};
    footprint.presence.position = body.position();
    footprint.presence.square = body.square();
    return footprint;
}

bool Squad::can_sense(const Seat& seat) const {
    return !seat.fate && tick() >= seat.hidden_until &&
           (seat.index == 0 || !tuning_->team.hidden_companions);
}

void Squad::begin_tick() {
    neighbourhood_.clear();
    for (int hunter = 0; hunter < std::ssize(members_); ++hunter) {
        places_[hunter] = (*hunters_)[hunter].body().position();
        if (is_on_duty((*hunters_)[hunter].state())) {
            neighbourhood_.add(hunter, places_[hunter]);
        }
    }
    for (const Seat& seat : *seats_) {
        Trail& trail = trails_[seat.index];
        trail.add(footprint_of(seat));
        in_reach_[seat.index] = neighbourhood_.near(trail.known().target.position, reach_);
    }
}

unsigned Squad::catches(int hunter) const {
    const Range reach(tuning_of(hunter).hunter.catch_radius);
    const Body& body = (*hunters_)[hunter].body();
    unsigned caught = 0;
    for (const Seat& seat : *seats_) {
        const Target& target = trails_[seat.index].known().target;
        if (reach.covers(length_squared(body.position() - target.position)) && can_sense(seat) &&
            (*hunters_)[hunter].can_catch() &&
            world_->shut_doors_between(body.square(), target.square) == 0) {
            caught |= 1U << static_cast<unsigned>(seat.index);
        }
    }
    return caught;
}

void Squad::end_tick() {
    bool alarmed = false;
    bool in_sight = false;
    for (const Hunter& hunter : *hunters_) {
        alarmed = alarmed || is_alarmed(hunter.state());
        in_sight = in_sight || (is_alarmed(hunter.state()) && hunter.percept().sees);
    }
    if (alarmed) {
        recorder_->note_alarm_on();
        first_alarm_ = first_alarm_ == 0 ? tick() : first_alarm_;
    }
    ticks_in_sight_ += in_sight ? 1 : 0;
    std::erase_if(decoys_, [&](const Decoy& decoy) { return decoy.gone_after < tick(); });
    bring_reinforcements();
    renew_search_map();
}

bool Squad::take_down(const Seat& seat) {
    const Body& player = seat.player.body();
    const auto victim = std::ranges::find_if(*hunters_, [&](const Hunter& hunter) {
        const Vec2 offset = player.position() - hunter.body().position();
        return hunter.can_catch() && !is_hunting(hunter.state()) &&
               Range(tuning_->team.takedown_reach).covers(length_squared(offset)) &&
               dot(members_[&hunter - hunters_->data()].sentry.viewer().facing, offset) < 0 &&
               world_->clarity(player.square(), hunter.body().square()) > 0;
    });
    if (victim == hunters_->end()) {
        return false;
    }
    const int index = static_cast<int>(victim - hunters_->begin());
    victim->reset_state(HunterState::down);
    recorder_->note_hunter(index, seat.index, EventKind::takedown);
    members_[index].run.cause = EventSource::takedown;
    bark(index);
    for (int hunter = 0; hunter < std::ssize(members_); ++hunter) {
        const Vec2 offset = (*hunters_)[hunter].body().position() - victim->body().position();
        if ((*hunters_)[hunter].can_catch() &&
            Range(tuning_of(hunter).search.takedown_range).covers(length_squared(offset))) {
            tell(hunter, {Lead::Weight::firm, EventSource::takedown, victim->body().square()});
        }
    }
    return true;
}

void Squad::forget(const Seat& seat) {
    trails_[seat.index].reset(footprint_of(seat));
    for (int hunter = 0; hunter < std::ssize(members_); ++hunter) {
        members_[hunter].sentry.forget(seat.index);
        const Hunter& own = (*hunters_)[hunter];
        const bool called_off = is_hunting(own.state())
                                    ? !recorder_->has_chase_open(hunter)
                                    : is_alarmed(own.state()) && own.target() == seat.index;
        if (called_off) {
            members_[hunter].guard.stand_down();
            put_on_duty(hunter);
        }
    }
}

std::int64_t Squad::sense_tests() const {
    std::int64_t tests = 0;
    for (const SquadMember& member : members_) {
        tests += member.sentry.tests();
    }
    return tests;
}

}  // namespace aislelab
