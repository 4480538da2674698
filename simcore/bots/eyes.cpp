#include "simcore/bots/eyes.h"

#include "simcore/bots/reckoning.h"

namespace aislelab {
namespace {

// Seconds. A person cannot blink the gaze off for a single tick.
constexpr double looking_away_time = 0.35;
constexpr double glance_time = 0.9;
constexpr double turning_back_time = 0.25;

/// A point at right angles to the hunter, on the side that the bot already faces.
Vec2 aside(const Observation& now, Vec2 hunter) {
    const Vec2 offset = hunter - now.position;
    const Vec2 across{-offset.y, offset.x};
    return now.position + across * (dot(across, now.facing) >= 0 ? 1 : -1);
}

}  // namespace

bool Eyes::must_look_away(const Observation& now, const HunterGuess& guess, Random& random) {
    if (mind_->beliefs.gaze.lunge_enabled && guess.watched_for() > 0 &&
        now.time >= averted_until_) {
        if (!stare_limit_) {
            stare_limit_ = safe_share_of_stare * mind_->beliefs.gaze.lunge_after *
                           random.skewed_factor(mind_->traits().timing_error);
        }
        if (guess.watched_for() >= *stare_limit_) {
            averted_until_ = now.time + looking_away_time;
            stare_limit_.reset();
        }
    }
    return now.time < averted_until_;
}

std::optional<Vec2> Eyes::look_around(const Observation& now, Random& random) {
    const std::span<const Square> near = floor_->landmarks().waypoints_near(now.square);
    if (now.time >= next_glance_ && !near.empty()) {
        next_glance_ = now.time + glance_time;
        glance_ = floor_->centre(near[random.below(static_cast<int>(near.size()))]);
    }
    return glance_;
}

std::optional<Vec2> Eyes::look(const Observation& now, const HunterGuess& guess, const Plan& plan,
                               bool standing, Random& random) {
    const BotTuning& traits = mind_->traits();
    if (guess.in_line_of_gaze(now)) {
        const Vec2 hunter = guess.body().position();
        if (must_look_away(now, guess, random)) {
            // Running from it, facing ahead is looking away.
            return guess.chasing() && !standing ? std::nullopt : std::optional(aside(now, hunter));
        }
        const bool too_early = guess.stare_left() > turning_back_time && traits.gaze_liking <= 0;
        if (plan.gazes && !too_early && (guess.chasing() || traits.looks_back || now.hunter_seen)) {
            return hunter;
        }
    }
    if (!standing || !traits.looks_back) {
        return std::nullopt;
    }
    return guess.known() && traits.can_gaze ? guess.body().position() : look_around(now, random);
}

}  // namespace aislelab
