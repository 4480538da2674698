#include "simcore/bots/path_search.h"

#include <functional>

namespace aislelab {
namespace {

constexpr std::size_t most_labels = 32'768;
/// One expansion adds no more labels than this.
constexpr std::size_t most_offers = 80;
constexpr int most_labels_a_square = 24;
/// Of the later spells in which a neighbour is unwatched, it tries this many.
constexpr int most_spells = 3;

/// The weight on the cost still to come. It grows by a factor each time that the search uses up its
/// breadth, so that it soon comes to an end.
constexpr double first_greed = 1.4;
constexpr double greed_growth = 3;
constexpr int most_rounds = 8;

/// The slots that are clear and follow one that is not.
ThreatMap::Slots openings(ThreatMap::Slots watched) {
    return ~watched & (watched << 1U);
}

}  // namespace

PathSearch::PathSearch(const PlayerModel& player, const KnownLayout& known,
                       const ThreatMap& threats)
    : player_(&player),
      known_(&known),
      threats_(&threats),
      latest_(player.floor->grid().size(), -1) {
    labels_.reserve(most_labels);
    open_.reserve(most_labels);
}

void PathSearch::offer(Label label, int parent) {
    int count = 0;
    for (int index = latest_[label.square]; index >= 0; index = labels_[index].sibling) {
        Label& rival = labels_[index];
        if (rival.beaten) {
            continue;
        }
        if (beats(rival, label)) {
            return;
        }
        rival.beaten = beats(label, rival);
        count += rival.beaten || rival.worked != label.worked ? 0 : 1;
    }
    if (count >= most_labels_a_square) {
        return;
    }
    label.parent = parent;
    label.sibling = std::exchange(latest_[label.square], static_cast<int>(labels_.size()));
    open_.emplace_back(static_cast<float>(label.cost + greed_ * cost_left(label)),
                       static_cast<int>(labels_.size()));
    std::ranges::push_heap(open_, std::greater());
    labels_.push_back(label);
}

/// Whether the step would be beaten even if it were free of risk.
bool PathSearch::is_pointless(const Label& from, int step, double depart) const {
    const double seconds = player_->step_metres[step] * best_pace_;
    const double arrival = depart + seconds;
    const double cost = from.cost + seconds + (depart - from.time) * journey_->wait_cost;
    const Square next = from.square + player_->step_offsets[step];
    const ThreatMap::Watch& still = threats_->at(next, Posture::still);
    for (int index = latest_[next]; index >= 0; index = labels_[index].sibling) {
        const Label& other = labels_[index];
        const double wait = std::max(0.0, arrival - other.time);
        if (other.worked == from.worked && other.time <= arrival + 0.1 &&
            other.cost + wait * (journey_->wait_cost + still.constant_risk * journey_->risk_cost) <=
                cost + 0.02 &&
            (wait < 0.1 || (still.any() & ThreatMap::slots(other.time, arrival)) == 0)) {
            return true;
        }
    }
    return false;
}

void PathSearch::try_step(int index, int step, double depart) {
    if (is_pointless(labels_[index], step, depart)) {
        return;
    }
    const Label upright = moved(labels_[index], step, Posture::upright, depart);
    offer(upright, index);
    if (upright.risk > 0 && threats_->manner().low != Stance::stand) {
        const Label low = moved(labels_[index], step, Posture::low, depart);
        if (low.cost < upright.cost) {
            offer(low, index);
        }
    }
}

void PathSearch::expand(int index) {
    const Label from = labels_[index];
    if (from.square == journey_->errand.square && !from.worked) {
        offer(worked(from), index);
    }
    // Only where it already is does it think of sitting out a close watch.
    const auto& [upright, low, still] = threats_->at(from.square);
    const ThreatMap::Slots later = ~ThreatMap::Slots{1} << ThreatMap::slot_at(from.time);
    const ThreatMap::Slots found = index > 0 ? still.grave() & (later | later >> 1U) : 0;
    const ThreatMap::Slots stay = journey_->may_wait ? later & (found - 1) & ~found : 0;
    const Square came_from = from.parent >= 0 ? labels_[from.parent].square : no_square;

    for (unsigned open = known_->open_steps(from.square); open != 0; open &= open - 1) {
        const int step = std::countr_zero(open);
        const Square next = from.square + player_->step_offsets[step];
        const auto& [next_upright, next_low, next_still] = threats_->at(next);
        const ThreatMap::Slots grave = upright.grave() | next_upright.grave();
        if (next != came_from || next_still.any() != 0) {
            try_step(index, step, from.time);
        }
        ThreatMap::Slots starts =
            stay & (openings(upright.any() | next_upright.any()) | openings(grave) |
                    openings(low.grave() | next_low.grave()));
        for (int spell = 0; spell < most_spells && starts != 0; ++spell, starts &= starts - 1) {
            try_step(index, step, (std::countr_zero(starts) + 0.01) * ThreatMap::slot_seconds);
        }
    }
}

void PathSearch::grow_greedier() {
    greed_ *= greed_growth;
    for (auto& [estimate, index] : open_) {
        estimate = static_cast<float>(labels_[index].cost + greed_ * cost_left(labels_[index]));
    }
    std::ranges::make_heap(open_, std::greater());
}

int PathSearch::search(const Label& first) {
    for (const Label& label : labels_) {
        latest_[label.square] = -1;
    }
    labels_.clear();
    open_.clear();
    greed_ = first_greed;
    offer(first, -1);
    for (int expanded = 0; !open_.empty() && expanded < most_rounds * journey_->breadth &&
                           labels_.size() + most_offers <= most_labels;) {
        std::ranges::pop_heap(open_, std::greater());
        const int index = open_.back().second;
        open_.pop_back();
        if (labels_[index].beaten) {
            continue;
        }
        if (is_end(labels_[index])) {
            return index;
        }
        expand(index);
        if (++expanded % journey_->breadth == 0) {
            grow_greedier();
        }
    }
    return -1;
}

void PathSearch::find(const Journey& journey, TimedPath& path) {
    const Label first = first_label(journey);
    path.steps.clear();
    path.cost = for_good;
    path.risk = 0;
    if (known_->distance(journey.errand.square, first.square) == Route().cost()) {
        return;
    }
    int end = search(first);
    if (end < 0) {
        const auto rank = [&](const Label& label) {
            return std::tuple(!label.worked, cost_left(label), label.cost);
        };
        end = static_cast<int>(std::ranges::min_element(labels_, {}, rank) - labels_.begin());
    }
    path.cost = labels_[end].cost + cost_left(labels_[end]);
    std::size_t count = 0;
    for (int index = end; index > 0; index = labels_[index].parent) {
        ++count;
    }
    path.steps.resize(std::min(count, most_steps));
    for (int index = end; index > 0; index = labels_[index].parent) {
        path.risk += labels_[index].risk;
        if (--count < most_steps) {
            path.steps[count] = step_of(labels_[index], labels_[labels_[index].parent]);
        }
    }
}

}  // namespace aislelab
