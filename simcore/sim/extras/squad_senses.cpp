// A squad's hunters look, listen and choose whom to attend to.
#include <limits>

#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"
#include "simcore/sim/extras/squad.h"

namespace aislelab {
namespace {

/// A player in less light than this is not in plain view.
constexpr double plain_light = 0.5;

/// How strongly a hunter senses a player, from 0 to 3.
int rank_of_regard(const Regard& regard) {
    if (regard.look.visible()) {
        return regard.sees() ? 3 : 2;
    }
    return regard.heard != 0 ? 1 : 0;
}

SightFactors factors_of_regard(const Regard& regard, int tick, const Tuning& own) {
    if (!regard.look.visible()) {
        return {};
    }
    const auto thousandths = [](double value) {
        return static_cast<std::int32_t>(std::lround(value * 1000));
    };
    const Look& look = regard.look;
    const int ticks_filling =
        own.awareness.model == AwarenessModel::instant ? 0 : tick - regard.filling_since + 1;
    return {look.zone,
            look.stance,
            thousandths(look.light),
            look.rays_clear,
            look.rays_cast,
            thousandths(std::min(look.rate, 1e6)),
            thousandths(regard.level),
            thousandths(ticks_filling * own.sim.tick_seconds())};
}

}  // namespace

Viewer Squad::viewer_of(int hunter) const {
    const Hunter& own = (*hunters_)[hunter];
    const Guard& guard = members_[hunter].guard;
    const HunterState state = own.state();
    Viewer viewer{.position = own.body().position(),
                  .square = own.body().square(),
                  .in_combat = is_alarmed(state),
                  .keenness = guard.keenness()};
    if (viewer.in_combat || state == HunterState::searching) {
        viewer.alertness = Alertness::alerted;
    } else if (state == HunterState::suspicious || state == HunterState::stalk || guard.is_wary()) {
        viewer.alertness = Alertness::agitated;
    }
    return viewer;
}

[[gnu::flatten]] void Squad::sense(int hunter) {
    Hunter& own = (*hunters_)[hunter];
    Sentry& sentry = members_[hunter].sentry;
    const auto distance_squared = [&](int player) {
        return length_squared(own.body().position() - trails_[player].known().target.position);
    };
    double nearest = std::numeric_limits<double>::max();
    for (const Seat& seat : *seats_) {
        nearest = can_sense(seat) ? std::min(nearest, distance_squared(seat.index)) : nearest;
    }
    sentry.begin_tick(tick(), viewer_of(hunter), nearest);
    for (const Seat& seat : *seats_) {
        if (can_sense(seat)) {
            sentry.regard_player(seat.index, trails_[seat.index],
                                 (in_reach_[seat.index] & only_hunter(hunter)) != 0);
            record_regard(hunter, seat.index);
            watch_for_miss(hunter, seat.index);
        }
    }

    const int target = choose_target(hunter);
    const Regard& regard = sentry.regard(target);
    insights_[hunter].factors = factors_of_regard(regard, tick(), tuning_of(hunter));
    if (target != own.target() && rank_of_regard(regard) > 0) {
        recorder_->note_hunter(hunter, target, EventKind::target_changed);
    }
    own.perceive({distance_squared(target), regard.heard, regard.sees(), is_watched(hunter)},
                 target);
    if (regard.heard != 0 && sentry.checks_now()) {
        sentry.listen_to(target_of(hunter).target.position);
    }
    if (regard.sees()) {
        const Target& seen = target_of(hunter).target;
        tolls_ += seen.square != last_seen_.square ? 1 : 0;
        last_seen_ = seen;
    }
    sense_decoys(hunter);
}

int Squad::choose_target(int hunter) const {
    if (seats_->size() == 1) {
        return 0;
    }
    const Hunter& own = (*hunters_)[hunter];
    const TargetChoice choice = tuning_->team.target;
    int best = own.target();
    std::pair<int, double> best_appeal{-1, 0};
    for (const Seat& seat : *seats_) {
        const Regard& regard = members_[hunter].sentry.regard(seat.index);
        double appeal = seat.index == own.target() ? boundary_slack : 0;
        if (choice == TargetChoice::closest) {
            appeal -=
                length_squared(own.body().position() - trails_[seat.index].known().target.position);
        } else if (choice == TargetChoice::most_exposed) {
            appeal += regard.look.rate;
        }
        // A guard that senses nobody has no reason to change.
        if (rank_of_regard(regard) == 0 && !members_[hunter].is_leashed()) {
            appeal = seat.index == own.target() ? 1 : 0;
        }
        if (can_sense(seat) && std::pair(rank_of_regard(regard), appeal) > best_appeal) {
            best = seat.index;
            best_appeal = {rank_of_regard(regard), appeal};
        }
    }
    return best;
}

bool Squad::is_watched(int hunter) const {
    const Hunter& own = (*hunters_)[hunter];
    return std::ranges::any_of(*seats_, [&](const Seat& seat) {
        return !seat.fate && own.senses().is_watched(floor(), own.body(), seat.presence) &&
               world_->shut_doors_between(seat.presence.square, own.body().square()) == 0;
    });
}

void Squad::record_regard(int hunter, int player) {
    const Regard& regard = members_[hunter].sentry.regard(player);
    if (!regard.glimpsed && !regard.cued) {
        return;
    }
    Insight& insight = insights_[hunter];
    insight.factors = factors_of_regard(regard, tick(), tuning_of(hunter));
    if (regard.glimpsed) {
        recorder_->note_sighting(regard.late_by);
        if (!regard.sees()) {
            recorder_->note_hunter(hunter, player, EventKind::glimpsed, EventSource::sight);
        }
    }
    if (regard.cued) {
        recorder_->note_hunter(hunter, player, EventKind::cue, EventSource::sight);
        insight.first_cue = insight.first_cue == 0 ? tick() : insight.first_cue;
    }
}

void Squad::watch_for_miss(int hunter, int player) {
    SquadMember& member = members_[hunter];
    const MeasureTuning& measure = tuning_->measure;
    const Viewer& viewer = member.sentry.viewer();
    const Target& target = trails_[player].known().target;
    const Vec2 offset = target.position - viewer.position;
    const HunterState state = (*hunters_)[hunter].state();
    const bool reacts = member.sentry.regard(player).level >= half_aware || viewer.in_combat ||
                        state == HunterState::suspicious;
    const bool missing = Range(measure.miss_range).covers(length_squared(offset)) && !reacts &&
                         target.stance == Stance::stand && !target.disguised &&
                         floor().clear_line(viewer.square, target.square) &&
                         within_angle(viewer.facing, offset, unit_at(measure.miss_angle / 2).x) &&
                         world_->light_at(target.position, target.square) >= plain_light &&
                         world_->is_plain_view(viewer.square, target.square);
    int& ticks = member.run.ticks_missing[player];
    ticks = missing ? ticks + 1 : 0;
    if (missing && ticks == tuning_->sim.ticks_at_least_one(measure.miss_time)) {
        recorder_->note_hunter(hunter, player, EventKind::missed);
    }
}

void Squad::sense_decoys(int hunter) {
    SquadMember& member = members_[hunter];
    const Viewer& viewer = member.sentry.viewer();
    const int player = (*hunters_)[hunter].target();
    for (Decoy& decoy : decoys_) {
        if (tick() < decoy.lands_on || (decoy.fooled & only_hunter(hunter)) != 0 ||
            member.is_camera()) {
            continue;
        }
        const Target figure{
            .position = floor().centre(decoy.at), .square = decoy.at, .motion = Motion::walking};
        const bool landing = tick() == decoy.lands_on;
        int tests = 0;
        if (landing && Range(tuning_->decoy.hit_radius)
                           .covers(length_squared(figure.position - viewer.position))) {
            recorder_->note_hunter(hunter, player, EventKind::hit, EventSource::decoy);
            tell(hunter, {Lead::Weight::firm, EventSource::hit, decoy.from});
        } else if (tuning_->decoy.kind == DecoyKind::noise && landing &&
                   hears_sound(*world_, *member.tuning, viewer, figure, Sound::decoy, Detail::full,
                               tests)) {
            recorder_->note_hunter(hunter, player, EventKind::heard, EventSource::decoy);
            member.sentry.listen_to(figure.position);
            tell(hunter, {Lead::Weight::hint, EventSource::decoy, decoy.at});
        } else if (tuning_->decoy.kind == DecoyKind::position && member.sentry.checks_now() &&
                   look_at(*world_, *member.tuning, viewer, figure).visible()) {
            recorder_->note_hunter(hunter, player, EventKind::glimpsed, EventSource::decoy);
            tell(hunter, {Lead::Weight::firm, EventSource::decoy, decoy.at});
        } else {
            continue;
        }
        decoy.fooled |= only_hunter(hunter);
    }
}

}  // namespace aislelab
