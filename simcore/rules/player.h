#pragma once

#include "simcore/rules/intent.h"
#include "simcore/rules/stamina.h"
#include "simcore/senses/sighting.h"
#include "simcore/world/body.h"

namespace aislelab {

/// A player's body, facing and stamina.
class Player {
public:
    /// Keeps a reference to the floor.
    Player(const Floor& floor, const Tuning& tuning, Square start, Vec2 facing);

    void retune(const Tuning& tuning);

    /// Turns and moves for one tick.
    Motion act(const Intent& intent);

    /// Undoes a move that a door has stopped.
    void put_back(const Body& body) { body_ = body; }

    /// Call after act(), with its result. For this many more ticks of the same intent, the player
    /// is sure to keep their square, gait and velocity.
    int steady_ticks(const Intent& intent, Motion motion);
    /// Plays some of those ticks.
    void coast(const Intent& intent, int ticks);

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Vec2 facing() const { return facing_; }
    [[nodiscard]] const Stamina& stamina() const { return stamina_; }
    /// While they coast: in metres a tick, and the most that the facing turns in one, in radians.
    [[nodiscard]] Vec2 velocity() const { return velocity_; }
    [[nodiscard]] double facing_drift() const { return facing_drift_; }
    /// Whether the last act() and steady_ticks() stayed within those two, as they stood before.
    [[nodiscard]] bool keeps_course() const { return keeps_course_; }
    /// The most metres that they can cover in a tick.
    [[nodiscard]] double top_stride() const { return top_stride_; }

private:
    enum class Turn : std::uint8_t {
        none,
        /// At its full rate, to its aim or until that is reached.
        catching_up,
        /// It keeps facing a point as it moves past.
        tracking,
    };

    [[nodiscard]] Vec2 aim_from(Vec2 position, const Intent& intent) const;
    void turn_towards(Vec2 direction);
    void plan_turn(const Intent& intent, bool moving, double stride);
    [[nodiscard]] double forwardness() const;
    [[nodiscard]] bool would_sprint(const Intent& intent) const;
    [[nodiscard]] double stride_of(const Intent& intent, bool sprinting) const;

    const Floor* floor_;
    // Metres a tick. Walking is by Stance.
    std::array<double, stance_names.size()> walk_strides_{};
    double backward_factor_ = 1;
    double sprint_stride_ = 0;
    double top_stride_ = 0;
    /// The turn that one tick allows: its cosine and sine, and in radians.
    Vec2 turn_;
    double turn_radians_ = 0;

    Body body_;
    Vec2 facing_;
    Stamina stamina_;
    Vec2 velocity_;
    double facing_drift_ = 0;
    Turn turning_ = Turn::none;
    bool sprinting_ = false;
    bool keeps_course_ = false;
    /// Before the last act().
    Vec2 last_position_;
    Vec2 last_facing_;
};

}  // namespace aislelab
