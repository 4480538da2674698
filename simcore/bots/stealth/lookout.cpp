#include "simcore/bots/stealth/lookout.h"

#include "simcore/senses/awareness.h"
#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

// Seconds.
constexpr double between_moments = 0.5;
constexpr double memory_of_a_walker = 8;
constexpr double memory_of_a_sentry = 30;
constexpr double longest_extrapolation = 7;
constexpr double beyond_guessing = 8;
constexpr double quickest_detection = 0.3;

constexpr std::size_t most_in_mind = 8;
/// Degrees by which a facing may be off, at first and for each second that passes.
constexpr double least_doubt = 10;
constexpr double doubt_a_second = 4;
/// The same for one that is searching, or has only paused.
constexpr double doubt_a_second_if_restless = 30;
/// Metres of elbow room that it keeps beyond the catch radius.
constexpr double elbow_room = 1.5;
constexpr double reach_of_a_search = 14;
// As detections a second.
constexpr double danger_of_a_noise = 1.5;
constexpr double danger_of_a_telling_sprint = 6;
constexpr double danger_of_a_search = 1;
constexpr double danger_of_contact = 4;
/// Being seen from beyond the chase range is this share of the danger.
constexpr double share_beyond_chase_range = 0.3;

bool stands_still(const Lookout::Memory& memory) {
    return length_squared(memory.seen.velocity) < 0.01;
}

}  // namespace

Lookout::Lookout(const Terrain& terrain, const Tuning& tuning, const Mind& mind,
                 const StealthTuning& lessons)
    : tuning_(&tuning),
      lessons_(&lessons),
      range_scale_(tuning.hunter.sight_range > 0
                       ? mind.beliefs.hunter.sight_range / tuning.hunter.sight_range
                       : 1),
      world_(terrain, tuning) {
    expected_.reserve(most_in_mind);
    // Cameras are part of the plan, which it knows.
    const Grid& grid = terrain.floor().grid();
    for (int id = 0; id < std::ssize(grid.markers().hunters) && lessons.knows_cones > 0; ++id) {
        if (const Post* post = grid.post(id); post != nullptr && post->camera && post->facing) {
            memories_[id] = {{.id = id,
                              .archetype = archetype_number(tuning, post),
                              .position = terrain.floor().centre(grid.square(post->at)),
                              .facing = unit_at(*post->facing),
                              .velocity = {},
                              .camera = true},
                             0};
        }
    }
}

double Lookout::confidence_in(const Memory& memory, double time) const {
    if (memory.seen_at < 0 || memory.seen.down) {
        return 0;
    }
    const bool stays =
        stands_still(memory) && !memory.patrols && tuning_->guard.pursuit != Pursuit::leash;
    const double age = (time - memory.seen_at) / (stays ? memory_of_a_sentry : memory_of_a_walker);
    return memory.seen.camera ? 1 : std::clamp(2 * (1 - age), 0.0, 1.0);
}

bool Lookout::update(const Observation& now) {
    bool surprise = false;
    for (const HunterInView& seen : now.stealth->hunters) {
        Memory& memory = memories_[seen.id];
        surprise = surprise || (confidence_in(memory, now.time) < 1 && !seen.down);
        memory.seen = seen;
        memory.seen_at = now.time;
        memory.patrols = memory.patrols || !stands_still(memory);
    }
    for (const Door& door : now.stealth->doors) {
        world_.set_shut(world_.floor().grid().square(door.at), door.shut);
    }
    world_.set_blackout(now.blackout);
    world_.set_glows(now.stealth->glows);
    return surprise;
}

