// The poses that a threat map lists. threat_map_senses.cpp works a square out from them.
#include "simcore/bots/threat_map.h"

namespace aislelab {
namespace {

/// A pose is taken to start earlier and end later: by this many seconds, and by this share of the
/// time since the hunter was last seen.
constexpr double timing_margin = 0.4;
constexpr double timing_drift = 0.015;
/// Up to this many degrees of a pose's doubt are margin.
constexpr double angle_margin = 10;
/// Metres beyond a hunter's sight range at which its poses are left for later.
constexpr double furthest_pose = 40;
/// It keeps out of the reach and earshot of any pose with more than this chance.
constexpr double chance_worth_avoiding = 0.1;
/// Metres added to a reach, for rounding.
constexpr float reach_slack = 0.01F;

/// std::popcount is a call where the processor is not known to have the instruction.
int count_slots(ThreatMap::Slots slots) {
    slots -= (slots >> 1U) & 0x5555555555555555U;
    slots = (slots & 0x3333333333333333U) + ((slots >> 2U) & 0x3333333333333333U);
    return static_cast<int>(
        (((slots + (slots >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56U);
}

}  // namespace

float ThreatMap::Watch::total(double from, double until, float chance_taken) const {
    const int first = slot_at(from);
    const int last = slot_at(until);
    const Slots when = span(first, last);
    const auto seconds = static_cast<float>(until - from);
    if ((any() & when) == 0) {
        return constant_risk * seconds;
    }
    float sum = 0;
    float below = 0;
#pragma GCC unroll 5
    for (std::size_t level = 0; level < levels.size(); ++level) {
        sum += static_cast<float>(count_slots(at_least[level] & when)) * (levels[level] - below);
        below = levels[level];
    }
    below = 0;
    for (std::size_t level = 0; level < chances.size() && (may_be[level] & when) != 0; ++level) {
        sum += static_cast<float>(count_slots(may_be[level] & when)) * (chances[level] - below) *
               dwelling;
        below = chances[level];
    }
    return (constant_risk + sum / static_cast<float>(last - first + 1)) * seconds +
           std::max(0.0F, chance(when) - chance_taken);
}

ThreatMap::ThreatMap(const KnownLayout& known, const Mind& mind, SenseTables& tables,
                     const Surroundings& bare)
    : known_(&known),
      mind_(&mind),
      tables_(&tables),
      bare_(&bare),
      beats_(bare.floor().grid().size()),
      places_(beats_.size()) {
    for (std::size_t bearing = 0; bearing < directions_.size(); ++bearing) {
        directions_[bearing] = unit_at(static_cast<double>(bearing) * 360 / SenseTables::bearings);
    }
    const std::size_t hunters = bare.floor().grid().markers().hunters.size();
    watchers_.reserve(hunters);
    sources_.reserve(hunters * PoseWriter::most_poses);
    reaches_.reserve(sources_.capacity() / Reaches::size + 1);
    cells_.reserve(places_.size());
    squares_.reserve(places_.size());
}

void ThreatMap::begin(double time, Manner manner, double leeway) {
    for (const Square square : squares_) {
        places_[square] = 0;
    }
    squares_.clear();
    cells_.clear();
    watchers_.clear();
    sources_.clear();
    reaches_.clear();
    generation_ = tables_->generation();
    ++number_;
    has_beats_ = false;
    begun_ = time;
    manner_ = manner;
    leeway_ = leeway;
    changing_ = 0;
}

bool ThreatMap::hides_in(Square square) const {
    const Grid& grid = bare_->floor().grid();
    return mind_->lessons.hides > 0 && known_->world().tuning().hiding.enabled &&
           std::ranges::count(grid.parts().hiding_places, grid.coord(square), &Spot::at) > 0;
}

void ThreatMap::add_reach(const Source& source) {
    const Watcher& watcher = *source.watcher;
    const std::size_t index = sources_.size() % Reaches::size;
    if (index == 0) {
        // No source covers anything until it is listed.
        reaches_.emplace_back().near_squared.fill(-1);
    }
    const float range = (SenseTables::distances - 1) * std::max(1.0F, watcher.dark_range) /
                        watcher.distances_a_metre;
    const float furthest = source.margin + range + reach_slack;
    // The extra bearing is for the rounding of a square's own.
    const int spread = source.doubt + watcher.shape->widest + 1;
    const double cosine = spread < SenseTables::bearings / 2 ? directions_[spread].x : -2;
    const Vec2 centre = bare_->floor().centre(source.square);

    Reaches& reaches = reaches_.back();
    reaches.x[index] = static_cast<float>(centre.x);
    reaches.y[index] = static_cast<float>(centre.y);
    reaches.facing_x[index] = static_cast<float>(directions_[source.facing].x);
    reaches.facing_y[index] = static_cast<float>(directions_[source.facing].y);
    reaches.cosine[index] = static_cast<float>(cosine * std::abs(cosine));
    reaches.far_squared[index] = furthest * furthest;
    reaches.near_squared[index] = source.near_squared;
}

/// Joins it to an earlier source that differs only in its times.
void ThreatMap::list(const Watcher& watcher, const Pose& pose, Slots when) {
    const float nearby = std::max(watcher.earshot, watcher.brushing) + reach_slack;
    const Source source{
        .watcher = &watcher,
        .when = when,
        .square = pose.square,
        .facing = bearing_steps(turn_between(0, pose.facing) + 360) % SenseTables::bearings,
        .doubt = bearing_steps(mind_->lessons.knows_cones > 0
                                   ? pose.doubt - (1 - leeway_) * std::min(pose.doubt, angle_margin)
                                   : 180),
        .chance = static_cast<float>(pose.chance),
        .course_chance = static_cast<float>(pose.course_chance),
        .margin = watcher.margin + static_cast<float>(pose.slack),
        .near_squared = pose.expected || pose.chance * pose.course_chance > chance_worth_avoiding
                            ? nearby * nearby
                            : -1,
        .walks = pose.walks};
    for (auto other = sources_.rbegin(); other != sources_.rend() && other->watcher == &watcher;
         ++other) {
        if (other->square == source.square && other->facing == source.facing &&
            other->doubt == source.doubt && other->chance == source.chance &&
            other->course_chance == source.course_chance && other->margin == source.margin &&
            other->near_squared == source.near_squared && (other->when == 0) == (when == 0)) {
            other->when |= when;
            return;
        }
    }
    add_reach(source);
    sources_.push_back(source);
}

void ThreatMap::add(const Forecast& forecast, const HunterModel& model, Vec2 player) {
    const double reach = model.sight_range + furthest_pose;
    const double speed = model.values->player.sprint_speed + model.values->player.walk_speed;
    const Watcher* watcher = nullptr;
    for (const Pose& pose : forecast.poses()) {
        const double margin =
            leeway_ * (timing_margin + timing_drift * std::max(0.0, pose.from - forecast.dated()));
        const double from = pose.from - margin - begun_;
        const double until = pose.until + margin - begun_;
        // The player cannot be near it in time.
        const double within = std::min(reach, model.sight_range + 2 + speed / 2 * until);
        if (length_squared(bare_->floor().centre(pose.square) - player) > within * within ||
            (until != for_good && (until <= 0 || from >= longest_horizon))) {
            continue;
        }
        if (watcher == nullptr) {
            watcher = &watchers_.emplace_back(watcher_for(forecast, model));
        }
        if (until == for_good) {
            const Slots when = from <= 0 ? 0 : slots(from, until);
            changing_ |= when & (~when + 1);
            list(*watcher, pose, when);
        } else {
            const Slots when = slots(from, std::min(until, longest_horizon));
            changing_ |= when;
            list(*watcher, pose, when);
        }
    }
    if (!forecast.is_down() && !forecast.is_learnt()) {
        for (const Patrol::Visit& visit : forecast.patrol().visits()) {
            beats_[visit.square] = number_;
            has_beats_ = true;
        }
    }
}

}  // namespace aislelab
