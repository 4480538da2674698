#include "simcore/bots/mind.h"

#include "simcore/hunters/pace.h"

namespace aislelab {
namespace {

// A reaction is a fixed part, the eye and the hand, and a skewed part, the decision.
constexpr double fixed_share_of_reaction = 0.5;
constexpr double decision_spread = 0.5;

// The hunter's chase speed, as a share of walking speed, at which worry starts and is complete.
constexpr double harmless_pace = 0.3;
constexpr double dangerous_pace = 0.8;

double threat_of(const Tuning& beliefs) {
    const double chase =
        hunter_speed(beliefs, {.state = HunterState::chase, .items = beliefs.shift.items});
    const double pace = chase / std::max(beliefs.player.walk_speed, boundary_slack);
    return std::clamp((pace - harmless_pace) / (dangerous_pace - harmless_pace), 0.0, 1.0);
}

}  // namespace

Mind draw_mind(const Tuning& tuning, Random random) {
    Mind mind{tuning};
    BotTuning& traits = mind.beliefs.bot;
    const auto vary = [&] { return random.skewed_factor(tuning.bot.trait_spread); };
    for (double* trait :
         {&traits.reaction_time, &traits.rethink_time, &traits.timing_error, &traits.distance_error,
          &traits.caution, &traits.patience, &traits.gaze_liking, &traits.sprint_liking,
          &traits.cover_liking, &traits.camp_time}) {
        *trait *= vary();
    }
    traits.routes_imagined =
        std::max(1, static_cast<int>(std::lround(traits.routes_imagined * vary())));

    HunterTuning& hunter = mind.beliefs.hunter;
    const double speed = random.skewed_factor(tuning.belief.speed_error);
    hunter.stalk_speed *= speed;
    hunter.chase_speed *= speed;
    const double range = random.skewed_factor(tuning.belief.range_error);
    hunter.sight_range *= range;
    hunter.chase_range *= range;
    hunter.stare_time *= random.skewed_factor(tuning.belief.timing_error);
    hunter.lose_time *= random.skewed_factor(tuning.belief.timing_error);
    // A bot that has not learnt the lunge plays as if there were none.
    mind.beliefs.gaze.lunge_enabled =
        random.chance(traits.knows_lunge) && tuning.gaze.lunge_enabled;

    mind.threat = threat_of(mind.beliefs);
    return mind;
}

double draw_reaction_time(double mean, Random& random) {
    return mean * (fixed_share_of_reaction +
                   (1 - fixed_share_of_reaction) * random.skewed_factor(decision_spread));
}

}  // namespace aislelab