void Lookout::foresee(const Observation& now) {
    const Floor& floor = world_.floor();
    const Range view(std::min(tuning_->player.view_range, now.blackout
                                                              ? tuning_->blackout.view_range
                                                              : tuning_->player.view_range));
    const double view_cosine = unit_at(tuning_->player.view_angle / 2).x;
    std::array<std::pair<double, int>, limits::hunters> nearest{};
    std::size_t count = 0;
    for (Memory& memory : memories_) {
        if (confidence_in(memory, now.time) == 0) {
            continue;
        }
        const Vec2 offset = memory.seen.position - now.position;
        const bool has_left = !memory.seen.camera && stands_still(memory) &&
                              memory.seen_at < now.time && view.covers(length_squared(offset)) &&
                              within_angle(now.facing, offset, view_cosine) &&
                              world_.clarity(now.square, floor.square_at(memory.seen.position)) > 0;
        if (has_left) {
            memory.seen_at = -1;
        } else {
            nearest[count++] = {length_squared(offset), memory.seen.id};
        }
    }
    std::ranges::sort(std::span(nearest).first(count));
    expected_.clear();
    for (const auto& entry : std::span(nearest).first(std::min(count, most_in_mind))) {
        expect(memories_[entry.second], now);
    }
}

/// It expects a hunter to walk on until something is in its way, and then to face anywhere.
void Lookout::expect(const Memory& memory, const Observation& now) {
    const Floor& floor = world_.floor();
    const Tuning& own = archetype_tuning(*tuning_, memory.seen.archetype);
    const double reach =
        std::max(furthest_sight(own) * range_scale_, own.noise.sprint * own.hearing.acuity);
    Expectation& hunter = expected_.emplace_back(Expectation{
        &memory, &own, confidence_in(memory, now.time), reach * reach, false, false, {}, {}});
    Viewer pose{.position = memory.seen.position,
                .square = floor.square_at(memory.seen.position),
                .facing = memory.seen.facing,
                .alertness = memory.seen.alertness,
                .range_scale = range_scale_ * (lessons_->knows_cones > 0 ? 1 : 0.5)};
    hunter.ignores_cover =
        glimpse_at(own, pose, pose.facing * (own.vision.blind_spot + 0.01), 1, true).zone ==
        Zone::trigger;
    const bool still = stands_still(memory);
    hunter.stays = still && !memory.patrols;
    const bool restless = memory.seen.alertness != Alertness::unaware || (still && memory.patrols);
    const double doubt_rate = restless ? doubt_a_second_if_restless : doubt_a_second;
    double walked = 0;
    double stopped = 0;
    for (int moment = 0; moment < moments; ++moment) {
        const double seconds = now.time - memory.seen_at + moment * between_moments;
        while (!still && walked + between_moments / 2 <= std::min(seconds, longest_extrapolation)) {
            const Vec2 next = pose.position + memory.seen.velocity * (between_moments / 2);
            const Square square = floor.open_square_at(Mover::hunter, next);
            walked += between_moments / 2;
            stopped += square == no_square ? between_moments / 2 : 0;
            pose.position = square != no_square ? next : pose.position;
            pose.square = square != no_square ? square : pose.square;
        }
        const double panning =
            std::min(own.guard.pan_angle, 2 * own.guard.pan_angle * seconds / own.guard.pan_time);
        const double drift = memory.seen.camera ? 0 : std::min(seconds, 5.0) * doubt_rate;
        const double doubt = least_doubt + drift + (still ? 0.6 * panning : 40 * stopped);
        hunter.poses[moment] = pose;
        hunter.doubts[moment] = unit_at(lessons_->knows_cones > 0 ? std::min(doubt, 180.0) : 180);
    }
}

double Lookout::danger_of_a_look(const Tuning& own, const Viewer& pose, const Target& self,
                                 bool camera) const {
    const Look look = look_at(world_, own, pose, self,
                              self.stance == Stance::stand ? Detail::simple : Detail::full);
    if (!look.visible()) {
        return 0;
    }
    const double unlearnt =
        lessons_->keeps_to_shadow > 0 ? 1 : part_way(own.fill.shadow, 1, look.light);
    // Half aware, a hunter turns to look, and then the rest is quick.
    const double takes = seconds_to_detect(own.awareness, look.rate) * unlearnt * half_aware;
    const bool chases =
        camera ||
        Range(own.hunter.chase_range).covers(length_squared(self.position - pose.position));
    return (chases ? 1 : share_beyond_chase_range) / std::max(takes, quickest_detection);
}

