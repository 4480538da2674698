#include "simcore/bots/path_search.h"

#include <functional>
#include <utility>

namespace aislelab {
namespace {

constexpr std::size_t most_labels = 32'768;
/// One expansion adds no more labels than this.
constexpr std::size_t most_offers = 80;
constexpr int most_labels_a_square = 24;
/// Of the later spells in which a neighbour is unwatched, it tries this many.
constexpr int most_spells = 3;

/// Seconds that a move must be able to save. It lies between the costs of one turn and of two, so
/// that rounding does not choose between ways of one length.
constexpr float least_gain = 0.015F;

/// The weight on the cost still to come. It grows by a factor each time that the search uses up its
/// breadth, so that it soon comes to an end.
constexpr float first_greed = 1.4F;
constexpr float greed_growth = 3;
constexpr int most_rounds = 8;

/// The slots that are clear and follow one that is not.
ThreatMap::Slots openings(ThreatMap::Slots watched) {
    return ~watched & (watched << 1U);
}

int index_in(std::uint64_t rank) {
    return static_cast<int>(rank & 0xffffffffU);
}

}  // namespace

PathSearch::PathSearch(const PlayerModel& player, const KnownLayout& known,
                       const ThreatMap& threats)
    : player_(&player), known_(&known), threats_(&threats), places_(player.floor->grid().size()) {
    nodes_.reserve(places_.size());
    labels_.reserve(most_labels);
    open_.reserve(most_labels);
}

/// Its estimate and then its index, in one number: floats that are not negative sort like their
/// bits.
std::uint64_t PathSearch::rank_of(int index) const {
    const float estimate = labels_[index].cost + greed_ * cost_left(labels_[index]);
    return (std::uint64_t{std::bit_cast<std::uint32_t>(estimate)} << 32U) + index;
}

void PathSearch::offer(const Label& label, int parent) {
    int count = 0;
    for (int* link = &label.node->latest; *link >= 0;) {
        Label& rival = labels_[*link];
        if (beats(rival, label)) {
            return;
        }
        if (beats(label, rival)) {
            rival.beaten = true;
            *link = rival.sibling;
        } else {
            count += rival.worked == label.worked ? 1 : 0;
            link = &rival.sibling;
        }
    }
    if (count >= most_labels_a_square) {
        return;
    }
    const int index = static_cast<int>(labels_.size());
    Label& kept = labels_.emplace_back(label);
    kept.parent = parent;
    kept.sibling = std::exchange(label.node->latest, index);
    open_.push_back(rank_of(index));
    std::ranges::push_heap(open_, std::greater());
}

/// Whether the move would be beaten even if it were free of risk.
bool PathSearch::is_pointless(const Label& from, const Move& move) const {
    const float seconds = step_metres_[move.step] * best_pace_;
    const float arrival = move.depart + seconds;
    const float cost = from.cost + seconds + (move.depart - from.time) * wait_cost_ + least_gain;
    const ThreatMap::Watch& still = move.next->in(Posture::still);
    const float wait_cost = wait_cost_ + still.constant_risk * risk_cost_;
    for (int index = move.next->latest; index >= 0; index = labels_[index].sibling) {
        const Label& other = labels_[index];
        const float wait = arrival - other.time;
        if (other.cost + std::max(0.0F, wait) * wait_cost <= cost && wait >= -0.1F &&
            other.worked == from.worked &&
            (wait < 0.1F || (still.any() & ThreatMap::slots(other.time, arrival)) == 0)) {
            return true;
        }
    }
    return false;
}

[[gnu::noinline, gnu::flatten]] void PathSearch::try_move(int index, const Move& move) {
    const Label& from = labels_[index];
    if (is_pointless(from, move)) {
        return;
    }
    const Label upright = moved(from, move, Posture::upright);
    offer(upright, index);
    if (upright.risk > 0 && threats_->manner().low != Stance::stand) {
        const Label low = moved(from, move, Posture::low);
        if (low.cost < upright.cost) {
            offer(low, index);
        }
    }
}

void PathSearch::expand(int index) {
    const Label& from = labels_[index];
    const Square square = from.node->square;
    if (square == journey_->errand.square && !from.worked) {
        offer(worked(from), index);
    }
    // Only where it already is does it think of sitting out a close watch.
    const auto& [upright, low, still] = *from.node->cell;
    const ThreatMap::Slots later = ~ThreatMap::Slots{1} << ThreatMap::slot_at(from.time);
    const ThreatMap::Slots found = index > 0 ? still.grave() & (later | later >> 1U) : 0;
    const ThreatMap::Slots stay = journey_->may_wait ? later & (found - 1) & ~found : 0;
    const Node* came_from = from.parent >= 0 ? labels_[from.parent].node : nullptr;

    for (unsigned open = known_->open_steps(square); open != 0; open &= open - 1) {
        const int step = std::countr_zero(open);
        Node& next = node_at(square + player_->step_offsets[step]);
        const auto& [next_upright, next_low, next_still] = *next.cell;
        const ThreatMap::Slots grave = upright.grave() | next_upright.grave();
        if (&next != came_from || next_still.any() != 0) {
            try_move(index, {&next, step, from.time});
        }
        ThreatMap::Slots starts =
            stay & (openings(upright.any() | next_upright.any()) | openings(grave) |
                    openings(low.grave() | next_low.grave()));
        for (int spell = 0; spell < most_spells && starts != 0; ++spell, starts &= starts - 1) {
            const double depart = (std::countr_zero(starts) + 0.01) * ThreatMap::slot_seconds;
            try_move(index, {&next, step, static_cast<float>(depart)});
        }
    }
}

void PathSearch::grow_greedier() {
    greed_ *= greed_growth;
    std::erase_if(open_, [&](std::uint64_t rank) { return labels_[index_in(rank)].beaten; });
    for (std::uint64_t& rank : open_) {
        rank = rank_of(index_in(rank));
    }
    std::ranges::make_heap(open_, std::greater());
}

void PathSearch::begin(const Label& first, float greed) {
    for (Node& node : nodes_) {
        node.latest = -1;
    }
    labels_.clear();
    open_.clear();
    greed_ = greed;
    offer(first, -1);
}

int PathSearch::take_best() {
    while (!open_.empty() && labels_.size() + most_offers <= most_labels) {
        std::ranges::pop_heap(open_, std::greater());
        const int index = index_in(open_.back());
        open_.pop_back();
        if (!labels_[index].beaten) {
            return index;
        }
    }
    return -1;
}

int PathSearch::search(float limit) {
    const auto has_hope = [&](std::uint64_t rank) {
        const Label& label = labels_[index_in(rank)];
        return label.cost + cost_left(label) < limit && !label.beaten;
    };
    for (int expanded = 1; expanded <= most_rounds * journey_->breadth; ++expanded) {
        if (expanded > 1 && !open_.empty() && std::ranges::none_of(open_, has_hope)) {
            return -1;
        }
        const int index = take_best();
        if (index < 0) {
            break;
        }
        if (is_end(labels_[index])) {
            return index;
        }
        expand(index);
        if (expanded % journey_->breadth == 0) {
            grow_greedier();
        }
    }
    const auto rank = [&](const Label& label) {
        return std::tuple(!label.worked, cost_left(label), label.cost);
    };
    return static_cast<int>(std::ranges::min_element(labels_, {}, rank) - labels_.begin());
}

std::pair<int, float> PathSearch::find_refuge(const Label& first) {
    begin(first, 0);
    std::pair<int, float> best{0, for_good};
    for (int left = 2 * journey_->breadth; left > 0; --left) {
        const int index = take_best();
        if (index < 0 || labels_[index].cost >= best.second) {
            break;
        }
        const Label& label = labels_[index];
        const float risk =
            label.node->in(Posture::still)
                .total(label.time, std::max(label.time, settled_), label.chance_taken);
        if (const float cost = label.cost + risk * risk_cost_;
            cost < best.second && !label.worked) {
            best = {index, cost};
        }
        expand(index);
    }
    const Label& label = labels_[best.first];
    return {best.first,
            best.second + std::max(0.0F, settled_ - label.time) * wait_cost_at(*label.node)};
}

float PathSearch::passing_risk(int end) const {
    const auto is_always_watched = [&](int index) {
        return labels_[index].node->in(Posture::upright).constant_risk > 0;
    };
    float risk = 0;
    for (int index = end; index > 0; index = labels_[index].parent) {
        risk += is_always_watched(index) || is_always_watched(labels_[index].parent)
                    ? 0
                    : labels_[index].risk;
    }
    return risk;
}

void PathSearch::write_path(int end, TimedPath& path) const {
    path.cost = labels_[end].cost + cost_left(labels_[end]);
    path.risk = 0;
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

void PathSearch::find(const Journey& journey, TimedPath& path, double limit) {
    const Label first = first_label(journey);
    int found = -1;
    if (known_->distance_to(journey.errand.square, journey.now->square) != Route().cost()) {
        begin(first, first_greed);
        // A dear path may yet lead it to a refuge that is cheaper.
        const bool may_take_refuge = journey.may_wait && journey.risk_accepted != for_good;
        found = search(static_cast<float>(may_take_refuge ? for_good : limit + least_gain));
    }
    if (found < 0) {
        path.steps.clear();
        path.cost = for_good;
        path.risk = 0;
        return;
    }
    write_path(found, path);
    const float risk = passing_risk(found);
    if (!journey.may_wait || risk <= journey.risk_accepted ||
        path.cost <= first.node->cost_left + (settled_ - first.time) * wait_cost_) {
        return;
    }
    const auto [refuge, cost] = find_refuge(first);
    const Label& label = labels_[refuge];
    if (cost + cost_left(label) >= path.cost - (path.risk - risk) * risk_cost_) {
        return;
    }
    for (Node& node : nodes_) {
        node.latest = -1;
    }
    open_.clear();
    greed_ = first_greed * greed_growth;
    const auto first_new = std::ssize(labels_);
    for (unsigned open = known_->open_steps(label.node->square); open != 0; open &= open - 1) {
        const int step = std::countr_zero(open);
        try_move(refuge, {&node_at(label.node->square + player_->step_offsets[step]), step,
                          std::max(label.time, settled_ + 0.01F)});
    }
    if (const int end = search();
        end >= first_new && labels_[end].cost + cost_left(labels_[end]) < path.cost) {
        write_path(end, path);
    }
}

}  // namespace aislelab
