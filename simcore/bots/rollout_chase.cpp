// The rollout of an escape.
#include "simcore/bots/costs.h"
#include "simcore/bots/rollout.h"

namespace aislelab {
namespace {

constexpr double shortest_work = 0.8;  // seconds worth stopping for

}  // namespace

/// One plan, played until the chase is broken, the player is caught or the horizon is reached. A
/// hunter that is not yet in the chase stays where it is until it sees the player.
template <bool Unusual>
class Rollout::Escape {
public:
    Escape(const Rollout& rollout, const Plan& plan, double least_gap)
        : rollout_(&rollout),
          player_(rollout.player_),
          hunter_(rollout.hunter_),
          plan_(&plan),
          scene_(rollout.start_),
          least_gap_(std::max(least_gap, hunter_->catch_gap)),
          runs_from_(rollout.belief_->is_chasing() ? rollout.stare_left_ : for_good),
          gazes_(plan.gazes && !rollout.now_->blackout) {
        scene_.stamina = plan.sprints ? scene_.stamina : 0;
    }

    Outlook play() {
        bool goes_on = true;
        if (const Square target = plan_->target(); target != no_square && target != scene_.player) {
            const int step = player_->floor->route(Mover::player, scene_.player, target).step();
            const bool gazing = gazes();
            goes_on = take<true>(rollout_->first_stride(step, gazing), gazing);
        }
        for (std::size_t leg = 0; goes_on; ++leg) {
            const bool is_last = leg == plan_->via.size() || plan_->via[leg] == no_square;
            if (is_last && plan_->waits) {
                while (stand(cost::standing_step)) {
                }
                break;
            }
            goes_on = run_to(is_last ? plan_->errand.square : plan_->via[leg]);
            if (is_last && goes_on) {
                if (work() && plan_->errand.is_last) {
                    return conclude(0);
                }
                break;
            }
        }
        return judge();
    }

private:
    [[nodiscard]] Outlook judge() const {
        if (Unusual && barred_) {
            return {};
        }
        if (scene_.player == scene_.hunter || scene_.gap <= hunter_->catch_gap) {
            return conclude(cost_of_catch(scene_));
        }
        if (scene_.gap <= least_gap_) {
            return {};
        }
        const bool is_free = scene_.unseen_for > hunter_->lose_time || runs_from_ == for_good;
        return conclude(is_free ? 0 : cost_of_unfinished_chase());
    }

    [[nodiscard]] bool gazes() const { return gazes_ && rollout_->would_gaze<Unusual>(scene_); }

    // Each of these four returns whether the plan goes on.

    bool run_to(Square target) {
        const RouteFinder::Field way = player_->floor->routes_to(Mover::player, target);
        while (scene_.player != target) {
            const int step = way.from(scene_.player).step();
            if (!take<false>(
                    {scene_.player + player_->step_offsets[step], player_->step_metres[step]},
                    gazes())) {
                return false;
            }
        }
        return true;
    }

