#include "simcore/replay/speed_formula.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/tuning/roster.h"

namespace aislelab {

std::string speed_formula(const Tuning& tuning, const SpeedFactors& now) {
    if (now.state == HunterState::stare) {
        return "0 m/s: it stands and stares";
    }
    const HunterTuning& hunter = tuning.hunter;
    const bool chasing = now.state == HunterState::chase;
    const double roaming =
        now.state == HunterState::stalk ? hunter.stalk_speed : hunter.patrol_speed;
    const std::string base =
        fmt::format("{:.4g} m/s {} speed", chasing ? hunter.chase_speed : roaming,
                    hunter_state_names[static_cast<std::size_t>(now.state)]);
    std::string factors;
    const auto times = [&](bool applies, double factor, const std::string& reason) {
        factors += applies ? fmt::format(" × {:.4g} {}", factor, reason) : "";
    };
    const bool has_bonuses = chasing || hunter.bonuses_outside_chase;
    times(has_bonuses && hunter.night_multiplier != 1, hunter.night_multiplier,
          words_of(tuning).level);
    times(has_bonuses && hunter.item_bonus != 0, 1 + hunter.item_bonus * now.items,
          "for " + counted(now.items, "item"));
    times(chasing && tuning.gaze.bonus_rate > 0, 1 + now.eye_bonus, "eye contact");
    times(now.lunging, tuning.gaze.lunge_factor, "lunge");
    times(now.watched && tuning.gaze.slow_factor != 1 &&
              (!now.lunging || tuning.gaze.lunge_keeps_slow),
          tuning.gaze.slow_factor, "watched");
    return factors.empty()
               ? base
               : fmt::format("{}{} = {:.2f} m/s", base, factors, hunter_speed(tuning, now));
}

}  // namespace aislelab
