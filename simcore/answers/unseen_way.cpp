#include "simcore/answers/unseen_way.h"

#include <bit>
#include <queue>
#include <unordered_map>

namespace aislelab {
namespace {

constexpr std::size_t most_arrivals = 3'000'000;

class UnseenWayFinder {
public:
    UnseenWayFinder(const Simulation& night, const Timetable& timetable, const Quest& quest)
        : night_(&night), floor_(&night.floor()), timetable_(&timetable), quest_(&quest) {
        for (const Pace& pace : timetable.paces()) {
            top_speed_ = std::max(top_speed_, pace.speed);
        }
        for (const double factor : quest.speed_factors) {
            top_speed_ *= std::max(1.0, factor);
        }
    }

    WaySearch search() {
        if (timetable_->still(quest_->start).first_clear(0, 0) == 0 && top_speed_ > 0) {
            offer({.leg = {quest_->start, {}, {}}});
        }
        while (!open_.empty() && arrivals_.size() < most_arrivals) {
            const int index = open_.top().second;
            open_.pop();
            const Arrival arrival = arrivals_[index];
            if (earliest_.at(state_of(arrival)) < arrival.leg.time.until) {
                continue;
            }
            if (has_won(arrival)) {
                return {way_to(index)};
            }
            try_work(arrival, index);
            for (unsigned open = floor_->grid().open_steps(Mover::player, arrival.leg.square);
                 open != 0; open &= open - 1) {
                for (std::size_t pace = 0; pace < timetable_->paces().size(); ++pace) {
                    try_step(arrival, index, std::countr_zero(open), pace);
                }
            }
        }
        return {{}, !open_.empty()};
    }

private:
    struct Arrival {
        WayLeg leg;
        std::uint64_t done = 0;
        int parent = -1;
    };
    /// The tasks done; and the square, with the index of its spell of safety.
    using State = std::pair<std::uint64_t, std::uint64_t>;
    struct StateHash {
        std::size_t operator()(const State& state) const {
            return mix_bits(state.first * golden_gamma + state.second);
        }
    };

    [[nodiscard]] State state_of(const Arrival& arrival) const {
        const Square square = arrival.leg.square;
        return {arrival.done, static_cast<std::uint64_t>(square) << 32U |
                                  timetable_->still(square).next(arrival.leg.time.until)};
    }

    /// Until then the player can stay where they are.
    [[nodiscard]] double safe_until(const Arrival& arrival) const {
        const Spells& still = timetable_->still(arrival.leg.square);
        const std::size_t next = still.next(arrival.leg.time.until);
        return next < still.all().size() ? still.all()[next].from : quest_->time_limit;
    }

    [[nodiscard]] bool has_won(const Arrival& arrival) const {
        return (quest_->required & ~arrival.done) == 0 &&
               (quest_->exits.empty() || std::ranges::count(quest_->exits, arrival.leg.square) > 0);
    }

    [[nodiscard]] double seconds_between(Square from, Square goal) const {
        return floor_->metres(floor_->route(Mover::player, from, goal)) / top_speed_;
    }

    [[nodiscard]] double seconds_to_leave(Square from) const {
        double least = quest_->exits.empty() ? 0 : Spells::never;
        for (const Square exit : quest_->exits) {
            least = std::min(least, seconds_between(from, exit));
        }
        return least;
    }

    /// No more than the time still needed: that of the worst task left, and then of leaving.
    [[nodiscard]] double seconds_left(const Arrival& arrival) const {
        double most = seconds_to_leave(arrival.leg.square);
        for (std::uint64_t left = quest_->required & ~arrival.done; left != 0; left &= left - 1) {
            double least = Spells::never;
            for (const Workplace& place : quest_->workplaces) {
                if (place.task == std::countr_zero(left)) {
                    least = std::min(least, seconds_between(arrival.leg.square, place.square) +
                                                seconds_to_leave(place.square));
                }
            }
            most = std::max(most, least);
        }
        return most;
    }

    void offer(const Arrival& arrival) {
        const double time = arrival.leg.time.until;
        const auto [known, is_new] = earliest_.try_emplace(state_of(arrival), time);
        if (!is_new && known->second <= time + boundary_slack) {
            return;
        }
        known->second = time;
        if (const double end = time + seconds_left(arrival); end <= quest_->time_limit) {
            open_.emplace(end, static_cast<int>(arrivals_.size()));
            arrivals_.push_back(arrival);
        }
    }

