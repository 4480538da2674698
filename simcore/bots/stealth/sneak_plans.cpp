// How a sneaking bot chooses between going on, waiting, hiding and making an opening.
#include "simcore/bots/stealth/sneak.h"
#include "simcore/senses/angles.h"

namespace aislelab {
namespace {

// In expected detections.
constexpr double negligible_trouble = 0.2;
/// A lower stance is slower, and must spare it this much.
constexpr double trouble_worth_stooping = 0.08;

/// On a large plan it finds only this much of its way at a time.
constexpr std::int32_t longest_way = 60 * straight_cost;
/// In squares of route, for a square in full light.
constexpr double toll_of_light = 0.6;
/// The share of its impatience that is left after each step nearer than it has been.
constexpr double relief_of_progress = 0.85;
// Seconds.
constexpr double wait_before_meddling = 2;
constexpr double between_throws = 8;
constexpr int decoy_search_reach = 4;     // squares
constexpr double furthest_takedown = 10;  // metres

}  // namespace

void Sneak::find_way(const Observation& now, Square goal) {
    const Surroundings& world = lookout_.world();
    const double speed = std::max(tuning_->player.walk_speed, 0.1);
    const double seconds_a_cost = floor().square_size() / speed / straight_cost;
    const bool shuns_light = lessons_.keeps_to_shadow > 0 && world.terrain().has_shadows();
    const double weight = lessons_.exposure_weight / (1 + impatience() * impatience());
    const auto toll = [&](Square square, std::int32_t length) {
        return weight * lookout_.danger(square, length * seconds_a_cost, Stance::stand,
                                        Motion::walking) +
               (shuns_light ? toll_of_light * world.light_at(floor().centre(square), square) : 0);
    };
    const std::span<const Square> found =
        wayfinder_.find(Mover::player, now.square, goal, longest_way, toll);
    way_.assign(found.begin(), found.end());
}

void Sneak::take_shortest_way(Square from, Square goal) {
    way_.clear();
    for (Route route = floor().route(Mover::player, from, goal); route.has_step();
         route = floor().route(Mover::player, from, goal)) {
        from = way_.emplace_back(floor().grid().neighbour(from, route.step()));
    }
}

/// Of going this way and then staying for a while, as far as it can foresee.
double Sneak::trouble_of(Square from, std::span<const Square> way, Stance stance, Gait gait,
                         double stays) const {
    const PlayerTuning& player = tuning_->player;
    const bool sprints = gait == Gait::sprint;
    const double speed = std::max(
        sprints ? player.sprint_speed : player.walk_speed * tuning_->stance.speed_of(stance), 0.1);
    // A slow stance is judged over the same ground as a walk.
    const double metres_foreseen = mind_->traits().foresight * player.walk_speed;
    double trouble = 0;
    double metres = 0;
    for (const Square square : way) {
        const double stride = length(floor().centre(square) - floor().centre(from));
        metres += stride;
        if (metres > metres_foreseen + stride) {
            return trouble;
        }
        trouble += lookout_.danger(square, metres / speed, stance,
                                   sprints ? Motion::sprinting : Motion::walking) *
                   stride / speed;
        from = square;
    }
    for (int second = 0; second < std::min(stays, mind_->traits().foresight); ++second) {
        trouble += lookout_.danger(from, metres / speed + second + 0.5, stance, Motion::standing);
    }
    return trouble;
}

Sneak::Prospect Sneak::prospect_of(Square from, std::span<const Square> way, double stays) const {
    Prospect best{trouble_of(from, way, Stance::stand, Gait::walk, stays)};
    for (const Stance stance : {Stance::crouch, Stance::prone}) {
        if (lessons_.crouches > 0 && best.trouble > trouble_worth_stooping) {
            const double trouble = trouble_of(from, way, stance, Gait::walk, stays);
            best =
                trouble + trouble_worth_stooping < best.trouble ? Prospect{trouble, stance} : best;
        }
    }
    return best;
}

double Sneak::take_cover(const Observation& now) {
    const double stays = mind_->traits().foresight;
    Square best = now.square;
    Prospect least = prospect_of(now.square, {}, stays);
    const auto consider = [&](Square square) {
        if (square == no_square || least.trouble <= negligible_trouble / 2) {
            return;
        }
        take_shortest_way(now.square, square);
        const Prospect prospect = prospect_of(now.square, way_, stays);
        if (prospect.trouble + trouble_worth_stooping < least.trouble && !way_.empty()) {
            best = square;
            least = prospect;
        }
    };
    std::ranges::for_each(footsteps_, consider);
    const std::span<const Square> near = floor().landmarks().waypoints_near(now.square);
    std::ranges::for_each(
        near.first(std::min<std::size_t>(near.size(), mind_->traits().routes_imagined)), consider);
    take_shortest_way(now.square, best);
    stance_ = least.stance;
    return least.trouble;
}

bool Sneak::keeps_creeping(const Observation& now) {
    if (victim_ == nullptr) {
        return false;
    }
    const HunterInView& hunter = victim_->seen;
    const Square there = floor().square_at(hunter.position);
    const Vec2 offset = now.position - hunter.position;
    if (hunter.down || hunter.alertness != Alertness::unaware || now.time - victim_->seen_at > 1 ||
        within_angle(hunter.facing, offset, -0.3) || length(offset) > furthest_takedown ||
        length(hunter.velocity) > 0 || !floor().clear_line(now.square, there)) {
        victim_ = nullptr;
        return false;
    }
    take_shortest_way(now.square, there);
    stance_ = Stance::crouch;
    move_ = Move::follow;
    return true;
}

void Sneak::deal_with_blocker(const Observation& now, const Lookout::Memory& blocker) {
    const HunterInView& hunter = blocker.seen;
    blocker_at_ = hunter.position;
    if (hunter.camera || hunter.alertness == Alertness::alerted ||
        held_up_ < wait_before_meddling) {
        return;
    }
    const Square there = floor().square_at(hunter.position);
    const bool can_take_down =
        lessons_.takes_down > 0 && tuning_->team.takedown_reach > tuning_->hunter.catch_radius;
    victim_ = can_take_down ? &blocker : nullptr;
    if (keeps_creeping(now)) {
        return;
    }
    if (lessons_.throws_decoys == 0 || now.stealth->decoys == 0 || now.time < next_throw_) {
        return;
    }
    // The further from its way the hunter is drawn, the better.
    double most_room = floor().square_size();
    floor().grid().for_each_near(there, decoy_search_reach, [&](Square square) {
        const Vec2 aim = floor().centre(square);
        double room = length(aim - now.position);
        for (const Square ahead : blocked_way_) {
            room = std::min(room, length(aim - floor().centre(ahead)));
        }
        if (room > most_room && floor().grid().crosses(Mover::hunter, square) &&
            lookout_.would_draw(blocker, square) &&
            lookout_.world().landing_of_throw(now.position, aim) == square) {
            most_room = room;
            throw_at_ = aim;
        }
    });
    next_throw_ = now.time + (throw_at_ ? between_throws : wait_before_meddling);
}

/// When it will be noticed anyway and a sprint shortens that, or ambient noise covers the sound.
bool Sneak::may_sprint(const Observation& now, double trouble_walking) const {
    if (!mind_->traits().can_sprint || now.winded || way_.empty()) {
        return false;
    }
    const NoiseTuning& noise = tuning_->noise;
    const HearingTuning& hearing = tuning_->hearing;
    const double louder = noise.sprint > noise.walk && noise.walk > 0
                              ? hearing.falloff * portable_log2(noise.sprint / noise.walk)
                              : 0;
    const auto covers = [&](Square square) {
        return lookout_.world().terrain().ambient(square, hearing) >= hearing.ambient + louder;
    };
    const bool covered = lessons_.minds_noise > 0 && hearing.model == HearingModel::snr &&
                         covers(now.square) && covers(way_.front()) &&
                         now.stamina > tuning_->player.stamina / 2;
    if (mind_->traits().sprints_to_shop || (covered && trouble_walking == 0)) {
        return true;
    }
    return trouble_walking > negligible_trouble &&
           trouble_of(now.square, way_, Stance::stand, Gait::sprint, 0) <
               0.8 * trouble_of(now.square, way_, stance_, Gait::walk, 0);
}

/// It is held up for as long as it gets no nearer to its goal than it has been.
void Sneak::note_progress(const Observation& now, Square goal) {
    const std::int32_t left =
        goal != no_square ? floor().route(Mover::player, now.square, goal).cost() : 0;
    const bool is_new_goal = std::exchange(goal_, goal) != goal;
    if (is_new_goal || left < least_left_) {
        held_up_ *= is_new_goal ? 1 : relief_of_progress;
        least_left_ = left;
    } else {
        held_up_ += now.time - thought_at_;
    }
}

void Sneak::think(const Observation& now, const Intent& usual, const Aims& purpose) {
    const BotTuning& traits = mind_->traits();
    note_progress(now, among_guards_ ? purpose.target : purpose.errand);
    thought_at_ = now.time;
    next_thought_ = now.time + traits.rethink_time;
    lookout_.foresee(now);
    passed_ = 0;
    gait_ = Gait::walk;
    blocker_at_.reset();
    if (keeps_creeping(now)) {
        return;
    }
    find_way(now, goal_ != no_square ? goal_ : now.square);
    const bool arrives = goal_ == purpose.errand && (way_.empty() || way_.back() == goal_);
    const Prospect going = prospect_of(now.square, way_, arrives ? now.work_left : 0);
    stance_ = going.stance;

    // The longer it is held up, the more it will risk.
    const bool backs_off = now.time < backing_off_until_ && impatience() < 2;
    const bool goes = going.trouble <= negligible_trouble + 2 * impatience() * impatience();
    if (!backs_off && !among_guards_) {
        add_to_usual_play(now, usual, going.trouble);
        return;
    }
    move_ = Move::follow;
    if (backs_off || (!goes && lessons_.waits_for_gaps > 0)) {
        hold_back(now, going, backs_off);
    }
    if (move_ == Move::follow && may_sprint(now, going.trouble)) {
        gait_ = Gait::sprint;
        stance_ = Stance::stand;
    }
}

void Sneak::hold_back(const Observation& now, const Prospect& going, bool backs_off) {
    blocked_way_ = way_;
    const Lookout::Memory* blocker = first_blocker(now);
    const double trouble = take_cover(now);
    if (backs_off && way_.empty() && now.stealth->cues > 0) {
        // It is being watched from where it did not expect, so it goes back the way it came.
        const auto oldest = std::ranges::find(footsteps_, no_square) - 1;
        take_shortest_way(now.square, *oldest);
        stance_ = Stance::stand;
    } else if (trouble >= going.trouble && going.trouble > 0) {
        way_ = blocked_way_;
        stance_ = going.stance;
        return;
    }
    move_ = Move::wait;
    if (blocker != nullptr && way_.empty()) {
        deal_with_blocker(now, *blocker);
    }
}

const Lookout::Memory* Sneak::first_blocker(const Observation& now) const {
    const double seconds_a_step = floor().square_size() / std::max(tuning_->player.walk_speed, 0.1);
    const Lookout::Memory* blocker = lookout_.worst_for(now.square, 0);
    for (std::size_t step = 0; step < blocked_way_.size() && blocker == nullptr; ++step) {
        blocker =
            lookout_.worst_for(blocked_way_[step], static_cast<double>(step + 1) * seconds_a_step);
    }
    return blocker;
}

/// Against a hunter on a leash: it takes a way that it expects to be unseen, and otherwise plays as
/// usual, but in the best stance.
void Sneak::add_to_usual_play(const Observation& now, const Intent& usual, double trouble) {
    const bool sees_a_way = lookout_.expects_anyone() || lookout_.world().terrain().has_shadows();
    if (sees_a_way && trouble <= negligible_trouble / 2 && !way_.empty() &&
        (lessons_.knows_cones > 0 || lessons_.keeps_to_shadow > 0) && !now.panicking) {
        move_ = Move::follow;
        gait_ = may_sprint(now, trouble) ? Gait::sprint : Gait::walk;
        return;
    }
    move_ = Move::usual;
    blocked_way_ = way_;
    take_shortest_way(now.square, usual.go != no_square ? usual.go : now.square);
    stance_ = prospect_of(now.square, way_, way_.empty() ? 2 : 0).stance;
    way_.clear();
    if (const Lookout::Memory* blocker = first_blocker(now);
        blocker != nullptr && usual.go == no_square) {
        deal_with_blocker(now, *blocker);
        move_ = way_.empty() ? Move::usual : Move::follow;
    }
}

}  // namespace aislelab
