// Following a path.
#include <utility>

#include "simcore/bots/navigator.h"

namespace aislelab {

namespace {

/// Seconds by which it may get ahead of its timetable.
constexpr double most_earliness = 0.7;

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

void Navigator::steer(const Observation& now, Intent& intent) {
    pass_steps(now);
    const Floor& floor = *player_->floor;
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
    if (left.empty() || intent.interact || waits || (hold_before_ && *hold_before_ <= next_)) {
        const bool is_centred =
            length(floor.centre(now.square) - now.position) < 0.1 * floor.square_size();
        const auto& [upright, crouched, still] = threats_.at(now.square);
        const double time = now.time - threats_.begun();
        const ThreatMap::Slots soon = ThreatMap::slots(time, time + 1);
        intent.go =
            is_centred || (intent.interact && upright.risk(soon) == 0) ? no_square : now.square;
        intent.stance =
            crouched.risk(soon) < upright.risk(soon) || still.risk(soon) > 0 ? low : Stance::stand;
        intent.hide = !intent.interact && threats_.hides_in(now.square) &&
                      (is_centred || now.hidden || upright.risk(soon) > 0);
        intent.go = intent.hide ? no_square : intent.go;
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
    intent.stance = first.posture == Posture::low ? low : Stance::stand;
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
