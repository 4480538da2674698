// The rollout of a way to the next errand while no chase is on.
#include <utility>

#include "simcore/bots/costs.h"
#include "simcore/bots/rollout.h"

namespace aislelab {
namespace {

constexpr double alarming_distance = 11;  // metres
constexpr double weight_of_nearness = 4.5;

}  // namespace

/// One plan, played until a chase starts, the errand is done or the horizon is reached. A hunter
/// that is thought to prowl stays where it is until it sees the player. The scene's cost starts as
/// that of walking the whole plan, and each step pays its own metres off.
template <bool Prowled>
class Rollout::Trip {
public:
    Trip(const Rollout& rollout, const Plan& plan, double metres, double bar)
        : rollout_(&rollout),
          player_(rollout.player_),
          hunter_(rollout.hunter_),
          rest_(plan),
          scene_(rollout.start_),
          work_left_(plan.errand.work),
          time_cost_(1 + rollout.gain_rates_[plan.sprints ? 1 : 0]),
          bar_(bar),
          gazes_(Prowled && plan.gazes && !rollout.now_->blackout) {
        scene_.stamina = plan.sprints ? scene_.stamina : 0;
        scene_.cost = rollout.metre_cost_ * metres;
    }

    Outlook play() {
        bool goes_on = true;
        if (const Square target = rest_.target(); target != no_square && target != scene_.player) {
            const int step = player_->floor->route(Mover::player, scene_.player, target).step();
            const bool gazing = gazes();
            scene_.cost -= rollout_->metre_cost_ * player_->step_metres[step];
            goes_on = take(rollout_->first_stride(step, gazing), gazing);
        }
        while (goes_on) {
            rest_.pass(scene_.player);
            const Square target = rest_.target();
            if (target == no_square || target == scene_.player) {
                goes_on = (target == no_square || work_left_ > 0) && stand(target != no_square);
            } else {
                goes_on = walk_to(target);
            }
        }
        if (barred_ || is_hopeless()) {
            return {};
        }
        danger_ += Prowled ? rollout_->cost_of_closeness(scene_.closest, 0) : 0;
        return {scene_.time + scene_.cost + danger_, danger_ == 0, danger_, scene_.time};
    }

private:
    [[nodiscard]] bool gazes() const { return gazes_ && rollout_->would_gaze(scene_); }
    [[nodiscard]] bool is_hopeless() const { return scene_.cost + time_cost_ * scene_.time > bar_; }

    // Each of these three returns whether the plan goes on.

    bool walk_to(Square target) {
        const RouteFinder::Field way = player_->floor->routes_to(Mover::player, target);
        do {
            const int step = way.from(scene_.player).step();
            scene_.cost -= rollout_->metre_cost_ * player_->step_metres[step];
            if (!take({scene_.player + player_->step_offsets[step], player_->step_metres[step]},
                      gazes())) {
                return false;
            }
        } while (scene_.player != target);
        return true;
    }

    bool stand(bool works) {
        // Unseen, nothing will change.
        double seconds = scene_.sees
                             ? cost::standing_step
                             : std::max(cost::standing_step, rollout_->horizon_ - scene_.time);
        if (works) {
            seconds = std::min(seconds, work_left_);
            work_left_ -= seconds;
            scene_.cost += rollout_->work_cost_ * seconds;
        }
        return take<true>({scene_.player, 0, seconds}, gazes());
    }

