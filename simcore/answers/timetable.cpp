#include "simcore/answers/timetable.h"

#include <bit>
#include <utility>

#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"

namespace aislelab {
namespace {

/// Footsteps are looked for up to this multiple of their radius in the open.
constexpr double furthest_snr_carry = 4;

/// Nothing that the player does further away than this is noticed.
double furthest_notice(const Tuning& own, bool sprints) {
    const double footsteps = std::max(sprints ? own.noise.sprint : 0, own.noise.walk);
    const double heard = std::max(footsteps, own.hearing.presence) * own.hearing.acuity *
                         own.hearing.unaware * std::max(1.0, own.hearing.off_screen) *
                         (own.hearing.model == HearingModel::snr ? furthest_snr_carry : 1);
    return std::max(heard, own.hunter.catch_radius);
}

/// What one hunter noticed at the last sample, which holds while nothing changes.
struct Noticed {
    Vec2 position{-1, -1};
    Vec2 facing;
    std::vector<std::pair<Square, unsigned>> squares;
};

}  // namespace

std::vector<Pace> paces_of(const Tuning& tuning) {
    const PlayerTuning& player = tuning.player;
    std::vector<Pace> paces;
    for (const Stance stance : {Stance::stand, Stance::crouch, Stance::prone}) {
        paces.push_back({stance, Gait::walk, player.walk_speed * tuning.stance.speed_of(stance)});
    }
    if (player.stamina >= tuning.shift.time_limit && player.sprint_speed > player.walk_speed) {
        paces.push_back({Stance::stand, Gait::sprint, player.sprint_speed});
    }
    return paces;
}

Timetable::Timetable(Simulation& night, const RunKey& key, double seconds,
                     std::vector<Noise> noises, bool doors_hide)
    : paces_(paces_of(night.tuning())),
      spells_(night.floor().grid().size() * layers()),
      noises_(std::move(noises)),
      noise_spells_(noises_.size()) {
    const Floor& floor = night.floor();
    const Grid& grid = floor.grid();
    std::vector<Noticed> last(night.hunters().size());
    int changed_on = -1;
    watch_patrols(night, key, seconds, [&](double time) {
        Surroundings world = night.game().world;
        for (const Door& door : grid.parts().doors) {
            world.set_shut(grid.square(door.at), doors_hide && world.is_shut(grid.square(door.at)));
        }
        const bool is_same_world =
            std::exchange(changed_on, night.game().settled_on) == night.game().settled_on &&
            world.glows().empty();
        // Half a sample each way, and a little over so that neighbours join.
        const Spell spell{time - 0.55 * patrol_sample_seconds, time + 0.55 * patrol_sample_seconds};
        for (const Hunter& hunter : night.hunters()) {
            if (!is_on_duty(hunter.state())) {
                continue;
            }
            const Viewer viewer = hunter.viewer();
            Noticed& known = last[hunter.index()];
            if (!is_same_world || known.position != viewer.position ||
                known.facing != viewer.facing) {
                known = {viewer.position, viewer.facing, noticed_by(world, hunter)};
            }
            for (const auto& [square, noticed_layers] : known.squares) {
                for (unsigned left = noticed_layers; left != 0; left &= left - 1) {
                    spells_[square * layers() + std::countr_zero(left)].add(spell);
                }
            }
            add_noises(world, hunter, spell);
        }
        return true;
    });
    for (const Spot& place : grid.parts().hiding_places) {
        if (night.tuning().hiding.enabled) {
            spells_[hiding_places_.emplace_back(grid.square(place.at)) * layers() + paces_.size()] =
                {};
        }
    }
}

std::vector<std::pair<Square, unsigned>> Timetable::noticed_by(const Surroundings& world,
                                                               const Hunter& hunter) const {
    const Floor& floor = world.floor();
    const Tuning& own = hunter.tuning();
    const Viewer viewer = hunter.viewer();
    const double close_range =
        hunter.is_camera() ? -1 : furthest_notice(own, paces_.back().gait == Gait::sprint);
    const double reach = std::max(furthest_sight(own), close_range);
    std::vector<std::pair<Square, unsigned>> squares;
    const auto consider = [&](Square square) {
        const Vec2 offset = floor.centre(square) - viewer.position;
        if (floor.grid().crosses(Mover::player, square) &&
            length_squared(offset) <= reach * reach) {
            const unsigned noticed =
                seen_layers(world, own, viewer, square) |
                (length(offset) <= close_range ? near_layers(world, own, viewer, square) : 0);
            if (noticed != 0) {
                squares.emplace_back(square, noticed);
            }
        }
    };
    floor.grid().for_each_near(
        viewer.square, static_cast<int>(std::min(reach / floor.square_size(), 1e4)) + 1, consider);
    return squares;
}

unsigned Timetable::seen_layers(const Surroundings& world, const Tuning& own, const Viewer& viewer,
                                Square square) const {
    const auto is_seen = [&](Stance stance, Motion motion) {
        return look_at(world, own, viewer,
                       {world.floor().centre(square),
                        square,
                        {1, 0},
                        stance,
                        motion,
                        own.stance.disguised})
            .visible();
    };
    const bool sprint_seen =
        paces_.back().gait == Gait::sprint && is_seen(Stance::stand, Motion::sprinting);
    unsigned seen = sprint_seen ? 1U << (paces_.size() - 1) : 0;
    // A lower stance shows no more than a higher one, and keeping still no more than moving.
    for (const Stance stance : {Stance::stand, Stance::crouch, Stance::prone}) {
        if (!is_seen(stance, Motion::walking)) {
            return seen;
        }
        seen |= 1U << static_cast<unsigned>(stance);
    }
    return seen | (is_seen(Stance::prone, Motion::standing) ? 1U << paces_.size() : 0);
}

unsigned Timetable::near_layers(const Surroundings& world, const Tuning& own, const Viewer& viewer,
                                Square square) const {
    const Vec2 centre = world.floor().centre(square);
    const auto is_heard = [&](Stance stance, Sound sound) {
        int tests = 0;
        return hears_sound(world, own, viewer,
                           {centre, square, direction_of(viewer.position - centre, {1, 0}), stance},
                           sound, Detail::full, tests);
    };
    if ((length(centre - viewer.position) <= own.hunter.catch_radius &&
         world.floor().clear_line(viewer.square, square)) ||
        (own.hearing.presence > 0 && is_heard(Stance::prone, Sound::presence))) {
        return (1U << layers()) - 1;
    }
    unsigned heard = 0;
    for (std::size_t pace = 0; pace < paces_.size(); ++pace) {
        const bool sprints = paces_[pace].gait == Gait::sprint;
        heard |=
            is_heard(paces_[pace].stance, sprints ? Sound::sprint : Sound::walk) ? 1U << pace : 0;
    }
    return heard;
}

void Timetable::add_noises(const Surroundings& world, const Hunter& hunter, Spell spell) {
    for (std::size_t index = 0; index < noises_.size() && !hunter.is_camera(); ++index) {
        const Noise& noise = noises_[index];
        if (noise.metres == 0) {
            continue;
        }
        Tuning own = hunter.tuning();
        own.noise.scanner = noise.metres;
        int tests = 0;
        if (hears_sound(world, own, hunter.viewer(),
                        {world.floor().centre(noise.square), noise.square}, Sound::scanner,
                        Detail::full, tests)) {
            noise_spells_[index].add(spell);
        }
    }
}

void Timetable::forbid(Square square, Spell spell) {
    for (std::size_t layer = 0; layer < layers(); ++layer) {
        spells_[square * layers() + layer].add(spell);
    }
}

Timetable Timetable::widened(double seconds) const {
    Timetable wider = *this;
    for (std::vector<Spells>* table : {&wider.spells_, &wider.noise_spells_}) {
        for (Spells& spells : *table) {
            spells = spells.widened(seconds);
        }
    }
    return wider;
}

}  // namespace aislelab
