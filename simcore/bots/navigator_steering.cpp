// Following a path.
#include <utility>

#include "simcore/bots/navigator.h"

namespace aislelab {

namespace {

/// Seconds by which it may get ahead of its timetable.
constexpr double most_earliness = 0.7;
/// Seconds that a look round a corner takes, and for which it holds good.
constexpr double peek_seconds = 0.5;
constexpr double peek_lifetime = 1.5;
/// It does not stop to look if the delay would add this many expected detections.
constexpr double risk_worth_a_peek = 0.1;
/// It stays low where that avoids this risk, for a look ahead of these seconds.
constexpr double risk_worth_staying_low = 0.3;
constexpr double seconds_to_next_look = 0.3;

}  // namespace

/// A diagonal step may pass through a square beside the path.
void Navigator::pass_steps(const Observation& now) {
    const std::span<const PathStep> left = steps();
    for (std::size_t index = 0; index < left.size() && !left[index].works; ++index) {
        if (index > 0 && left[index].square - left[index - 1].square != left[0].square - from_) {
            break;
        }
        if (left[index].square == now.square) {
            from_ = now.square;
            next_ += index + 1;
            break;
        }
    }
    adrift_ =
        adrift_ || (has_path() && (steps().empty() || !known_->world().terrain().are_adjacent(
                                                          now.square, steps().front().square)));
}

/// Whether the path would be no riskier for starting this much later.
bool Navigator::can_spare(const Observation& now, double seconds) const {
    const double time = now.time - threats_.begun();
    double extra = threats_.at(now.square, Posture::still).total(time, time + seconds);
    const double delay = now.time + seconds - steps().front().depart;
    for (const PathStep& step : steps()) {
        const ThreatMap::Watch& watch = threats_.at(step.square, step.posture);
        const double depart = step.depart - threats_.begun();
        const double arrive = step.arrive - threats_.begun();
        if (step.waits && &step != steps().data()) {
            break;
        }
        extra += watch.total(depart + delay, arrive + delay) - watch.total(depart, arrive);
    }
    return extra < risk_worth_a_peek;
}

void Navigator::choose_whether_to_peek(const Observation& now, bool is_startled) {
    is_peeking_ = is_peeking_ && !steps().empty() && (now.time < peeks_until_ || is_startled);
    if (!peeks_ || is_peeking_ || steps().empty() || steps().front().works || victim_ != nullptr) {
        return;
    }
    const PathStep& step = steps().front();
    const bool has_looked = peeked_before_ == step.square &&
                            (!step.waits || step.depart < peeks_until_ + peek_lifetime);
    if (has_looked || (step.waits && now.time < step.depart - 1.5 * peek_seconds)) {
        return;
    }
    peeked_before_ = step.square;
    peeks_until_ = now.time + peek_seconds;
    is_peeking_ = !known_->world().is_shut(step.square) &&
                  known_->is_blind(now.square, step.square) && can_spare(now, peek_seconds);
}

/// In the middle of its square, and low or hidden where that helps.
void Navigator::keep_still(const Observation& now, Intent& intent) const {
    const Floor& floor = *player_->floor;
    const Stance low = threats_.manner().low;
    const bool is_centred =
        length(floor.centre(now.square) - now.position) < 0.1 * floor.square_size();
    const auto& [upright, crouched, still] = threats_.at(now.square);
    const double time = now.time - threats_.begun();
    const ThreatMap::Slots soon = ThreatMap::slots(time, time + 1);
    intent.go = is_centred || (intent.interact && upright.risk(soon) == 0) ? no_square : now.square;
    intent.stance =
        crouched.risk(soon) < upright.risk(soon) || still.risk(soon) > 0 ? low : Stance::stand;
    intent.hide = !intent.interact && threats_.hides_in(now.square) &&
                  (is_centred || now.hidden || upright.risk(soon) > 0);
    intent.go = intent.hide ? no_square : intent.go;
}

void Navigator::steer(const Observation& now, Intent& intent, bool is_startled) {
    pass_steps(now);
    choose_whether_to_peek(now, is_startled);
    const std::span<const PathStep> left = steps();
    const Stance low = threats_.manner().low;
    intent.throw_at = std::exchange(throw_at_, std::nullopt);
    intent.gait = Gait::walk;
    intent.interact = !left.empty() && left.front().works && left.front().square == now.square;
    if (is_closing_in()) {
        intent.go = victim_->forecast().last_square();
        intent.stance = low;
        intent.take_down = true;
        return;
    }
    // A step starts from the centre of a square, which it is still short of on entering.
    const double lead = !left.empty() && left.front().waits ? 0.02 : most_earliness;
    const bool waits = !left.empty() && now.time < left.front().depart - lead;
    if (left.empty() || intent.interact || waits || is_peeking_ ||
        (hold_before_ && *hold_before_ <= next_)) {
        keep_still(now, intent);
        intent.hold = waits ? std::min(intent.hold, left.front().depart - lead + 0.02 - now.time)
                            : intent.hold;
        return;
    }
    // It aims at the end of the straight run that it is on.
    const PathStep& first = left.front();
    std::size_t last = 0;
    while (last + 1 < left.size() && hold_before_ != next_ + last + 1 && !left[last + 1].waits &&
           left[last + 1].posture == first.posture &&
           left[last + 1].square - left[last].square == first.square - now.square) {
        ++last;
    }
    intent.go = left[last].square;
    intent.gait = first.sprints ? Gait::sprint : Gait::walk;
    // It may enter a square before it is due, and must not get up there too soon.
    const auto& [upright, crouched, still] = threats_.at(now.square);
    const double time = now.time - threats_.begun();
    const ThreatMap::Slots soon = ThreatMap::slots(time, time + seconds_to_next_look);
    const bool stays_low = upright.risk(soon) > risk_worth_staying_low && crouched.risk(soon) == 0;
    intent.stance = first.posture == Posture::low || stays_low ? low : Stance::stand;
}

Plan Navigator::outline(const Observation& now, const Errand& errand) const {
    constexpr double metres_between_waypoints = 6;
    Plan plan{.errand = errand, .sprints = threats_.manner().gait == Gait::sprint};
    std::size_t count = 0;
    Square last = now.square;
    Square square = now.square;
    for (const PathStep& step : steps()) {
        if (step.works || count == plan.via.size()) {
            break;
        }
        if (step.waits && step.depart > now.time + 1) {
            plan.via[count] = square != last ? square : no_square;
            plan.waits = true;
            break;
        }
        square = step.square;
        if (length(player_->floor->centre(square) - player_->floor->centre(last)) >=
            metres_between_waypoints) {
            plan.via[count++] = last = square;
        }
    }
    return plan;
}

}  // namespace aislelab
