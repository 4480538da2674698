#include "simcore/bots/threat_map.h"

namespace aislelab {
namespace {

/// Of waiting where a guard has been seen to walk, while its round is not known.
constexpr float risk_on_beat = 0.01F;
/// A pose is taken to start earlier and end later: by this many seconds, and by this share of the
/// time since the hunter was last seen.
constexpr double timing_margin = 0.25;
constexpr double timing_drift = 0.015;
/// Metres beyond a hunter's sight range at which its poses are left for later.
constexpr double furthest_pose = 40;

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

}  // namespace aislelab
