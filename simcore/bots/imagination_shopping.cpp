// Imagining a way to the next errand while no chase is on.
#include <utility>

#include "simcore/bots/imagination.h"
#include "simcore/bots/prices.h"

namespace aislelab {
namespace {

constexpr double alarming_distance = 11;  // metres
constexpr double weight_of_nearness = 4.5;

}  // namespace

/// One plan, played until a chase starts, the errand is done or foresight ends. A hunter that is
/// thought to prowl stays where it is until it sees the player. The scene's price starts as that of
/// walking the whole plan, and each step pays its own metres off.
template <bool Prowled>
class Imagination::Trip {
public:
    Trip(const Imagination& moment, const Plan& plan, double metres, double bar)
        : moment_(&moment),
          known_(moment.reckoning_),
          rest_(plan),
          scene_(moment.start_),
          work_left_(moment.now_->work_left),
          time_price_(1 + moment.gain_rates_[plan.sprints ? 1 : 0]),
          bar_(bar),
          gazes_(Prowled && plan.gazes && !moment.now_->blackout) {
        scene_.stamina = plan.sprints ? scene_.stamina : 0;
        scene_.price = moment.metre_price_ * metres;
    }

    Outlook play() {
        bool goes_on = true;
        if (const Square target = rest_.target(); target != no_square && target != scene_.player) {
            const int step = known_->floor->route(Mover::player, scene_.player, target).step();
            const bool gazing = gazes();
            scene_.price -= moment_->metre_price_ * known_->step_metres[step];
            goes_on = take(moment_->first_stride(step, gazing), gazing);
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
        if (is_hopeless()) {
            return {};
        }
        danger_ += Prowled ? moment_->price_of_closeness(scene_.closest, 0) : 0;
        return {scene_.time + scene_.price + danger_, danger_ == 0};
    }

private:
    [[nodiscard]] bool gazes() const { return gazes_ && moment_->would_gaze(scene_); }
    [[nodiscard]] bool is_hopeless() const {
        return scene_.price + time_price_ * scene_.time > bar_;
    }

    // Each of these three returns whether the plan goes on.

    bool walk_to(Square target) {
        const RouteFinder::Field way = known_->floor->routes_to(Mover::player, target);
        do {
            const int step = way.from(scene_.player).step();
            scene_.price -= moment_->metre_price_ * known_->step_metres[step];
            if (!take({scene_.player + known_->step_offsets[step], known_->step_metres[step]},
                      gazes())) {
                return false;
            }
        } while (scene_.player != target);
        return true;
    }

    bool stand(bool works) {
        // Unseen, nothing will change.
        double seconds = scene_.sees
                             ? price::standing_step
                             : std::max(price::standing_step, moment_->foresight_ - scene_.time);
        if (works) {
            seconds = std::min(seconds, work_left_);
            work_left_ -= seconds;
            scene_.price += moment_->work_price_ * seconds;
        }
        return take<true>({scene_.player, 0, seconds}, gazes());
    }

    template <bool Standing = false>
    bool take(Stride stride, bool gazing) {
        const Imagination& moment = *moment_;
        const bool sprinting = !Standing && !gazing && scene_.stamina > 0;
        double pace = gazing ? known_->backward_pace : known_->walk_pace;
        pace = sprinting ? known_->sprint_pace : pace;
        const double seconds = stride.metres * pace + stride.pause;
        if (sprinting) {
            scene_.stamina -= seconds;
            scene_.price += moment.sprint_price_ * seconds;
        }
        scene_.watched_for = gazing ? scene_.watched_for + seconds : 0;
        scene_.time += seconds;
        if (Prowled && (scene_.sees || scene_.apart.is_within(known_->near_range)) &&
            is_caught_on(stride, gazing, seconds)) {
            danger_ = price_of_catch(scene_);
            return false;
        }
        if (moment.likes_cover_) {
            scene_.price += moment.price_of_exposure(scene_, stride) * seconds;
        }
        scene_.player = stride.next;
        if (Prowled) {
            scene_.sees = moment.hunter_sees(scene_);
            if (scene_.apart.is_within(scene_.sees ? known_->seen_sting_range
                                                   : known_->heard_sting_range)) {
                danger_ = price_of_sting();
                if (danger_ > 0) {
                    return false;
                }
            }
        }
        return scene_.time < moment.foresight_ && !is_hopeless();
    }

    /// Gives the hunter its turn.
    bool is_caught_on(Stride stride, bool gazing, double seconds) {
        const double speed =
            gazing ? scene_.hunter_speed * moment_->slow_factor_ : scene_.hunter_speed;
        moment_->move_hunter(scene_, scene_.sees ? speed * seconds : 0);
        scene_.gap -= stride.next == scene_.player ? known_->square_size / 2 : 0;
        scene_.closest = std::min(scene_.closest, scene_.gap);
        return stride.next == scene_.hunter || scene_.gap <= known_->catch_gap;
    }

    /// A chase that starts close is worth more trouble to avoid.
    [[nodiscard]] double price_of_sting() const {
        const Mind& mind = *known_->mind;
        const double impatience = moment_->impatience_;
        const double metres = std::sqrt(scene_.apart.length_squared()) * known_->square_size;
        const double nearness = std::max(0.0, 1 - metres / alarming_distance);
        return mind.traits().caution * mind.threat * moment_->guess_->confidence() *
               (moment_->wariness_ + weight_of_nearness * nearness / (1 + impatience * impatience));
    }

    const Imagination* moment_;
    const Reckoning* known_;
    Plan rest_;
    Scene scene_;
    double work_left_;
    double danger_ = 0;
    /// The plan cannot meet its limit once its price, with this much for each second, is past the
    /// bar.
    double time_price_;
    double bar_;
    bool gazes_;
};

[[gnu::flatten, gnu::noinline]] Outlook Imagination::outlook_shopping(const Plan& plan,
                                                                      double limit) const {
    const Reckoning& known = *reckoning_;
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
    const bool may_work = !plan.waits && (way - diagonal) * fastest <= foresight_;
    const double metres = way + plan.errand.rest_of_trip;
    // The last term is for rounding.
    const double bar = limit +
                       gain_rates_[plan.sprints ? 1 : 0] *
                           (foresight_ + known.longest_step + price::standing_step) -
                       (may_work ? (1 + work_price_) * now_->work_left : 0) +
                       1e-6 * (1 + metre_price_ * metres);
    if (metre_price_ * (metres - diagonal) > bar) {
        return {};  // The first step is the only one that may come free.
    }
    return guess_->known() ? Trip<true>(*this, plan, metres, bar).play()
                           : Trip<false>(*this, plan, metres, bar).play();
}

}  // namespace aislelab
