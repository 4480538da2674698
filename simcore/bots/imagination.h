#pragma once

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
    /// In seconds: the rest of the night plus the price of the plan's risks.
    double cost = 0;
    /// It starts no chase, or ends this one with room to spare.
    bool safe = false;
};

/// Plays plans forward in a bot's head, a square at a time, against the hunter that it believes in.
/// Made for one moment; it keeps references to its arguments.
class Imagination {
public:
    Imagination(const Floor& floor, const Mind& mind, const HunterGuess& guess,
                const Observation& now, Mood mood);

    [[nodiscard]] Outlook outlook_of(const Plan& plan) const;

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
        double distance_squared = 0;
        bool sees = false;
    };

    /// How the player spends the time in one square.
    struct Stride {
        Square next = no_square;
        double seconds = 0;
        bool gazing = false;
        bool sprinting = false;
    };

    /// Also renews the scene's distance, so call it after either has moved.
    [[nodiscard]] bool hunter_sees(Scene& scene) const;
    [[nodiscard]] bool would_gaze(const Scene& scene) const;
    [[nodiscard]] Stride next_stride(const Plan& plan, Scene& scene) const;
    void pass_time(Scene& scene, const Stride& stride) const;
    void move_hunter(Scene& scene, double metres) const;
    [[nodiscard]] double price_of_sting(const Scene& scene) const;
    [[nodiscard]] double price_of_unfinished_chase(const Scene& scene) const;
    [[nodiscard]] Outlook conclude(const Plan& plan, const Scene& scene, double danger) const;

    const Floor* floor_;
    const Mind* mind_;
    const HunterGuess* guess_;
    const Observation* now_;
    double impatience_;
    /// How far past half its patience it is. This makes it hurry, and take risks.
    double overdue_;
    /// 1 for a fresh bot, falling to 0 as its patience runs out.
    double wariness_;
    double metres_per_cost_;
    double hunter_speed_;
    double longest_stare_;
    // Seconds a metre.
    double walk_pace_;
    double backward_pace_;
    double sprint_pace_;
    Range sight_range_;
    Range view_range_;
    /// How near a chase starts, in sight and out of it.
    Range seen_sting_range_;
    Range heard_sting_range_;
    double stare_left_;
    double square_area_;
    Scene start_;
};

}  // namespace aislelab