    void try_work(const Arrival& from, int index) {
        for (std::size_t noise = 0; noise < quest_->workplaces.size(); ++noise) {
            const Workplace& place = quest_->workplaces[noise];
            const std::uint64_t task = std::uint64_t{1} << static_cast<unsigned>(place.task);
            if (place.square != from.leg.square || (from.done & task) != 0 ||
                (place.after & ~from.done) != 0) {
                continue;
            }
            const double start =
                timetable_->working(noise).first_clear(from.leg.time.until, place.seconds);
            if (start + place.seconds <= safe_until(from)) {
                offer(
                    {{place.square, {start, start + place.seconds}, {}}, from.done | task, index});
            }
        }
    }

    /// The player is in the old square for the first half of a step, and in the new for the second.
    void try_step(const Arrival& from, int index, int step, std::size_t pace) {
        double speed = timetable_->paces()[pace].speed;
        for (std::uint64_t done = from.done; done != 0; done &= done - 1) {
            speed *= quest_->speed_factors[std::countr_zero(done)];
        }
        const Square next = floor_->grid().neighbour(from.leg.square, step);
        if (speed <= 0 || is_barred(from, step)) {
            return;
        }
        const double half = floor_->metres({step_cost(step), 0}) / speed / 2;
        const double first_part = half + seconds_at_door(next);
        const Spells& here = timetable_->moving(from.leg.square, pace);
        const Spells& there = timetable_->moving(next, pace);
        const Spells& still = timetable_->still(next);
        const double latest = safe_until(from);
        for (double start = from.leg.time.until; start <= latest;) {
            const double crossing =
                there.first_clear(here.first_clear(start, first_part) + first_part, half);
            if (crossing > start + first_part + boundary_slack) {
                start = crossing - first_part;
                continue;
            }
            offer({{next, {start, crossing + half}, pace}, from.done, index});
            // Any later arrival in the same spell of safety is no better.
            const std::size_t spell = still.next(crossing + half);
            if (spell == still.all().size()) {
                break;
            }
            start = std::max(start + patrol_sample_seconds, still.all()[spell].until - first_part);
        }
    }

    /// By a door whose key the player lacks. A diagonal step brushes the squares on either side.
    [[nodiscard]] bool is_barred(const Arrival& from, int step) const {
        const Grid& grid = floor_->grid();
        const auto leads_to = [&](int way, Square door) {
            return grid.neighbour(from.leg.square, way) == door;
        };
        return std::ranges::any_of(quest_->locks, [&](const auto& lock) {
            return (from.done & lock.second) == 0 &&
                   (leads_to(step, lock.first) ||
                    (is_diagonal(step) &&
                     (leads_to(step - 4, lock.first) || leads_to((step - 3) % 4, lock.first))));
        });
    }

    [[nodiscard]] double seconds_at_door(Square square) const {
        const int door = night_->game().terrain.at(square).door;
        if (door < 0 || !floor_->grid().parts().doors[door].shut) {
            return 0;
        }
        const TeamTuning& times = night_->tuning().team;
        return times.door_time +
               (floor_->grid().parts().doors[door].key.empty() ? 0 : times.unlock_time);
    }

    [[nodiscard]] std::vector<WayLeg> way_to(int index) const {
        std::vector<WayLeg> way;
        for (; arrivals_[index].parent >= 0; index = arrivals_[index].parent) {
            way.push_back(arrivals_[index].leg);
        }
        std::ranges::reverse(way);
        return way;
    }

    const Simulation* night_;
    const Floor* floor_;
    const Timetable* timetable_;
    const Quest* quest_;
    double top_speed_ = 0;
    std::vector<Arrival> arrivals_;
    std::unordered_map<State, double, StateHash> earliest_;
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>>
        open_;
};

}  // namespace

WaySearch find_unseen_way(const Simulation& night, const Timetable& timetable, const Quest& quest) {
    return UnseenWayFinder(night, timetable, quest).search();
}

double tightest_gap(const Timetable& timetable, Square start, std::span<const WayLeg> way) {
    double gap = Spells::never;
    WayLeg last{start, {}, {}};
    for (const WayLeg& leg : way) {
        const double until = leg.pace ? leg.time.from : leg.time.until;
        gap = std::min(gap, timetable.still(last.square).gap_to({last.time.until, until}));
        if (leg.pace) {
            const double middle = (leg.time.from + leg.time.until) / 2;
            gap = std::min(
                {gap, timetable.moving(last.square, *leg.pace).gap_to({leg.time.from, middle}),
                 timetable.moving(leg.square, *leg.pace).gap_to({middle, leg.time.until})});
        }
        last = leg;
    }
    return gap;
}

}  // namespace aislelab
