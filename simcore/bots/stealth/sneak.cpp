#include "simcore/bots/stealth/sneak.h"

#include "simcore/senses/angles.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

constexpr double seconds_between_looks = 0.2;
constexpr double seconds_backing_off = 2;
/// It shuts a door on a hunter that is this near to it, in metres.
constexpr double door_worry = 14;

StealthTuning draw_lessons(StealthTuning persona, Random random) {
    for (double* lesson : {&persona.knows_cones, &persona.crouches, &persona.keeps_to_shadow,
                           &persona.heeds_cues, &persona.minds_noise, &persona.waits_for_gaps,
                           &persona.throws_decoys, &persona.shuts_doors, &persona.takes_down}) {
        *lesson = random.chance(*lesson) ? 1 : 0;
    }
    return persona;
}

template <typename Holds>
bool holds_for_a_hunter(const Tuning& tuning, const Holds& holds) {
    return holds(tuning) || (tuning.roster && std::ranges::any_of(tuning.roster->archetypes, holds,
                                                                  &Archetype::tuning));
}

bool leaves_openings(const Tuning& own) {
    const VisionTuning& vision = own.vision;
    const bool sees_all_round =
        vision.shape == VisionShape::all_round || vision.shape == VisionShape::bubble;
    return !sees_all_round || vision.occlusion != Occlusion::grid || vision.dark_range < 1 ||
           own.awareness.model != AwarenessModel::instant ||
           own.hearing.model == HearingModel::snr || own.stance.low_noise < 1 ||
           own.hearing.speed_scaling || own.decoy.count > 0 || own.team.takedown_reach > 0;
}

}  // namespace

Sneak::Sneak(const Terrain& terrain, const Tuning& tuning, const Mind& mind, Random lessons,
             Random decisions)
    : tuning_(&tuning),
      mind_(&mind),
      lessons_(draw_lessons(tuning.stealth, lessons)),
      random_(decisions),
      lookout_(terrain, tuning, mind, lessons_),
      wayfinder_(terrain.floor()),
      among_guards_(holds_for_a_hunter(
          tuning, [](const Tuning& own) { return own.guard.pursuit != Pursuit::leash; })),
      has_openings_(among_guards_ || holds_for_a_hunter(tuning, leaves_openings) ||
                    !terrain.floor().grid().parts().empty()) {
    way_.reserve(terrain.floor().grid().size());
    blocked_way_.reserve(way_.capacity());
    share_.reserve(limits::items);
    share_left_.reserve(limits::items);
}

Observation Sneak::narrowed(const Observation& now) {
    Observation own = now;
    for (int item = now.player; !has_shared_ && item < std::ssize(now.list);
         item += tuning_->team.size) {
        share_.push_back(now.list[item]);
    }
    has_shared_ = true;
    share_left_.clear();
    std::ranges::copy_if(now.list, std::back_inserter(share_left_),
                         [&](Square item) { return std::ranges::count(share_, item) > 0; });
    own.list = share_left_.empty() ? now.list : share_left_;

    // In a chase, a guard who is only passing must not be taken for the one behind.
    if (among_guards_ && (now.panicking || now.sting) && own.hunter_seen &&
        !own.hunter_seen->hunting) {
        const auto& seen = now.stealth->hunters;
        const auto chaser = std::ranges::find(seen, true, &HunterInView::hunting);
        own.hunter_seen.reset();
        if (chaser != seen.end()) {
            own.hunter_seen = {chaser->position, true};
        }
    }
    return own;
}

double Sneak::reaction_time() {
    return draw_reaction_time(mind_->traits().reaction_time, random_);
}

void Sneak::note_surprises(const Observation& now) {
    const bool cued =
        now.stealth->cues > std::exchange(cues_, now.stealth->cues) && lessons_.heeds_cues > 0;
    if (lookout_.update(now) || cued) {
        next_thought_ = std::min(next_thought_, now.time + reaction_time());
    }
    if (cued) {
        backing_off_until_ = now.time + seconds_backing_off;
    }
    if (now.items_held != std::exchange(items_held_, now.items_held)) {
        held_up_ = 0;
    }
    if (now.square != footsteps_[0]) {
        std::ranges::rotate(footsteps_, footsteps_.end() - 1);
        footsteps_[0] = now.square;
    }
}

