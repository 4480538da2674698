// A hunter looks, listens and chooses whom to attend to.
#include "simcore/hunters/hunter.h"
#include "simcore/senses/earshot.h"

namespace aislelab {
namespace {

/// A player in less light than this is not in plain view.
constexpr double plain_light = 0.5;

/// How strongly a hunter senses a player, from 0 to 3.
int rank_of(const Contact& contact) {
    if (contact.look.visible()) {
        return contact.sees() ? 3 : 2;
    }
    return contact.heard != 0 ? 1 : 0;
}

}  // namespace

Viewer Hunter::viewer_on(int tick, Vec2 facing) const {
    return {.position = body_.position(),
            .square = body_.square(),
            .facing = facing,
            .alertness = alertness_on(tick),
            .in_combat = is_alarmed(state_),
            .turning = facing_.is_turning(),
            .listening = tick <= perception_.listening_until(),
            .keenness = guard() != nullptr ? guard()->keenness(tick) : 1};
}

[[gnu::noinline, gnu::flatten]] HunterChange Hunter::sense(std::span<Decoy> decoys) {
    const int tick = game_->tick;
    std::array<double, most_players> distances;
    double nearest = unlimited_slack;
    double nearest_detectable = unlimited_slack;
    lines_ = 0;
    for (const PlayerSlot& slot : game_->players) {
        const bool has_line = game_->floor->clear_line(body_.square(), slot.trail.known().square);
        lines_ |= has_line ? only_player(slot.index) : 0;
        offsets_[slot.index] = body_.position() - slot.trail.known().position;
        const double distance = distances[slot.index] = length(offsets_[slot.index]);
        nearest = slot.fate ? nearest : std::min(nearest, distance);
        nearest_detectable = slot.presence().detectable ? std::min(nearest_detectable, distance)
                                                        : nearest_detectable;
    }
    perception_.catch_up(tick - 1);
    perception_.begin(tick, viewer_on(tick, facing_.direction()), nearest_detectable,
                      game_->settled_on);
    double slack = unlimited_slack;
    for (const PlayerSlot& slot : game_->players) {
        perception_.sense(slot.index, slot.trail, distances[slot.index]);
        report_contact(slot.index);
        slack = std::min(slack, watch_for_miss(slot.index, distances[slot.index]));
    }

    if (const int chosen = in_team_ ? choose_target() : 0; chosen != target_) {
        if (rank_of(perception_.contact(chosen)) > 0) {
            game_->log->note_hunter(index_, chosen, EventKind::target_changed);
        }
        target_ = chosen;
        order_tick_ = 0;
        target_slot_ = &game_->players[chosen];
    }
    const Contact& now = contact();
    const HunterChange change{.newly_heard = now.heard & ~percept_.heard,
                              .sight_gained = now.sees() && !percept_.sees,
                              .sight_lost = !now.sees() && percept_.sees};
    percept_ = {length_squared(offsets_[target_]), now.heard, now.sees(), percept_.watched};
    if (now.heard != 0 && perception_.checks_now()) {
        perception_.listen_to(target_presence().position);
    }
    for (Decoy& decoy : decoys) {
        sense_decoy(decoy);
    }
    set_slack(nearest, slack);
    return change;
}

/// All that follows from its square and the players', besides its senses.
void Hunter::note_squares() {
    if (percept_.sees) {
        board_->sightings += target_presence().square != board_->last_seen.square ? 1 : 0;
        board_->last_seen = target_presence();
    }
    PlayerSet lines = 0;
    for (const PlayerSlot& slot : game_->players) {
        const bool has_line = game_->world.has_line(slot.square(), body_.square());
        lines |= slot.fate ? 0 : static_cast<PlayerSet>(has_line) << slot.index;
    }
    gaze_lines_ = game_->blackout ? 0 : lines;
}

int Hunter::choose_target() const {
    const TargetChoice choice = tuning_->team.target;
    int best = target_;
    std::pair<int, double> best_appeal{-1, 0};
    for (const PlayerSlot& slot : game_->players) {
        const Contact& contact = perception_.contact(slot.index);
        double appeal = slot.index == target_ ? boundary_slack : 0;
        if (choice == TargetChoice::closest) {
            appeal -= length_squared(offsets_[slot.index]);
        } else if (choice == TargetChoice::most_exposed) {
            appeal += contact.look.rate;
        }
        // A guard that senses nobody has no reason to change.
        if (rank_of(contact) == 0 && !is_leashed()) {
            appeal = slot.index == target_ ? 1 : 0;
        }
        if (slot.presence().detectable && std::pair(rank_of(contact), appeal) > best_appeal) {
            best = slot.index;
            best_appeal = {rank_of(contact), appeal};
        }
    }
    return best;
}

void Hunter::report_contact(int player) {
    const Contact& contact = perception_.contact(player);
    if (contact.glimpsed) {
        game_->log->note_sighting(contact.late_by);
        if (!contact.sees()) {
            game_->log->note_hunter(index_, player, EventKind::glimpsed, EventSource::sight);
        }
    }
    if (contact.cued) {
        game_->log->note_hunter(index_, player, EventKind::cue, EventSource::sight);
        first_cue_ = first_cue_ == 0 ? game_->tick : first_cue_;
    }
}

/// Reports a player who stays in plain view, near and ahead, with no reaction. Returns its slack.
double Hunter::watch_for_miss(int player, double distance) {
    const MeasureTuning& measure = tuning_->measure;
    const Viewer& viewer = perception_.viewer();
    const Trail& trail = game_->players[player].trail;
    const Presence& known = trail.known();
    const int ticks_before = std::exchange(ticks_missing_[player], 0);
    const bool reacts = perception_.contact(player).level >= half_aware || viewer.in_combat ||
                        state_ == HunterState::suspicious;
    if (reacts || (lines_ & only_player(player)) == 0 || known.stance != Stance::stand ||
        known.disguised || !trail.now.detectable) {
        return unlimited_slack;
    }
    if (!perception_.band(player).split(measure.miss_range, distance)) {
        return unlimited_slack;
    }
    const Vec2 offset = known.position - viewer.position;
    if (!within_angle(viewer.facing, offset, miss_bounds_.half_angle.x)) {
        // The millimetre is for rounding.
        return miss_bounds_.clearance(viewer.facing, offset, distance) - 1e-3;
    }
    if (game_->world.light_at(known.position, known.square) >= plain_light &&
        game_->world.is_plain_view(viewer.square, known.square)) {
        ticks_missing_[player] = ticks_before + 1;
        if (ticks_before + 1 == tuning_->sim.ticks_at_least_one(measure.miss_time)) {
            game_->log->note_hunter(index_, player, EventKind::missed);
        }
    }
    return 0;
}

[[gnu::noinline]] void Hunter::sense_decoy(Decoy& decoy) {
    const int tick = game_->tick;
    if (tick < decoy.lands_on || (decoy.fooled & only_hunter(index_)) != 0 || is_camera()) {
        return;
    }
    const DecoyTuning& tuning = game_->tuning.decoy;
    const Viewer& viewer = perception_.viewer();
    const Target figure{
        .position = game_->floor->centre(decoy.at), .square = decoy.at, .motion = Motion::walking};
    const bool landing = tick == decoy.lands_on;
    int tests = 0;
    if (landing &&
        Range(tuning.hit_radius).covers(length_squared(figure.position - viewer.position))) {
        game_->log->note_hunter(index_, target_, EventKind::hit, EventSource::decoy);
        tell({Lead::Weight::firm, EventSource::hit, decoy.from});
    } else if (tuning.kind == DecoyKind::noise && landing &&
               hears_sound(game_->world, *tuning_, viewer, figure, Sound::decoy, Detail::full,
                           tests)) {
        game_->log->note_hunter(index_, target_, EventKind::heard, EventSource::decoy);
        perception_.listen_to(figure.position);
        tell({Lead::Weight::hint, EventSource::decoy, decoy.at});
    } else if (tuning.kind == DecoyKind::position && perception_.checks_now() &&
               look_at(game_->world, *tuning_, viewer, figure).visible()) {
        game_->log->note_hunter(index_, target_, EventKind::glimpsed, EventSource::decoy);
        tell({Lead::Weight::firm, EventSource::decoy, decoy.at});
    } else {
        return;
    }
    decoy.fooled |= only_hunter(index_);
}

/// The lead that its own senses give it on this tick.
Lead Hunter::own_lead() const {
    const Square where = target_presence().square;
    const double apart = percept_.distance_squared;
    if (percept_.sees && (is_camera() || Range(tuning_->hunter.chase_range).covers(apart))) {
        return {Lead::Weight::confirmed, EventSource::sight, where};
    }
    if (percept_.heard != 0 && Range(tuning_->noise.chase_range).covers(apart)) {
        return {Lead::Weight::confirmed, source_of_first(percept_.heard), where};
    }
    const bool ears_win =
        tuning_->hearing.priority == SensePriority::sound && perception_.viewer().listening;
    if (contact().notices() && !ears_win) {
        return {percept_.sees ? Lead::Weight::firm : Lead::Weight::hint, EventSource::sight, where};
    }
    return percept_.heard != 0 ? Lead{Lead::Weight::hint, source_of_first(percept_.heard), where}
                               : Lead();
}

bool Hunter::has_eyes_on_target() const {
    return !is_camera() && is_on_duty(state_) &&
           (is_hunting(state_) ? is_leashed() || contact().look.visible() : contact().notices());
}

}  // namespace aislelab