    template <bool Standing = false>
    bool take(Stride stride, bool gazing) {
        const Rollout& rollout = *rollout_;
        if (rollout.has_obstacles_ && !rollout.can_enter(stride)) {
            barred_ = true;
            return false;
        }
        const bool sprinting = !Standing && !gazing && scene_.stamina > 0;
        double pace = gazing ? player_->backward_pace : player_->walk_pace;
        pace = sprinting ? player_->sprint_pace : pace;
        const double seconds = stride.metres * pace + stride.pause;
        if (sprinting) {
            scene_.stamina -= seconds;
            scene_.cost += rollout.sprint_cost_ * seconds;
        }
        scene_.watched_for = gazing ? scene_.watched_for + seconds : 0;
        scene_.time += seconds;
        if (Prowled && (scene_.sees || scene_.apart.is_within(hunter_->near_offset)) &&
            is_caught_on(stride, gazing, seconds)) {
            danger_ = cost_of_catch(scene_);
            return false;
        }
        if (rollout.likes_cover_) {
            scene_.cost += rollout.cost_of_exposure(scene_, stride) * seconds;
        }
        scene_.player = stride.next;
        if (Prowled) {
            look();
            if (scene_.apart.is_within(scene_.sees ? hunter_->seen_sting_offset
                                                   : hunter_->heard_sting_offset)) {
                danger_ = cost_of_sting();
                if (danger_ > 0) {
                    return false;
                }
            }
        }
        return scene_.time < rollout.horizon_ && !is_hopeless();
    }

    void look() {
        scene_.sees = rollout_->hunter_sees(scene_);
        if (scene_.sees && !scene_.aware) {
            scene_.sees = scene_.aware = rollout_->notices(scene_);
        }
    }

    /// Gives the hunter its turn.
    bool is_caught_on(Stride stride, bool gazing, double seconds) {
        const double speed =
            gazing ? scene_.hunter_speed * rollout_->slow_factor_ : scene_.hunter_speed;
        rollout_->move_hunter(scene_, scene_.sees ? speed * seconds : 0);
        scene_.gap -= stride.next == scene_.player ? player_->square_size / 2 : 0;
        scene_.closest = std::min(scene_.closest, scene_.gap);
        return stride.next == scene_.hunter || scene_.gap <= hunter_->catch_gap;
    }

    /// A chase that starts close is worth more trouble to avoid.
    [[nodiscard]] double cost_of_sting() const {
        const double impatience = rollout_->impatience_;
        const double metres = std::sqrt(scene_.apart.length_squared()) * player_->square_size;
        const double nearness = positive_part(1 - metres / alarming_distance);
        return rollout_->caution_ * hunter_->threat * rollout_->belief_->confidence() *
               (rollout_->wariness_ +
                weight_of_nearness * nearness / (1 + impatience * impatience));
    }

    const Rollout* rollout_;
    const PlayerModel* player_;
    const HunterModel* hunter_;
    Plan rest_;
    Scene scene_;
    double work_left_;
    double danger_ = 0;
    /// The plan cannot meet its limit once its cost, with this much for each second, is past the
    /// bar.
    double time_cost_;
    double bar_;
    bool gazes_;
    bool barred_ = false;
};

[[gnu::flatten, gnu::noinline]] Outlook Rollout::outlook_on_errand(const Plan& plan,
                                                                   double limit) const {
    const PlayerModel& known = *player_;
    Square from = start_.player;
    double way = 0;
    const auto go_to = [&](Square goal) {
        way += known.floor->route(Mover::player, std::exchange(from, goal), goal).cost() *
               known.metres_per_cost;
    };
    for (const Square waypoint : plan.via) {
        if (waypoint == no_square) {
            break;
        }
        go_to(waypoint);
    }
    go_to(plan.errand.square);

    const double diagonal = known.step_metres[Route::arrived - 1];
    const double fastest = std::min(
        {known.walk_pace, known.backward_pace, plan.sprints ? known.sprint_pace : known.walk_pace});
    const bool may_work = !plan.waits && (way - diagonal) * fastest <= horizon_;
    const double metres = way + plan.errand.rest_of_trip;
    // The last term is for rounding.
    const double bar =
        limit +
        gain_rates_[plan.sprints ? 1 : 0] * (horizon_ + known.longest_step + cost::standing_step) -
        (may_work ? (1 + work_cost_) * plan.errand.work : 0) + 1e-6 * (1 + metre_cost_ * metres);
    if (metre_cost_ * (metres - diagonal) > bar) {
        return {};  // The first step is the only one that may come free.
    }
    return belief_ != nullptr ? Trip<true>(*this, plan, metres, bar).play()
                              : Trip<false>(*this, plan, metres, bar).play();
}

}  // namespace aislelab
