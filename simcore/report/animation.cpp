#include "simcore/report/animation.h"

#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {

std::string Animator::timing(const std::vector<double>& times,
                             const std::vector<std::string>& values) const {
    std::vector<std::string> shares;
    shares.reserve(times.size());
    for (const double time : times) {
        shares.push_back(fmt::format("{:.5g}", time / seconds_));
    }
    return fmt::format(R"(dur="{:.2f}s" repeatCount="indefinite" keyTimes="{}" values="{}")",
                       seconds_, join(shares, ";"), join(values, ";"));
}

std::string Animator::transform(std::string_view type, const std::vector<Vec2>& values,
                                double tolerance) const {
    constexpr std::size_t longest_gap = 100;
    const auto is_even = [&](std::size_t from, std::size_t to) {
        for (std::size_t i = from + 1; i < to; ++i) {
            const double part = (times_[i] - times_[from]) / (times_[to] - times_[from]);
            if (std::hypot(std::lerp(values[from].x, values[to].x, part) - values[i].x,
                           std::lerp(values[from].y, values[to].y, part) - values[i].y) >
                tolerance) {
                return false;
            }
        }
        return to - from <= longest_gap;
    };
    std::vector<double> times;
    std::vector<std::string> texts;
    for (std::size_t i = 0, kept = 0; i < values.size(); ++i) {
        if (i == 0 || i + 1 == values.size() || !is_even(kept, i + 1)) {
            kept = i;
            times.push_back(times_[i]);
            texts.push_back(type == "rotate"
                                ? fmt::format("{:.0f}", values[i].x)
                                : fmt::format("{:.1f} {:.1f}", values[i].x, values[i].y));
        }
    }
    times.push_back(seconds_);
    texts.resize(texts.size() + 1);
    texts.back() = texts[texts.size() - 2];
    return fmt::format(R"(<animateTransform attributeName="transform" type="{}" {}/>)", type,
                       timing(times, texts));
}

std::string Animator::move(const std::vector<Vec2>& places, double tolerance) const {
    return transform("translate", places, tolerance);
}

std::string Animator::turn(const std::vector<Vec2>& directions) const {
    std::vector<Vec2> angles;
    double angle = 0;
    for (const Vec2 direction : directions) {
        angle += std::remainder(
            std::atan2(direction.y, direction.x) * 180 / std::numbers::pi - angle, 360);
        angles.push_back({angle, 0});
    }
    return transform("rotate", angles, 6);
}

std::string Animator::set(std::string_view attribute,
                          const std::vector<std::string>& values) const {
    std::vector<double> times;
    std::vector<std::string> changes;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (i == 0 || values[i] != values[i - 1]) {
            times.push_back(times_[i]);
            changes.push_back(values[i]);
        }
    }
    return changes.size() < 2
               ? ""
               : fmt::format(R"(<animate attributeName="{}" calcMode="discrete" {}/>)", attribute,
                             timing(times, changes));
}

std::string Animator::show(double from, double until) const {
    return fmt::format(R"(<animate attributeName="visibility" calcMode="discrete" {}/>)",
                       timing({0, from, until}, {"hidden", "visible", "hidden"}));
}

}  // namespace aislelab
