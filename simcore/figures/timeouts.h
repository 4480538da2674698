#pragma once

#include <cmath>

#include "simcore/figures/figure.h"
#include "simcore/tuning/phrasing.h"

// A run that reaches the time limit counts as not escaped, but says more about the limit or the
// bot's patience than about the danger. So whatever shows an escape rate says when they matter.
namespace aislelab {

/// Past this share of attempts, timeouts are always mentioned.
inline constexpr double notable_timeouts = 0.05;

/// Whether a change in timeouts makes up half or more of a change in escapes.
inline bool timeouts_explain(double change_in_escapes, double change_in_timeouts) {
    return change_in_escapes * change_in_timeouts < 0 &&
           std::abs(change_in_timeouts) >= std::abs(change_in_escapes) / 2;
}

/// Adds to the figure's subtitle and caption if `worst`, the largest share in it, is notable.
inline void note_timeouts(Figure& figure, const GameWords& words, double worst) {
    if (worst > notable_timeouts) {
        const std::string note = phrase(words, "up to {:.0f}% of {levels} timed out", 100 * worst);
        for (std::string* text : {&figure.subtitle, &figure.caption}) {
            *text += (text->empty() ? "" : " · ") + note;
        }
    }
}

}  // namespace aislelab