    /// Work that is kept can be done in snatches, between runs.
    bool work() {
        const Errand& errand = plan_->errand;
        double left = errand.resumable ? std::min(errand.work, shortest_work) : errand.work;
        while (left > 0) {
            const double seconds = std::min(cost::standing_step, left);
            left -= seconds;
            scene_.cost += rollout_->work_cost_ * seconds;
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
        const Rollout& rollout = *rollout_;
        const bool standing = Odd && stride.next == scene_.player;
        if (Unusual && !prepare(stride)) {
            return false;
        }
        player_->floor->expect_route(Mover::hunter, scene_.hunter, stride.next);
        const auto seconds_at = [&](double pace) {
            return Odd || Unusual ? stride.metres * pace + stride.pause : stride.metres * pace;
        };
        double speed = scene_.hunter_speed;
        double seconds = 0;
        if (gazing) {
            seconds = seconds_at(player_->backward_pace);
            scene_.hunter_speed =
                std::min(rollout.top_speed_, speed + rollout.speed_growth_ * seconds);
            scene_.cost += rollout.gaze_cost_ * seconds;
            speed *= rollout.slow_factor_;
        } else if (!standing && scene_.stamina > 0) {
            seconds = seconds_at(player_->sprint_pace);
            scene_.stamina -= seconds;
            scene_.cost += rollout.sprint_cost_ * seconds;
        } else {
            seconds = seconds_at(player_->walk_pace);
        }
        if (gazes_ && !gazing && scene_.watched_for > 0) {
            seconds += player_->turning_loss;
        }
        scene_.watched_for = gazing ? scene_.watched_for + seconds : 0;
        const bool in_stare = Unusual && scene_.time < runs_from_;
        scene_.time += seconds;
        rollout.move_hunter<Unusual>(
            scene_, speed * (in_stare ? std::max(0.0, scene_.time - runs_from_) : seconds));
        if (standing) {
            scene_.gap -= player_->square_size / 2;
        }
        scene_.closest = std::min(scene_.closest, scene_.gap);
        if (Unusual && rollout.likes_cover_) {
            scene_.cost += rollout.cost_of_exposure(scene_, stride) * seconds;
        }
        scene_.player = stride.next;
        return goes_on_after(seconds);
    }

    /// Lets a hunter that sees the player join in. False if the stride is barred.
    bool prepare(Stride& stride) {
        if (runs_from_ == for_good && scene_.sees && (scene_.aware || rollout_->notices(scene_))) {
            runs_from_ = scene_.time + hunter_->stare_time;
        }
        barred_ = rollout_->has_obstacles_ && !rollout_->can_enter(stride);
        return !barred_;
    }

    bool goes_on_after(double seconds) {
        const Rollout& rollout = *rollout_;
        if (scene_.sees || (Unusual && runs_from_ == for_good)) {
            scene_.unseen_for = 0;
        } else if (scene_.unseen_for += seconds; scene_.unseen_for > hunter_->lose_time) {
            return false;
        }
        if (scene_.gap <= least_gap_ || scene_.time >= rollout.horizon_ ||
            scene_.player == scene_.hunter) {
            return false;
        }
        scene_.sees = rollout.hunter_sees<Unusual>(scene_);
        return true;
    }

    [[nodiscard]] double cost_of_unfinished_chase() const {
        const double hidden_share =
            std::min(1.0, scene_.unseen_for / std::max(hunter_->lose_time, cost::standing_step));
        return hunter_->threat *
               (cost::unbroken_chase +
                cost::gap_credit * positive_part(cost::longest_useful_gap - scene_.gap) -
                cost::hiding_credit * hidden_share);
    }

    /// The escape route is dropped when the chase ends.
    [[nodiscard]] Outlook conclude(double danger) const {
        danger += rollout_->cost_of_closeness(scene_.closest,
                                              runs_from_ == for_good ? 0 : cost::comfortable_gap);
        return {scene_.time + scene_.cost + rollout_->cost_of_way(scene_.player, plan_->errand) +
                    danger,
                danger <= cost::negligible, danger, scene_.time};
    }

    const Rollout* rollout_;
    const PlayerModel* player_;
    const HunterModel* hunter_;
    const Plan* plan_;
    Scene scene_;
    /// With less, the player is caught, or the plan is not worth finishing.
    double least_gap_;
    /// When the hunter starts to run.
    double runs_from_;
    bool gazes_;
    bool barred_ = false;
};

double Rollout::cost_of_way(Square from, const Errand& errand) const {
    const Route way = player_->floor->route(Mover::player, from, errand.square);
    return metre_cost_ * (errand.rest_of_trip + way.cost() * player_->metres_per_cost);
}

double Rollout::least_gap_to_beat(double cost, const Errand& errand) const {
    const double threat = hunter_->threat;
    if (cost >= cost::capture / 2 || threat <= 0) {
        return 0;
    }
    // Closeness may account for half of what it costs over a plain walk.
    const double spare = std::max(1.0, (cost - cost_of_way(start_.player, errand)) / 2);
    return cost::comfortable_gap - std::sqrt(spare * (1 + overdue_) / (cost::closeness * threat));
}

template <bool Unusual>
Outlook Rollout::play_escape(const Plan& plan, double least_gap) const {
    return Escape<Unusual>(*this, plan, least_gap).play();
}

Outlook Rollout::outlook_in_chase(const Plan& plan, double least_gap) const {
    const bool is_unusual = stare_left_ > 0 || likes_cover_ || sees_through_cover_ ||
                            has_obstacles_ || !belief_->is_chasing();
    return is_unusual ? play_escape<true>(plan, least_gap) : play_escape<false>(plan, least_gap);
}

}  // namespace aislelab
