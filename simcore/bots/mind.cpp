#include "simcore/bots/mind.h"

namespace aislelab {
namespace {

// A reaction is a fixed part, the eye and the hand, and a skewed part, the decision.
constexpr double fixed_share_of_reaction = 0.5;
constexpr double decision_spread = 0.5;

}  // namespace

Mind draw_mind(const Tuning& tuning, Random traits, Random lessons) {
    Mind mind{tuning.bot, tuning.stealth};
    BotTuning& own = mind.traits;
    const auto vary = [&] { return traits.skewed_factor(tuning.bot.trait_spread); };
    for (double* trait : {&own.reaction_time, &own.rethink_time, &own.timing_error,
                          &own.distance_error, &own.caution, &own.patience, &own.gaze_liking,
                          &own.sprint_liking, &own.cover_liking, &own.camp_time}) {
        *trait *= vary();
    }
    own.routes_imagined = std::max(1, static_cast<int>(std::lround(own.routes_imagined * vary())));
    mind.speed_error = traits.skewed_factor(tuning.belief.speed_error);
    mind.range_error = traits.skewed_factor(tuning.belief.range_error);
    mind.stare_error = traits.skewed_factor(tuning.belief.timing_error);
    mind.lose_error = traits.skewed_factor(tuning.belief.timing_error);
    mind.knows_lunge = traits.chance(own.knows_lunge);

    StealthTuning& learnt = mind.lessons;
    for (double* lesson :
         {&learnt.knows_cones, &learnt.crouches, &learnt.keeps_to_shadow, &learnt.heeds_cues,
          &learnt.minds_noise, &learnt.waits_for_gaps, &learnt.throws_decoys, &learnt.shuts_doors,
          &learnt.takes_down, &learnt.learns_patrols, &learnt.hides, &learnt.knows_plan,
          &learnt.remembers}) {
        *lesson = lessons.chance(*lesson) ? 1 : 0;
    }
    return mind;
}

double draw_reaction_time(double mean, Random& random) {
    return mean * (fixed_share_of_reaction +
                   (1 - fixed_share_of_reaction) * random.skewed_factor(decision_spread));
}

}  // namespace aislelab
