#include "simcore/answers/conclusions.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/answers/judgement.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/stats/differences.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

constexpr Estimate ample_room{1, 1, 1};
constexpr double broad_gap = 0.1;

Estimate night_gap(const Outcomes& outcomes, std::int64_t point, const Mix& mix, int easier,
                   int harder) {
    return mixed_difference(mix, outcomes, {point, easier, {}}, outcomes, {point, harder, {}});
}

/// Only the pairs of nights that the baseline shows to be more than `gap` apart are part of it.
Conclusion order_conclusion(const Outcomes& baseline, const Mix& mix, double gap) {
    std::vector<int> order = baseline.spec().nights;
    stable_sort_by(order, [&](int night) { return -baseline.rate(1, night, mix).value; });
    std::vector<std::pair<int, int>> pairs;
    std::string text = std::to_string(order[0]);
    for (std::size_t harder = 1; harder < order.size(); ++harder) {
        bool apart = false;
        for (std::size_t easier = 0; easier < harder; ++easier) {
            apart = night_gap(baseline, 1, mix, order[easier], order[harder]).low > gap;
            if (apart) {
                pairs.emplace_back(order[easier], order[harder]);
            }
        }
        text += fmt::format(" {} {}", apart ? '>' : '~', order[harder]);
    }
    if (pairs.empty()) {
        return {"order", text};
    }
    return {"order", text, [mix, pairs](const Evidence& evidence, std::int64_t point) {
                Estimate room = ample_room;
                for (const auto& [easier, harder] : pairs) {
                    room = least_of(room, night_gap(evidence.a, point, mix, easier, harder));
                }
                return room;
            }};
}

Conclusion drop_conclusion(const Evidence& baseline, const Mix& mix) {
    const std::vector<int> nights = baseline.a.spec().nights;
    const auto drop_to = [&](std::size_t step) {
        return night_gap(baseline.a, 1, mix, nights[step - 1], nights[step]).value;
    };
    std::size_t largest = 1;
    for (std::size_t step = 2; step < nights.size(); ++step) {
        largest = drop_to(step) > drop_to(largest) ? step : largest;
    }
    Conclusion conclusion{
        "drop", phrase(baseline.a.spec().game.words, "The largest drop is from {level} {} to {}",
                       nights[largest - 1], nights[largest])};
    conclusion.room = [mix, nights, largest](const Evidence& evidence, std::int64_t point) {
        Estimate room = night_gap(evidence.a, point, mix, nights[largest - 1], nights[largest]);
        for (std::size_t step = 1; step < nights.size(); ++step) {
            if (step != largest) {
                room = least_of(room, mean_estimate(evidence.a.readings(point, mix,
                                                                        {{nights[largest - 1], 1},
                                                                         {nights[largest], -1},
                                                                         {nights[step - 1], -1},
                                                                         {nights[step], 1}})));
            }
        }
        return room;
    };
    if (conclusion.room(baseline, 1).low <= 0) {
        conclusion.room = {};
    }
    return conclusion;
}

Conclusion comparison_conclusion(const Evidence& baseline, const Mix& mix, int night,
                                 double margin) {
    const auto change = [mix, night](const Evidence& evidence, std::int64_t point) {
        return mixed_difference(mix, *evidence.b, {point, night, {}}, evidence.a,
                                {point, night, {}});
    };
    const auto text = [&](std::string_view verdict) {
        return phrase(baseline.a.spec().game.words, "On {level} {}, b is {} a", night, verdict);
    };
    const Estimate seen = change(baseline, 1);
    if (seen.low >= -margin && seen.high <= margin) {
        return {"comparison", text("the same as"),
                [change, margin](const Evidence& evidence, std::int64_t point) {
                    const Estimate now = change(evidence, point);
                    return least_of({margin + now.value, margin + now.low, margin + now.high},
                                    {margin - now.value, margin - now.high, margin - now.low});
                }};
    }
    if (seen.low > 0) {
        return {"comparison", text("easier than"), change};
    }
    if (seen.high < 0) {
        return {"comparison", text("harder than"),
                [change](const Evidence& evidence, std::int64_t point) {
                    return negated(change(evidence, point));
                }};
    }
    return {"comparison", text("not told apart from")};
}

Conclusion check_conclusion(const Outcomes& baseline, const Check& check) {
    const CheckVerdict verdict = weakest(judge(check, baseline, 1)).verdict();
    if (verdict == CheckVerdict::undecided) {
        return {"check", "Undecided: " + check.name};
    }
    return {"check", (verdict == CheckVerdict::pass ? "Passes: " : "Fails: ") + check.name,
            [check, verdict](const Evidence& evidence, std::int64_t point) {
                Estimate room = ample_room;
                for (const CheckPart& part : judge(check, evidence.a, point)) {
                    room = least_of(room, part.room);
                }
                return verdict == CheckVerdict::pass ? room : negated(room);
            }};
}

}  // namespace

std::vector<Conclusion> conclusions_from(const Evidence& baseline, const Mix& mix,
                                         const std::vector<Check>& checks, double margin) {
    std::vector<Conclusion> conclusions;
    const std::vector<int>& nights = baseline.a.spec().nights;
    if (nights.size() > 1) {
        Conclusion fine = order_conclusion(baseline.a, mix, 0);
        Conclusion broad = order_conclusion(baseline.a, mix, broad_gap);
        const bool differ = broad.text.find('>') != std::string::npos && broad.text != fine.text;
        fine.text =
            reworded(baseline.a.spec().game.words, "From easiest to hardest, the {levels} run ") +
            fine.text;
        conclusions.push_back(fine);
        if (differ) {
            broad.text = fmt::format("Counting only gaps of {:.0f} points, they run {}",
                                     100 * broad_gap, broad.text);
            conclusions.push_back(broad);
        }
    }
    if (nights.size() > 2) {
        conclusions.push_back(drop_conclusion(baseline, mix));
    }
    for (std::size_t i = 0; i < nights.size() && baseline.b; ++i) {
        conclusions.push_back(comparison_conclusion(baseline, mix, nights[i], margin));
    }
    for (const Check& check : checks) {
        if (!check.constraint) {
            conclusions.push_back(check_conclusion(baseline.a, check));
        }
    }
    return conclusions;
}

}  // namespace aislelab
