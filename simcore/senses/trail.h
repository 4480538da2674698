#pragma once

#include <bit>
#include <utility>
#include <vector>

#include "simcore/senses/event_source.h"
#include "simcore/senses/sighting.h"
#include "simcore/tuning/tuning.h"

namespace aislelab {

/// The values of something on the last few ticks.
template <typename Value>
class History {
public:
    /// With no ticks to look back over, it keeps nothing.
    explicit History(int ticks_back)
        : size_(ticks_back > 0 ? std::bit_ceil(ticks_back + 1U) : 0), values_(size_) {}

    /// As if it had always been so.
    void fill(const Value& value) { std::ranges::fill(values_, value); }

    void record(int tick, const Value& value) {
        if (size_ > 0) {
            values_[place_of(tick)] = value;
        }
    }

    [[nodiscard]] const Value& on(int tick) const { return values_[place_of(tick)]; }

private:
    [[nodiscard]] unsigned place_of(int tick) const {
        return static_cast<unsigned>(tick) & (size_ - 1);
    }

    /// A power of two.
    unsigned size_;
    std::vector<Value> values_;
};

/// What a player gives away on one tick.
struct Presence : Target {
    SoundSet sounds = 0;
    /// False for a player whom no hunter can sense or catch.
    bool detectable = true;
};

/// A player's presence and its recent past, as they reach the hunters.
class Trail {
public:
    /// It can look `ticks_back` further into the past than the latency.
    Trail(const Tuning& tuning, int ticks_back)
        : latency_(tuning.sim.ticks(tuning.team.latency)),
          grace_(std::min(latency_, tuning.sim.ticks(tuning.team.grace))),
          past_(latency_ + ticks_back) {}

    Presence now;

    /// As if the player had always been as they are now.
    void reset() {
        past_.fill(now);
        square_ = no_square;
        signs_ = {};
        last_made_ = {};
    }

    /// Call on each tick that is played, once `now` is up to date.
    void record(int tick) {
        tick_ = tick;
        past_.record(tick, now);
    }

    /// Whether the square in known() is new since the last call.
    bool take_new_square() { return std::exchange(square_, known().square) != known().square; }

    /// The same for its sounds, stance, gait and disguise.
    bool take_new_signs() {
        const Presence& player = known();
        const Signs signs{player.sounds, player.stance, player.motion, player.disguised};
        if (signs == signs_) {
            return false;
        }
        for (SoundSet ended = signs_.sounds & ~signs.sounds; ended != 0; ended &= ended - 1) {
            last_made_[std::countr_zero(ended)] = tick_ - 1;
        }
        signs_ = signs;
        return true;
    }

    /// In ticks.
    [[nodiscard]] int latency() const { return latency_; }

    /// What the hunters have of the player now, and had on a tick that was played.
    [[nodiscard]] const Presence& known() const {
        if (latency_ == 0) [[likely]] {
            return now;
        }
        return past_.on(tick_ - latency_);
    }
    [[nodiscard]] const Presence& known_on(int tick) const {
        return tick == tick_ ? known() : past_.on(tick - latency_);
    }

    /// Where the player had to be visible too for sight to count on a tick; null with no grace.
    [[nodiscard]] const Target* forgiven_on(int tick) const {
        return grace_ > 0 ? &past_.on(tick - latency_ + grace_) : nullptr;
    }

    /// The sounds that have stopped, and were still being made after this tick.
    [[nodiscard]] SoundSet sounds_ended_after(int tick) const {
        SoundSet sounds = 0;
        for (unsigned sound = 0; sound < last_made_.size(); ++sound) {
            sounds |= last_made_[sound] > tick ? 1U << sound : 0;
        }
        return sounds;
    }

private:
    struct Signs {
        SoundSet sounds = 0;
        Stance stance{};
        Motion motion{};
        bool disguised = false;

        friend bool operator==(const Signs&, const Signs&) = default;
    };

    int latency_;
    int grace_;
    int tick_ = 0;
    History<Presence> past_;
    Square square_ = no_square;
    Signs signs_;
    std::array<int, sound_names.size()> last_made_{};
};

}  // namespace aislelab
