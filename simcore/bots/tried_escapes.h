#pragma once

#include <array>
#include <cstdint>

#include "simcore/base/hash.h"
#include "simcore/bots/plan.h"

namespace aislelab {

/// The escapes imagined in one round of thinking. An imagined chase often ends before the later
/// waypoints, and a plan that differs only in those would end the same way. It may forget some.
class TriedEscapes {
public:
    /// `waypoints_left` is from the plan's outlook.
    void add(const Plan& plan, int waypoints_left) {
        const int bearing = std::min(plan.waypoint_count() - waypoints_left + 1, most_waypoints);
        const std::uint64_t key = first_of(key_of(plan), bearing);
        keys_[slot_of(key)] = key;
    }

    [[nodiscard]] bool has(const Plan& plan) const {
        const auto holds = [&](std::uint64_t key) { return keys_[slot_of(key)] == key; };
        const std::uint64_t key = key_of(plan);
        return holds(first_of(key, 1)) || holds(first_of(key, 2)) || holds(key);
    }

private:
    static constexpr int most_waypoints = 3;
    static constexpr unsigned manner_bits = 2;
    static constexpr unsigned square_bits = 20;

    /// No waypoint's bits are all zero, not even those of no_square.
    static std::uint64_t key_of(const Plan& plan) {
        const auto bits = [&](unsigned i) {
            return static_cast<std::uint64_t>(plan.via[i] + 2) << (manner_bits + i * square_bits);
        };
        return bits(2) | bits(1) | bits(0) | (plan.gazes ? 2U : 0U) | (plan.sprints ? 1U : 0U);
    }

    static std::uint64_t first_of(std::uint64_t key, unsigned waypoints) {
        return key & ((std::uint64_t{1} << (manner_bits + waypoints * square_bits)) - 1);
    }

    static std::size_t slot_of(std::uint64_t key) { return (key * golden_gamma) >> 57U; }

    std::array<std::uint64_t, 128> keys_{};
};

}  // namespace aislelab
