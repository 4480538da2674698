#include "simcore/bots/threat_map.h"

#include "simcore/senses/awareness.h"

namespace aislelab {
namespace {

// Risks, in detections a second.
constexpr float risk_in_full_view = 3.3F;
constexpr double risk_of_footsteps = 3;
constexpr double risk_of_contact = 4;
constexpr double risk_of_brushing = 0.4;
/// Of waiting where a guard has been seen to walk, while its round is not known.
constexpr float risk_on_beat = 0.01F;
/// Being seen from beyond the chase range is this share of the risk.
constexpr float share_beyond_chase_range = 0.3F;

/// A pose is taken to start earlier and end later: by this many seconds, and by this share of the
/// time since the hunter was last seen.
constexpr double timing_margin = 0.25;
constexpr double timing_drift = 0.015;
/// Metres that it keeps beyond a hunter's sight, and beyond its reach.
constexpr double range_margin = 0.3;
constexpr double elbow_room = 0.9;
constexpr double share_of_range_in_hand = 0.06;
/// A moving player passes up to this share of a square from its centre.
constexpr double corner_cut = 0.2;
/// Metres beyond a hunter's sight range at which its poses are left for later.
constexpr double furthest_pose = 40;
/// A bot that cannot read a facing takes a hunter to see all round, to this share of its range.
constexpr double reach_without_cones = 0.5;

constexpr auto upright_index = static_cast<std::size_t>(Posture::upright);
constexpr auto low_index = static_cast<std::size_t>(Posture::low);
constexpr auto still_index = static_cast<std::size_t>(Posture::still);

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

double ThreatMap::Watch::total(double from, double until) const {
    const double seconds = until - from;
    const Slots when = slots(from, until);
    double sum = 0;
    float below = 0;
    for (std::size_t level = 0; level < levels.size() && (at_least[level] & when) != 0; ++level) {
        sum += std::popcount(at_least[level] & when) * (levels[level] - below);
        below = levels[level];
    }
    return (constant_risk + (sum > 0 ? sum / (slot_at(until) - slot_at(from) + 1) : 0)) * seconds;
}

void ThreatMap::Watch::add(Slots when, float risk) {
    if (when == 0) {
        constant_risk = std::max(constant_risk, risk);
        return;
    }
    // Levels are three half-octaves apart, and the top bits of a float count half-octaves.
    constexpr auto faintest = std::bit_cast<std::uint32_t>(0.03125F) >> 22U;
    const std::uint32_t half_octaves = std::bit_cast<std::uint32_t>(risk) >> 22U;
    if (half_octaves >= faintest) {
        at_least[std::min<std::size_t>((half_octaves - faintest) / 3, levels.size() - 1)] |= when;
    }
}

void ThreatMap::Watch::finish() {
    for (std::size_t level = levels.size() - 1; level > 0; --level) {
        at_least[level - 1] |= at_least[level];
    }
}

ThreatMap::ThreatMap(const KnownLayout& known, const Mind& mind, SenseTables& tables,
                     const Surroundings& bare)
    : known_(&known),
      mind_(&mind),
      tables_(&tables),
      bare_(&bare),
      places_(bare.floor().grid().size()) {
    cells_.reserve(places_.size() + 1);
    cells_.emplace_back();
    squares_.reserve(places_.size());
    light_.reserve(places_.size() + 1);
    listed_.reserve(PoseWriter::most_poses);
}

void ThreatMap::begin(double time, Manner manner) {
    for (const Square square : squares_) {
        places_[square] = 0;
    }
    squares_.clear();
    cells_.resize(1);
    light_.resize(1);
    begun_ = time;
    manner_ = manner;
    changing_ = 0;
}

[[gnu::noinline]] void ThreatMap::make_cell(Square square) {
    const Surroundings& world = known_->world();
    places_[square] = cells_.size();
    cells_.emplace_back();
    squares_.push_back(square);
    light_.push_back(static_cast<float>(mind_->lessons.keeps_to_shadow > 0
                                            ? world.light_at(world.floor().centre(square), square)
                                            : 1));
}

bool ThreatMap::hides_in(Square square) const {
    const Grid& grid = bare_->floor().grid();
    return mind_->lessons.hides > 0 && known_->world().tuning().hiding.enabled &&
           std::ranges::count(grid.parts().hiding_places, grid.coord(square), &Spot::at) > 0;
}

void ThreatMap::finish() {
    const Grid& grid = bare_->floor().grid();
    for (const Spot& place : grid.parts().hiding_places) {
        if (const Square square = grid.square(place.at); hides_in(square)) {
            cells_[places_[square]][still_index] = {};
        }
    }
    for (Cell& cell : cells_) {
        std::ranges::for_each(cell, &Watch::finish);
    }
}

void ThreatMap::list(const Pose& pose, Slots when) {
    for (auto& [other, slots] : listed_) {
        if (other->square == pose.square && other->facing == pose.facing &&
            other->doubt == pose.doubt && other->chance == pose.chance &&
            other->slack == pose.slack && other->expected == pose.expected &&
            (slots == 0) == (when == 0)) {
            slots |= when;
            return;
        }
    }
    listed_.emplace_back(&pose, when);
}

void ThreatMap::add(const Forecast& forecast, const HunterModel& model, Vec2 player) {
    const double reach = model.sight_range + furthest_pose;
    const double speed = model.values->player.sprint_speed + model.values->player.walk_speed;
    listed_.clear();
    for (const Pose& pose : forecast.poses()) {
        const double margin =
            timing_margin + timing_drift * std::max(0.0, pose.from - forecast.dated());
        const double from = pose.from - margin - begun_;
        const double until = pose.until + margin - begun_;
        // The player cannot be near it in time.
        const double within = std::min(reach, model.sight_range + 2 + speed / 2 * until);
        if (length_squared(bare_->floor().centre(pose.square) - player) > within * within) {
            continue;
        }
        if (until == for_good) {
            const Slots when = from <= 0 ? 0 : slots(from, until);
            changing_ |= when & (~when + 1);
            list(pose, when);
        } else if (until > 0 && from < longest_horizon) {
            const Slots when = slots(from, std::min(until, longest_horizon));
            changing_ |= when;
            list(pose, when);
        }
    }
    if (!forecast.is_down() && !forecast.is_learnt()) {
        // Where it has been seen to walk is no place to wait.
        for (const Patrol::Visit& visit : forecast.patrol().visits()) {
            cell_for(visit.square)[still_index].add(0, risk_on_beat);
        }
    }
    const int kind = listed_.empty() ? 0 : tables_->kind_of(model.senses_key, *model.values);
    for (const auto& [pose, when] : listed_) {
        const Source source{pose, &model, kind, forecast.alertness(begun_), forecast.is_camera(),
                            when};
        add_sight(source);
        if (!source.camera && pose->expected) {
            add_contact(source);
            add_hearing(source);
        }
    }
}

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

    constexpr double bearings_a_degree = SenseTables::bearings / 360.0;
    const int facing = static_cast<int>(turn_between(0, pose.facing) * bearings_a_degree +
                                        SenseTables::bearings + 0.5) %
                       SenseTables::bearings;
    const int doubt = static_cast<int>((knows_cones ? pose.doubt : 180) * bearings_a_degree + 0.5);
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
        if (dark_range != 1 && (distance /= dark_range + (1 - dark_range) * light) >= furthest) {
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
