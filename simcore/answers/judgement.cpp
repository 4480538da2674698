#include "simcore/answers/judgement.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"
#include "simcore/hunters/pace.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

std::string group_name(const Mix& mix) {
    return mix.personas.size() == 1 ? mix.personas[0] : "audience";
}

/// The estimate less the limit.
Estimate room_above(const Estimate& value, double limit, bool is_share) {
    return Estimate{value.value - limit, value.low - limit, value.high - limit}.scaled(
        is_share || limit == 0 ? 1 : 1 / std::abs(limit));
}

CheckPart band_part(std::string subject, const std::optional<Estimate>& value,
                    std::optional<double> low, std::optional<double> high, bool is_share) {
    CheckPart part{std::move(subject), value, {}, {0, -1, 1}};
    if (low && high) {
        part.wanted = fmt::format("{} to {}", short_text(*low), short_text(*high));
    } else {
        part.wanted = low ? "at least " + short_text(*low) : "at most " + short_text(*high);
    }
    if (!value) {
        return part;
    }
    // A share cannot pass 0 or 1, so the room is measured to the other limit.
    if (is_share && low && high && (*low == 0 || *high == 1)) {
        (*low == 0 ? low : high).reset();
    }
    const Estimate above = room_above(*value, low.value_or(0), is_share);
    const Estimate below = negated(room_above(*value, high.value_or(0), is_share));
    part.room = least_of(low ? above : below, high ? below : above);
    return part;
}

std::optional<Estimate> mixed_value(const Outcomes& outcomes, std::int64_t point, int night,
                                    const Mix& mix, const Measure& measure) {
    std::vector<Estimate> parts;
    for (const std::string& persona : mix.personas) {
        const std::optional<Estimate> value = outcomes.value({point, night, persona}, measure);
        if (!value) {
            return std::nullopt;
        }
        parts.push_back(*value);
    }
    return parts.size() == 1 ? parts[0] : weighted_mix(parts, mix.weights);
}

CheckPart night_part(const Check& check, const Outcomes& outcomes, std::int64_t point, int night,
                     const Mix& mix) {
    std::optional<double> low = check.low;
    std::optional<double> high = check.high;
    if (check.rule == CheckRule::targets) {
        const Interval band =
            std::ranges::find(outcomes.spec().game.targets, mix.personas[0], &RateTarget::persona)
                ->nights[night - 1];
        low = band.low;
        high = band.high;
    }
    return band_part(phrase(outcomes.spec().game.words, "{}, {level} {}", group_name(mix), night),
                     mixed_value(outcomes, point, night, mix, *check.measure), low, high,
                     check.measure->is_share());
}

CheckPart step_part(const Check& check, const Outcomes& outcomes, std::int64_t point, int from,
                    int to, const Mix& mix) {
    const Estimate drop =
        mixed_difference(mix, outcomes, {point, from, {}}, outcomes, {point, to, {}});
    const std::string subject = phrase(outcomes.spec().game.words, "{}, drop from {level} {} to {}",
                                       group_name(mix), from, to);
    return check.rule == CheckRule::harder ? CheckPart{subject, drop, "above 0", drop}
                                           : band_part(subject, drop, {}, check.high, true);
}

}  // namespace

CheckVerdict CheckPart::verdict() const {
    if (room.high < 0) {
        return CheckVerdict::fail;
    }
    return room.low >= 0 ? CheckVerdict::pass : CheckVerdict::undecided;
}

std::vector<CheckPart> judge_sprint(const Check& check, const Game& game) {
    std::vector<CheckPart> parts;
    for (const int night : check.nights) {
        const Tuning tuning = game.resolve(night, {});
        const double sprint = tuning.player.sprint_speed;
        const double speed =
            hunter_speed(tuning, {HunterState::chase, check.items.value_or(tuning.shift.items),
                                  check.eye_contact ? tuning.gaze.bonus_max : 0});
        // At equal speeds a sprint gains nothing.
        const double gain = (sprint - speed) / std::max(sprint, 1e-6) - 1e-12;
        const double room = check.gains ? gain : -gain;
        parts.push_back({phrase(game.words, "{hunter}'s speed, {level} {}", night),
                         Estimate{speed, speed, speed},
                         (check.gains ? "under " : "at least ") + short_text(sprint),
                         {room, room, room}});
    }
    return parts;
}

std::vector<CheckPart> judge(const Check& check, const Outcomes& outcomes, std::int64_t point) {
    if (check.rule == CheckRule::sprint) {
        return judge_sprint(check, outcomes.spec().game_at(point));
    }
    std::vector<CheckPart> parts;
    for (const std::vector<std::string>& group : check.groups) {
        const Mix mix = Mix::of(outcomes.spec().game, group);
        for (const auto& [from, to] : check.night_pairs) {
            parts.push_back(step_part(check, outcomes, point, from, to, mix));
            parts.back().timeouts =
                std::max(outcomes.timeouts(point, from, mix), outcomes.timeouts(point, to, mix));
        }
        for (std::size_t i = 0; i < check.nights.size() && !check.compares_nights(); ++i) {
            parts.push_back(night_part(check, outcomes, point, check.nights[i], mix));
            parts.back().timeouts = outcomes.timeouts(point, check.nights[i], mix);
        }
    }
    return parts;
}

const CheckPart& weakest(const std::vector<CheckPart>& parts) {
    return *std::ranges::min_element(parts, {}, [](const CheckPart& part) {
        return std::pair(part.verdict(), part.room.value);
    });
}

std::string part_sentence(const CheckPart& part) {
    if (!part.value) {
        return part.subject + ": no run had anything to measure";
    }
    const Estimate& value = *part.value;
    return fmt::format(
        "{} is {:.3f}{}, and should be {}{}", part.subject, value.value,
        value.low == value.high ? "" : fmt::format(" ({:.3f} to {:.3f})", value.low, value.high),
        part.wanted,
        part.timeouts > notable_timeouts ? fmt::format("; {:.0f}% timed out", 100 * part.timeouts)
                                         : "");
}

Estimate least_of(const Estimate& a, const Estimate& b) {
    return {std::min(a.value, b.value), std::min(a.low, b.low), std::min(a.high, b.high)};
}

Estimate negated(const Estimate& estimate) {
    return {-estimate.value, -estimate.high, -estimate.low};
}

}  // namespace aislelab
