#pragma once

#include <vector>

#include "simcore/senses/senses.h"
#include "simcore/senses/sighting.h"

namespace aislelab {

/// The last few values of something, one a tick.
template <typename Value>
class Recent {
public:
    explicit Recent(int ticks_back) : values_(ticks_back + 1) {}

    /// As if it had always been so.
    void reset(const Value& value) { std::ranges::fill(values_, value); }

    void add(const Value& value) {
        newest_ = newest_ + 1 == std::ssize(values_) ? 0 : newest_ + 1;
        values_[newest_] = value;
    }

    [[nodiscard]] const Value& ago(int ticks) const {
        return values_[newest_ - ticks + (ticks > newest_ ? std::ssize(values_) : 0)];
    }

private:
    std::vector<Value> values_;
    std::ptrdiff_t newest_ = 0;
};

/// One player on one tick.
struct Footprint {
    Presence presence;
    Target target;
};

/// A player's recent past, as it reaches the hunters.
class Trail {
public:
    /// It can look `ticks_back` further into the past than the latency.
    Trail(const Tuning& tuning, int ticks_back)
        : latency_(tuning.sim.ticks(tuning.team.latency)),
          grace_(std::min(latency_, tuning.sim.ticks(tuning.team.grace))),
          footprints_(latency_ + ticks_back) {}

    void reset(const Footprint& footprint) { footprints_.reset(footprint); }
    void add(const Footprint& footprint) { footprints_.add(footprint); }

    /// What the hunters have of the player now, or had this many ticks ago.
    [[nodiscard]] const Footprint& known(int ticks_ago = 0) const {
        return footprints_.ago(latency_ + ticks_ago);
    }

    /// Where the player must be visible too for sight to count; null with no grace.
    [[nodiscard]] const Target* forgiven(int ticks_ago = 0) const {
        return grace_ > 0 ? &footprints_.ago(latency_ - grace_ + ticks_ago).target : nullptr;
    }

private:
    int latency_;
    int grace_;
    Recent<Footprint> footprints_;
};

}  // namespace aislelab