double Lookout::danger_from(const Expectation& hunter, const Target& self, double seconds) const {
    if (seconds > beyond_guessing && !hunter.stays) {
        return 0;
    }
    const int moment =
        std::min(static_cast<int>(std::floor(seconds / between_moments + 0.5)), moments - 1);
    const Vec2 offset = self.position - hunter.poses[moment].position;
    const double distance_squared = length_squared(offset);
    if (distance_squared > hunter.reach_squared) {
        return 0;
    }
    const Tuning& own = *hunter.tuning;
    const bool camera = hunter.memory->seen.camera;
    Viewer pose = hunter.poses[moment];
    double danger = !camera && Range(own.hunter.catch_radius + elbow_room).covers(distance_squared)
                        ? danger_of_contact
                        : 0;
    if (!camera && pose.alertness == Alertness::alerted) {
        // Cover is no good for long against a hunter who is coming to look behind it.
        danger +=
            danger_of_a_search * std::max(0.0, 1 - std::sqrt(distance_squared) / reach_of_a_search);
    }
    // It takes what blocks its own view for cover, though a ray may pass over a low fixture.
    if (hunter.ignores_cover || world_.floor().clear_line(pose.square, self.square)) {
        const Vec2 way = direction_of(offset, pose.facing);
        const Vec2 doubt = hunter.doubts[moment];
        pose.facing = dot(pose.facing, way) >= doubt.x
                          ? way
                          : rotated(pose.facing,
                                    {doubt.x, cross(pose.facing, way) >= 0 ? doubt.y : -doubt.y});
        danger += danger_of_a_look(own, pose, self, camera);
    }
    // Its steps fall all over a square, and not only at the centre.
    pose.position =
        pose.position + direction_of(offset, {}) *
                            std::min(std::sqrt(distance_squared), world_.floor().square_size() / 2);
    int tests = 0;
    if (!camera && lessons_->minds_noise > 0 && self.motion != Motion::standing &&
        hears_sound(world_, own, pose, self,
                    self.motion == Motion::sprinting ? Sound::sprint : Sound::walk, Detail::full,
                    tests)) {
        // A sprint is soon over, but a guard who hears it has still been told.
        const bool tells = self.motion == Motion::sprinting &&
                           own.guard.pursuit != Pursuit::leash &&
                           pose.alertness != Alertness::alerted;
        danger += tells ? danger_of_a_telling_sprint : danger_of_a_noise;
    }
    return danger * hunter.confidence;
}

[[gnu::flatten]] double Lookout::danger(Square square, double seconds, Stance stance,
                                        Motion motion) const {
    const Target self{world_.floor().centre(square), square, {1, 0}, stance, motion,
                      tuning_->stance.disguised};
    double danger = 0;
    for (const Expectation& hunter : expected_) {
        danger += danger_from(hunter, self, seconds);
    }
    return danger;
}

const Lookout::Memory* Lookout::worst_for(Square square, double seconds) const {
    const Target self{
        .position = world_.floor().centre(square), .square = square, .motion = Motion::walking};
    const Memory* worst = nullptr;
    double most = 0;
    for (const Expectation& hunter : expected_) {
        if (const double danger = danger_from(hunter, self, seconds); danger > most) {
            worst = hunter.memory;
            most = danger;
        }
    }
    return worst;
}

bool Lookout::would_draw(const Memory& hunter, Square square) const {
    const Expectation& expected = *std::ranges::find(expected_, &hunter, &Expectation::memory);
    const Viewer& pose = expected.poses[1];
    const Target decoy{
        .position = world_.floor().centre(square), .square = square, .motion = Motion::walking};
    int tests = 0;
    if (Range(tuning_->decoy.hit_radius + elbow_room)
            .covers(length_squared(decoy.position - pose.position))) {
        return false;
    }
    return tuning_->decoy.kind == DecoyKind::noise
               ? hears_sound(world_, *expected.tuning, pose, decoy, Sound::decoy, Detail::full,
                             tests)
               : look_at(world_, *expected.tuning, pose, decoy).visible();
}

const Lookout::Memory* Lookout::nearest_walker(const Observation& now) const {
    const auto found = std::ranges::find_if(expected_, [&](const Expectation& hunter) {
        return !hunter.memory->seen.camera && confidence_in(*hunter.memory, now.time) > 0;
    });
    return found == expected_.end() ? nullptr : found->memory;
}

}  // namespace aislelab
