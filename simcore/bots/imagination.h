#pragma once

#include <limits>

#include "simcore/bots/hunter_guess.h"
#include "simcore/bots/plan.h"

namespace aislelab {

/// A bot that knows the lunge means to look away at this share of the time that provokes one.
inline constexpr double safe_share_of_stare = 0.8;

/// How a bot feels at one moment.
struct Mood {
    /// The time since its last progress, as a multiple of its patience.
    double impatience = 0;
    /// In a chase, it has kept its head enough to think of the gaze.
    bool composed = true;
    /// It has only just turned round, and would have to stop before it could turn back.
    bool committed = false;
};

/// How a plan looks to a bot.
struct Outlook {
    static constexpr double no_limit = std::numeric_limits<double>::infinity();

    /// In seconds: the rest of the night plus the price of the plan's risks.
    double cost = no_limit;
    /// It starts no chase, or ends this one with room to spare.
    bool safe = false;
    /// The plan's waypoints that it was still to reach at the end. In a chase, those after the
    /// first of them have no bearing on the cost.
    int waypoints_left = 0;
};

/// Plays plans forward in a bot's head, a square at a time, against the hunter that it believes in.
/// Made for one moment; it keeps references to its arguments.
class Imagination {
public:
    Imagination(const Floor& floor, const Mind& mind, const HunterGuess& guess,
                const Observation& now, Mood mood);

    /// It may give up on a plan that is sure to cost more than `limit`; the cost is then infinite.
    [[nodiscard]] Outlook outlook_of(const Plan& plan, double limit = Outlook::no_limit) const;

private:
    /// The imagined situation at the moment when the player enters a square.
    struct Scene {
        Square player = no_square;
        Square hunter = no_square;
        /// Metres that the hunter has come since it entered its square.
        double hunter_progress = 0;
        /// Metres of the hunter's route between the two.
        double gap = 0;
        double closest = 0;
        double time = 0;
        double stamina = 0;
        double work_left = 0;
        double unseen_for = 0;
        double watched_for = 0;
        double eye_bonus = 0;
        double price = 0;
        /// In m/s, with the eye bonus.
        double hunter_speed = 0;
        /// From the hunter to the player.
        Offset apart = {};
        bool sees = false;
    };

    /// How the player spends the time in one square.
    struct Stride {
        Square next = no_square;
        /// Of the whole step, and of the part that is still to go.
        double metres = 0;
        double metres_left = 0;
        /// Seconds spent standing or turning.
        double pause = 0;
        bool gazing = false;
        bool sprinting = false;
    };

    /// The first step starts where the player really is, and facing as they really do.
    struct FirstStep {
        double metres = 0;
        bool turns_round = false;
    };

    /// What the bot thinks the hunter is up to. Each has its own copy of the loop.
    enum class Threat : std::uint8_t { none, prowling, chasing };

    /// The best that a plan could still do, outside a chase.
    struct Hope {
        /// No second of it lowers the cost by more than this.
        double gain_rate = 0;
        /// Its least cost, were it to gain at that rate from start to finish.
        double least_cost = 0;
    };

    template <Threat Kind>
    [[nodiscard]] Outlook play(Plan rest, double limit) const;
    template <Threat Kind>
    [[nodiscard]] Stride next_stride(const Plan& plan, Square target, Scene& scene) const;
    /// Counts what the stride's manner does to the player and the hunter, and returns its seconds.
    template <Threat Kind>
    [[nodiscard]] double take_stride(Scene& scene, Stride stride) const;
    /// Returns the seconds that have passed.
    template <Threat Kind>
    double pass_time(Scene& scene, Stride stride) const;
    /// The price of the danger that ends the plan in this scene; negative if it goes on.
    template <Threat Kind>
    [[nodiscard]] double price_of_ending(const Scene& scene) const;
    template <Threat Kind>
    [[nodiscard]] Outlook conclude(const Plan& plan, const Scene& scene, double danger) const;

    /// Also renews the scene's offset, so call it after either has moved.
    [[nodiscard]] bool hunter_sees(Scene& scene) const;
    [[nodiscard]] bool would_gaze(const Scene& scene) const;
    [[nodiscard]] const FirstStep& first_step(Route route) const;
    void move_hunter(Scene& scene, double metres) const;
    [[nodiscard]] double price_of_sting(const Scene& scene) const;
    [[nodiscard]] double price_of_unfinished_chase(const Scene& scene) const;
    /// `metres` plus the way from `from` through the plan's waypoints to its errand.
    [[nodiscard]] double add_way(double metres, const Plan& plan, Square from) const;
    [[nodiscard]] Hope hope_for(const Plan& plan) const;

    const Floor* floor_;
    SightMasks::Lines sight_;
    const Mind* mind_;
    const HunterGuess* guess_;
    const Observation* now_;
    double impatience_;
    /// How far past half its patience it is. This makes it hurry, and take risks.
    double overdue_;
    double haste_;
    /// 1 for a fresh bot, falling to 0 as its patience runs out.
    double wariness_;
    /// Seconds for each second spent in full view.
    double exposure_price_;
    double square_size_;
    double metres_per_cost_;
    /// By a route's step; infinite where it has none.
    std::array<double, Route::arrived + 1> step_metres_{};
    std::array<Square, Route::arrived> step_offsets_{};
    double hunter_speed_;
    double longest_stare_;
    double catch_gap_;
    // Seconds a metre.
    double walk_pace_;
    double backward_pace_;
    double sprint_pace_;
    /// For each second of it.
    double sprint_price_;
    double square_area_;
    Offset sight_range_;
    Offset view_range_;
    /// How near a chase starts, in sight and out of it.
    Offset seen_sting_range_;
    Offset heard_sting_range_;
    double stare_left_;
    /// Until then the hunter stands staring, and there is nothing to slow.
    double gaze_useless_until_;
    bool likes_cover_;
    bool ignores_cover_;
    Scene start_;
    /// By step, each worked out when it is first needed.
    mutable std::array<FirstStep, Route::arrived> first_steps_{};
};

}  // namespace aislelab
