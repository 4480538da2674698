#pragma once

#include "simcore/bots/driver.h"
#include "simcore/senses/sighting.h"
#include "simcore/tuning/tuning.h"
#include "simcore/world/body.h"

namespace aislelab {

/// Stands for "no end in sight" in a count of ticks, and is safe to add to a tick.
inline constexpr int longest_stretch = 1 << 16;

/// The sprint bar. It is counted in ticks, so that 4 s is exactly 240 of them.
class Stamina {
public:
    explicit Stamina(const Tuning& tuning);

    [[nodiscard]] bool allows_sprint() const { return !winded_ && ticks_ > 0; }
    [[nodiscard]] bool winded() const { return winded_; }
    [[nodiscard]] double seconds() const { return ticks_ / tick_rate_; }

    /// Each is as that many calls for one tick, provided that only the last may change winded().
    void spend(int ticks = 1);
    void rest(int ticks = 1);

    /// For at least this many ticks of sprinting, or of resting, winded() will not change.
    [[nodiscard]] int steady_ticks(bool sprinting) const;

private:
    double tick_rate_;
    double full_;
    double regen_;
    double resume_;
    int delay_ticks_;
    double ticks_;
    /// What the last sprint left, and how long ago that was.
    double ticks_at_rest_;
    int rested_for_ = 0;
    bool winded_ = false;
};

/// The player's body, facing and stamina.
class Player {
public:
    /// Keeps a reference to the floor.
    Player(const Floor& floor, const Tuning& tuning, Square start, Vec2 facing);

    /// Turns and moves for one tick. `pace` scales walking speed.
    Motion act(const Intent& intent, double pace = 1);

    /// Undoes a move that a door has stopped.
    void put_back(const Body& body) { body_ = body; }

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Vec2 facing() const { return facing_; }
    [[nodiscard]] const Stamina& stamina() const { return stamina_; }

private:
    friend class PlayerCourse;

    /// Where one `turn` towards `direction` takes a facing.
    [[nodiscard]] static Vec2 turned(Vec2 facing, Vec2 direction, Vec2 turn);
    [[nodiscard]] static bool is_forwards(Vec2 facing, Vec2 heading);

    const Floor* floor_;
    // Metres a tick.
    double walk_stride_;
    double backward_stride_;
    double sprint_stride_;
    /// The cosine and sine of the turn that one tick allows.
    Vec2 turn_;
    Body body_;
    Vec2 facing_;
    Stamina stamina_;
};

}  // namespace aislelab
