#pragma once

#include <limits>

#include "simcore/bots/belief.h"
#include "simcore/bots/plan.h"

namespace aislelab {

/// How a bot feels at one rollout.
struct Mood {
    /// The time since its last progress, as a multiple of its patience.
    double impatience = 0;
    /// In a chase, it has kept its head enough to think of the gaze.
    bool composed = true;
    /// It has only just turned round, and would have to stop before it could turn back.
    bool committed = false;
};

/// What a thought starts from.
struct Situation {
    const PlayerModel& player;
    const Mind& mind;
    const KnownLayout& known;
    const Observation& now;
    Mood mood;
};

/// How a plan looks to a bot.
struct Outlook {
    static constexpr double no_limit = std::numeric_limits<double>::infinity();

    /// In seconds: the rest of the night plus the cost of the plan's risks, less a part that all
    /// plans share. Infinite for a plan that was given up.
    double cost = no_limit;
    /// It starts no chase, or ends this one with room to spare.
    bool safe = false;
    /// The part of the cost that is for its risks, and how many seconds of it were played.
    double danger = 0;
    double seconds = 0;
};

/// Plays plans forward, a square at a time, against one believed hunter that reacts to them. Made
/// for one moment; it keeps references to what its arguments refer to.
class Rollout {
public:
    /// `belief` is null to play against nobody. The gaze is on the `foremost` hunter only.
    Rollout(const Situation& situation, const Belief* belief, bool foremost = true);

    /// Plans are played no further than this, from now on.
    void set_horizon(double seconds) { horizon_ = seconds; }

    /// It gives the plan up if the hunter comes within `least_gap` metres and does not catch it.
    [[nodiscard]] Outlook outlook_in_chase(const Plan& plan, double least_gap = 0) const;
    /// The gap below which an escape is unlikely to beat one of this cost.
    [[nodiscard]] double least_gap_to_beat(double cost, const Errand& errand) const;

    /// Of walking to the errand and through the rest of the trip, with no risks.
    [[nodiscard]] double cost_of_way(Square from, const Errand& errand) const;

    /// It may give up a plan that is sure to cost more than `limit`.
    [[nodiscard]] Outlook outlook_on_errand(const Plan& plan,
                                            double limit = Outlook::no_limit) const;

private:
    /// The imagined situation at the moment when the player enters a square.
    struct Scene {
        Square player = no_square;
        Square hunter = no_square;
        /// From the hunter to the player.
        Offset apart = {};
        bool sees = false;
        /// It has seen the player, and keeps facing them.
        bool aware = true;
        /// Metres that the hunter has come since it entered its square.
        double hunter_progress = 0;
        /// In m/s, with the eye bonus.
        double hunter_speed = 0;
        /// Metres of the hunter's route between the two.
        double gap = 0;
        double closest = 0;
        double time = 0;
        double stamina = 0;
        double unseen_for = 0;
        double watched_for = 0;
        double cost = 0;
    };

    /// How the player spends the time in one square.
    struct Stride {
        Square next = no_square;
        double metres = 0;
        /// Seconds spent standing, or turning round.
        double pause = 0;
    };

    struct FirstStep {
        double metres;
        double turning;
    };

    // A rollout is `Unusual` unless the hunter is already running, cover works and is nothing
    // special to the bot, and no square is barred. The usual sort is compiled without those tests.
    template <bool Unusual>
    class Escape;
    template <bool Prowled>
    class Trip;

    template <bool Unusual>
    [[nodiscard, gnu::flatten, gnu::noinline]] Outlook play_escape(const Plan& plan,
                                                                   double least_gap) const;

    /// Also renews the scene's offset, so call it after either has moved.
    template <bool Unusual = true>
    [[nodiscard]] bool hunter_sees(Scene& scene) const {
        const SightMasks::Lines& sight = player_->sight;
        scene.apart = sight.offset(scene.hunter, scene.player);
        return scene.apart.is_within(hunter_->sight_offset) &&
               (sight.clear(scene.hunter, scene.player, scene.apart) ||
                (Unusual && sees_through_cover_));
    }

    void place_hunter(bool foremost);
    /// Whether a hunter with a line to the player has them within its shape too.
    [[nodiscard]] bool notices(const Scene& scene) const;
    /// Adds the time that a shut door takes. False if the square is barred.
    [[nodiscard]] bool can_enter(Stride& stride) const;

    /// It takes it that it can look back along any line that it is seen on.
    template <bool Unusual = true>
    [[nodiscard]] bool would_gaze(const Scene& scene) const {
        return scene.sees && scene.watched_for < hunter_->longest_stare &&
               scene.apart.is_within(player_->view_range) &&
               (!Unusual ||
                (scene.time >= gaze_useless_until_ &&
                 (!sees_through_cover_ || player_->sight.clear(scene.player, scene.hunter))));
    }

    template <bool Unusual = true>
    void move_hunter(Scene& scene, double metres) const {
        const PlayerModel& known = *player_;
        const RouteFinder::Field to_player = known.floor->routes_to(Mover::hunter, scene.player);
        scene.hunter_progress += metres;
        Route route = to_player.from(scene.hunter);
        while (scene.hunter_progress >= known.step_metres[route.step()]) {
            scene.hunter_progress -= known.step_metres[route.step()];
            scene.hunter += known.step_offsets[route.step()];
            scene.sees = scene.sees || hunter_sees<Unusual>(scene);
            route = to_player.from(scene.hunter);
        }
        // The player is about to leave their square, and so is a square's length into it.
        scene.gap =
            route.cost() * known.metres_per_cost - scene.hunter_progress + known.square_size;
    }

    /// The first starts where the player really is, and facing as they really do.
    [[nodiscard]] Stride first_stride(int step, bool gazing) const;
    /// For each second of the stride.
    [[nodiscard]] double cost_of_exposure(const Scene& scene, Stride stride) const;
    [[nodiscard]] static double cost_of_catch(const Scene& scene);
    [[nodiscard]] double cost_of_closeness(double closest, double comfortable) const;

    const PlayerModel* player_;
    const KnownLayout* known_;
    const Belief* belief_;
    const HunterModel* hunter_;
    double caution_;
    const Observation* now_;
    double impatience_;
    /// How far past half its patience it is. This makes it hurry, and take risks.
    double overdue_;
    double haste_;
    /// 1 for a fresh bot, falling to 0 as its patience runs out.
    double wariness_;
    double horizon_;
    // Costs: of a metre still to walk, and of a second in full view, sprinting, gazing in a chase
    // and working.
    double metre_cost_;
    double exposure_cost_;
    double sprint_cost_;
    double gaze_cost_;
    double work_cost_;
    /// No second of a shopping trip lowers its cost by more than this: at a walk, and at a sprint.
    std::array<double, 2> gain_rates_{};
    double slow_factor_ = 1;
    /// What a second of the gaze adds to the hunter's speed, and the most that it can reach.
    double speed_growth_ = 0;
    double top_speed_ = 0;
    double stare_left_ = 0;
    /// Until then the hunter stands staring, and there is nothing to slow.
    double gaze_useless_until_ = 0;
    bool likes_cover_;
    bool sees_through_cover_;
    bool has_obstacles_;
    /// Of a hunter that is not yet aware: its facing, and the degrees by which that may be off.
    std::pair<Vec2, double> facing_;
    Scene start_;
    /// By step. Each is worked out when it is first needed, and its bit then set.
    mutable std::array<FirstStep, Route::arrived + 1> first_steps_;
    mutable unsigned known_first_steps_ = 0;
};

}  // namespace aislelab