Intent Sneak::refine(const Observation& now, const Intent& usual, const Aims& purpose) {
    if (!has_openings_) {
        return usual;
    }
    note_surprises(now);
    Intent intent = usual;
    intent.shut = door_to_shut(now, purpose.chased);
    intent.take_down = lessons_.takes_down > 0;
    if (purpose.chased) {
        move_ = Move::usual;
        way_.clear();
        passed_ = 0;
        next_thought_ = 0;
        thought_at_ = now.time;
        return intent;
    }
    // A diagonal step may pass through a square beside the way.
    const auto reached = std::ranges::find(way(), now.square);
    passed_ += reached != way().end() ? reached - way().begin() + 1 : 0;
    const bool out_of_way = move_ == Move::follow && way().empty() && now.square != goal_;
    if (now.time >= next_thought_ || out_of_way || (among_guards_ && purpose.target != goal_)) {
        think(now, usual, purpose);
    }
    intent.stance = stance_;
    intent.throw_at = std::exchange(throw_at_, std::nullopt);
    if (move_ == Move::usual) {
        return intent;
    }
    intent.go = way().empty() ? no_square : way().front();
    intent.gait = gait_;
    intent.stance = must_duck(now) ? Stance::crouch : stance_;
    intent.interact = way().empty();
    intent.hold =
        std::clamp(next_thought_ - now.time, seconds_between_looks / 4, seconds_between_looks);
    if (among_guards_ || (now.stealth->cues > 0 && !now.hunter_seen)) {
        intent.look_at = glance(now);
    }
    return intent;
}

/// Whatever stance suits the whole way, it ducks for a step on which that halves the danger.
bool Sneak::must_duck(const Observation& now) const {
    if (lessons_.crouches == 0 || stance_ != Stance::stand || gait_ == Gait::sprint) {
        return false;
    }
    const auto danger = [&](Stance stance) {
        const Motion motion = way().empty() ? Motion::standing : Motion::walking;
        return lookout_.danger(now.square, now.time - thought_at_, stance, motion) +
               (way().empty()
                    ? 0
                    : lookout_.danger(way().front(), now.time - thought_at_, stance, motion));
    };
    const double standing = danger(Stance::stand);
    return standing > 0 && danger(Stance::crouch) <= standing / 2;
}

Square Sneak::door_to_shut(const Observation& now, bool chased) const {
    const Square door = footsteps_[1];
    const Surroundings& world = lookout_.world();
    if (lessons_.shuts_doors == 0 || door == no_square || world.terrain().at(door).door < 0 ||
        world.is_shut(door)) {
        return no_square;
    }
    const Lookout::Memory* hunter = lookout_.nearest_walker(now);
    if (chased || hunter == nullptr) {
        return chased ? door : no_square;
    }
    const Square there = floor().square_at(hunter->seen.position);
    const Route to_door = floor().route(Mover::hunter, there, door);
    const bool is_behind = to_door.cost() < floor().route(Mover::hunter, there, now.square).cost();
    return is_behind && floor().metres(to_door) <= door_worry ? door : no_square;
}

/// It looks at what it has heard, or waits on, and between times ahead and to each side in turn.
std::optional<Vec2> Sneak::glance(const Observation& now) {
    if (gait_ == Gait::sprint && !way().empty()) {
        return std::nullopt;
    }
    if (now.stealth->cues > 0) {
        return now.position + now.stealth->cue_from * 10;
    }
    const int turn = static_cast<int>(now.time / (2 * seconds_between_looks)) % 4;
    if (now.hunter_heard && turn % 2 == 0 && mind_->traits().looks_back) {
        return now.position + *now.hunter_heard * 10;
    }
    if (way().empty()) {
        const bool watches = blocker_at_ && (turn != 3 || !mind_->traits().looks_back);
        return watches ? *blocker_at_ : now.position + rotated(now.facing, unit_at(100)) * 10;
    }
    const Vec2 ahead = direction_of(
        floor().centre(way()[std::min<std::size_t>(1, way().size() - 1)]) - now.position,
        now.facing);
    const double degrees = std::array{0, 55, 0, -55}[turn];
    return now.position + rotated(ahead, unit_at(degrees)) * 10;
}

}  // namespace aislelab
