#pragma once

#include "simcore/bots/driver.h"
#include "simcore/senses/sighting.h"
#include "simcore/tuning/tuning.h"
#include "simcore/world/body.h"

namespace aislelab {

/// The sprint bar. It is counted in ticks, so that 4 s is exactly 240 of them.
class Stamina {
public:
    explicit Stamina(const Tuning& tuning);

    [[nodiscard]] bool allows_sprint() const { return !winded_ && ticks_ > 0; }
    [[nodiscard]] bool winded() const { return winded_; }
    [[nodiscard]] double seconds() const { return ticks_ / tick_rate_; }

    void spend();
    void rest();

private:
    friend class Stretches;

    double tick_rate_;
    double full_;
    double regen_;
    double resume_;
    int delay_ticks_;
    double ticks_;
    int delay_left_ = 0;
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
    friend class Stretches;

    /// Where one tick of turning towards `direction` takes a facing.
    [[nodiscard]] Vec2 turned(Vec2 facing, Vec2 direction) const;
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
