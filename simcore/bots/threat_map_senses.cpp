// What one pose of a hunter adds to a threat map.
#include "simcore/bots/threat_map.h"
#include "simcore/senses/awareness.h"

namespace aislelab {
namespace {

// Risks, in detections a second.
constexpr float risk_in_full_view = 3.3F;
constexpr double risk_of_footsteps = 3;
constexpr double risk_of_contact = 4;
constexpr double risk_of_brushing = 0.4;
/// Being seen from beyond the chase range is this share of the risk.
constexpr float share_beyond_chase_range = 0.3F;

/// It keeps this many metres beyond a hunter's sight, and this share of the range on top.
constexpr double range_margin = 0.3;
constexpr double share_of_range_in_hand = 0.06;
/// Metres that it keeps beyond a hunter's reach.
constexpr double elbow_room = 0.9;
/// A moving player passes up to this share of a square from its centre.
constexpr double corner_cut = 0.2;
/// A bot that cannot read a facing takes a hunter to see all round, to this share of its range.
constexpr double reach_without_cones = 0.5;

/// Calls `visit` for the sights within `spread` bearings of `facing`.
template <typename Visit>
void for_each_in_arc(std::span<const SenseTables::Sight> sights, int facing, int spread,
                     const Visit& visit) {
    constexpr int bearings = SenseTables::bearings;
    const int first = (facing - std::min(spread, bearings / 2) + bearings) % bearings;
    auto next = std::ranges::lower_bound(sights, first, {}, &SenseTables::Sight::bearing);
    for (std::size_t left = sights.size(); left > 0; --left, ++next) {
        next = next == sights.end() ? sights.begin() : next;
        const int apart = std::abs(next->bearing - facing);
        const int off = std::min(apart, bearings - apart);
        if (off > spread) {
            return;
        }
        visit(*next, off);
    }
}

}  // namespace

bool ThreatMap::is_shut_off(const Pose& pose, Square door) const {
    // A hunter beside a door may be about to open it.
    const Surroundings& world = known_->world();
    return world.is_shut(door) && !(pose.walks && world.terrain().are_adjacent(pose.square, door));
}

[[gnu::flatten]] void ThreatMap::add_sight(const Source& source) {
    const Pose& pose = *source.pose;
    const Tuning& own = *source.model->values;
    const SenseTables::Shape& shape = tables_->shape(source.kind);
    const bool knows_cones = mind_->lessons.knows_cones > 0;
    const auto narrow = [](double value) { return static_cast<float>(value); };

    const int facing = bearing_steps(turn_between(0, pose.facing) + 360) % SenseTables::bearings;
    const int doubt = bearing_steps(knows_cones ? pose.doubt : 180);
    const float distances_a_metre = narrow(shape.distances_a_metre / source.model->range_scale /
                                           (knows_cones ? 1 : reach_without_cones));
    const float margin =
        narrow(range_margin + share_of_range_in_hand * source.model->sight_range + pose.slack);
    const float chase_range = narrow(source.camera ? for_good : source.model->chase_range + margin);
    const float dark_range = narrow(std::max(own.vision.dark_range, 1e-6));
    const float shadow = narrow(own.fill.shadow);
    const float faintest = narrow(own.fill.faintest);
    const float stillness = narrow(own.fill.still);
    const float sprinting = narrow(manner_.gait == Gait::sprint ? own.fill.sprint : 1);
    const float chance = narrow(pose.chance);
    // Half aware, a hunter turns to look, and then the rest is quick.
    const float risk_for_rate =
        narrow((source.alertness == Alertness::unaware ? 1 : own.search.wary_rate) /
               std::max(half_aware * seconds_to_detect(own.awareness, 1), 1e-9));
    const Slots when = source.when;

    const auto add_square = [&](const SenseTables::Sight& sight, int off) {
        constexpr auto furthest = static_cast<float>(SenseTables::distances - 1);
        float distance = std::max(0.0F, sight.metres - margin) * distances_a_metre;
        if ((distance >= furthest && dark_range <= 1) ||
            (sight.door != no_square && is_shut_off(pose, sight.door))) {
            return;
        }
        Cell& cell = cell_for(sight.square);
        const float light = light_[places_[sight.square]];
        distance /= dark_range + (1 - dark_range) * light;
        if (distance >= furthest) {
            return;
        }
        const int bearing = std::max(0, off - doubt);
        const float lit = shadow + (1 - shadow) * light;
        const float moving = shape.moving[bearing][static_cast<int>(distance)] * lit;
        const float still = shape.still[bearing][static_cast<int>(distance)] * lit * stillness;
        const float share =
            sight.metres <= chase_range ? chance : chance * share_beyond_chase_range;
        const auto add_rate = [&](std::size_t posture, float rate) {
            if (rate > 0 && rate >= faintest) {
                cell[posture].add(when, share * std::min(rate * risk_for_rate, risk_in_full_view));
            }
        };
        add_rate(upright_index, moving * sight.upright * sprinting);
        add_rate(low_index, moving * sight.low);
        add_rate(still_index, still * std::min(sight.low, sight.upright));
    };
    for_each_in_arc(tables_->sights(*bare_, source.kind, own, pose.square, manner_.low), facing,
                    doubt + shape.widest, add_square);
}

void ThreatMap::add_hearing(const Source& source) {
    if (mind_->lessons.minds_noise == 0) {
        return;
    }
    const auto add_to = [&](std::size_t posture, Stance stance, bool sprint) {
        for (const Square square :
             tables_->earshot(*bare_, source.kind, *source.model->values, source.pose->square,
                              source.alertness, stance, sprint)) {
            cell_for(square)[posture].add(
                source.when, static_cast<float>(source.pose->chance * risk_of_footsteps));
        }
    };
    add_to(upright_index, Stance::stand, manner_.gait == Gait::sprint);
    add_to(low_index, manner_.low, false);
}

void ThreatMap::add_contact(const Source& source) {
    const Floor& floor = bare_->floor();
    const Square own = source.pose->square;
    const double touching = source.model->values->hunter.catch_radius + elbow_room;
    const double brushing = touching + corner_cut * floor.square_size();
    const auto reach = static_cast<int>(std::min(brushing / floor.square_size(), 64.0));
    floor.grid().for_each_near(own, reach, [&](Square square) {
        const double metres = length(floor.centre(square) - floor.centre(own));
        if (metres > brushing || !floor.grid().crosses(Mover::player, square) ||
            !floor.clear_line(own, square)) {
            return;
        }
        const auto risk = static_cast<float>(
            source.pose->chance * (metres <= touching ? risk_of_contact : risk_of_brushing));
        Cell& cell = cell_for(square);
        cell[upright_index].add(source.when, risk);
        cell[low_index].add(source.when, risk);
        cell[still_index].add(source.when, metres <= touching ? risk : 0);
    });
}

}  // namespace aislelab
