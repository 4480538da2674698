// Imagining an escape.
#include "simcore/bots/imagination.h"
#include "simcore/bots/prices.h"

namespace aislelab {
namespace {

constexpr double shortest_scan = 0.8;  // seconds worth stopping for

}  // namespace

/// One plan, played until the chase is broken, the player is caught or foresight ends.
template <bool Gazes, bool Unusual>
class Imagination::Escape {
public:
    Escape(const Imagination& moment, const Plan& plan, double least_gap)
        : moment_(&moment),
          known_(moment.reckoning_),
          plan_(&plan),
          scene_(moment.start_),
          least_gap_(std::max(least_gap, known_->catch_gap)) {
        scene_.stamina = plan.sprints ? scene_.stamina : 0;
    }

    Outlook play() {
        bool goes_on = true;
        if (const Square target = plan_->target(); target != no_square && target != scene_.player) {
            const int step = known_->floor->route(Mover::player, scene_.player, target).step();
            const bool gazing = gazes();
            goes_on = take<true>(moment_->first_stride(step, gazing), gazing);
        }
        for (std::size_t leg = 0; goes_on; ++leg) {
            const bool is_last = leg == plan_->via.size() || plan_->via[leg] == no_square;
            if (is_last && plan_->waits) {
                while (stand(price::standing_step)) {
                }
                break;
            }
            goes_on = run_to(is_last ? plan_->errand.square : plan_->via[leg]);
            if (is_last && goes_on) {
                if (work() && moment_->now_->scanned) {
                    return conclude(0);
                }
                break;
            }
        }
        if (scene_.player == scene_.hunter || scene_.gap <= known_->catch_gap) {
            return conclude(price_of_catch(scene_));
        }
        if (scene_.gap <= least_gap_) {
            return {};
        }
        return conclude(scene_.unseen_for > known_->lose_time ? 0 : price_of_unfinished_chase());
    }

private:
    [[nodiscard]] bool gazes() const { return Gazes && moment_->would_gaze<Unusual>(scene_); }

    // Each of these four returns whether the plan goes on.

    bool run_to(Square target) {
        const RouteFinder::Field way = known_->floor->routes_to(Mover::player, target);
        while (scene_.player != target) {
            const int step = way.from(scene_.player).step();
            if (!take<false>(
                    {scene_.player + known_->step_offsets[step], known_->step_metres[step]},
                    gazes())) {
                return false;
            }
        }
        return true;
    }

    /// A scan can be done in snatches, between runs.
    bool work() {
        const Observation& now = *moment_->now_;
        double left = now.list.empty() ? std::min(now.work_left, shortest_scan) : now.work_left;
        while (left > 0) {
            const double seconds = std::min(price::standing_step, left);
            left -= seconds;
            scene_.price += moment_->work_price_ * seconds;
            if (!stand(seconds)) {
                return false;
            }
        }
        return true;
    }

    bool stand(double seconds) { return take<true>({scene_.player, 0, seconds}, gazes()); }

    /// Only an `Odd` stride may pause, or stay in its square.
    template <bool Odd>
    bool take(Stride stride, bool gazing) {
        const Imagination& moment = *moment_;
        const bool standing = Odd && stride.next == scene_.player;
        const auto seconds_at = [&](double pace) {
            return Odd ? stride.metres * pace + stride.pause : stride.metres * pace;
        };
        double speed = scene_.hunter_speed;
        double seconds = 0;
        if (gazing) {
            seconds = seconds_at(known_->backward_pace);
            scene_.hunter_speed =
                std::min(moment.top_speed_, speed + moment.speed_growth_ * seconds);
            scene_.price += moment.gaze_price_ * seconds;
            speed *= moment.slow_factor_;
        } else if (!standing && scene_.stamina > 0) {
            seconds = seconds_at(known_->sprint_pace);
            scene_.stamina -= seconds;
            scene_.price += moment.sprint_price_ * seconds;
        } else {
            seconds = seconds_at(known_->walk_pace);
        }
        scene_.watched_for = gazing ? scene_.watched_for + seconds : 0;
        const bool in_stare = Unusual && scene_.time < moment.stare_left_;
        scene_.time += seconds;
        moment.move_hunter<Unusual>(
            scene_, speed * (in_stare ? std::max(0.0, scene_.time - moment.stare_left_) : seconds));
        if (standing) {
            scene_.gap -= known_->square_size / 2;
        }
        scene_.closest = std::min(scene_.closest, scene_.gap);
        if (Unusual && moment.likes_cover_) {
            scene_.price += moment.price_of_exposure(scene_, stride) * seconds;
        }
        scene_.player = stride.next;
        if (scene_.sees) {
            scene_.unseen_for = 0;
        } else if (scene_.unseen_for += seconds; scene_.unseen_for > known_->lose_time) {
            return false;
        }
        if (scene_.gap <= least_gap_ || scene_.time >= moment.foresight_ ||
            scene_.player == scene_.hunter) {
            return false;
        }
        scene_.sees = moment.hunter_sees<Unusual>(scene_);
        return true;
    }

    [[nodiscard]] double price_of_unfinished_chase() const {
        const double hidden_share =
            std::min(1.0, scene_.unseen_for / std::max(known_->lose_time, price::standing_step));
        return known_->mind->threat *
               (price::unbroken_chase +
                price::gap_credit * std::max(0.0, price::longest_useful_gap - scene_.gap) -
                price::hiding_credit * hidden_share);
    }

    /// The escape route is dropped when the chase ends.
    [[nodiscard]] Outlook conclude(double danger) const {
        danger += moment_->price_of_closeness(scene_.closest, price::comfortable_gap);
        return {scene_.time + scene_.price + moment_->price_of_way(scene_.player, plan_->errand) +
                    danger,
                danger <= price::negligible};
    }

    const Imagination* moment_;
    const Reckoning* known_;
    const Plan* plan_;
    Scene scene_;
    /// With less, the player is caught, or the plan is not worth finishing.
    double least_gap_;
};

double Imagination::price_of_way(Square from, const Errand& errand) const {
    const Route way = reckoning_->floor->route(Mover::player, from, errand.square);
    return metre_price_ * (errand.rest_of_trip + way.cost() * reckoning_->metres_per_cost);
}

double Imagination::least_gap_to_beat(double cost, const Errand& errand) const {
    const double threat = reckoning_->mind->threat;
    if (cost >= price::capture / 2 || threat <= 0) {
        return 0;
    }
    // Closeness may account for half of what it costs over a plain walk.
    const double spare = std::max(1.0, (cost - price_of_way(start_.player, errand)) / 2);
    return price::comfortable_gap - std::sqrt(spare * (1 + overdue_) / (price::closeness * threat));
}

template <bool Gazes, bool Unusual>
Outlook Imagination::play_escape(const Plan& plan, double least_gap) const {
    return Escape<Gazes, Unusual>(*this, plan, least_gap).play();
}

Outlook Imagination::outlook_in_chase(const Plan& plan, double least_gap) const {
    const bool gazes = plan.gazes && !now_->blackout;
    if (stare_left_ > 0 || likes_cover_ || ignores_cover_) {
        return gazes ? play_escape<true, true>(plan, least_gap)
                     : play_escape<false, true>(plan, least_gap);
    }
    return gazes ? play_escape<true, false>(plan, least_gap)
                 : play_escape<false, false>(plan, least_gap);
}

}  // namespace aislelab
