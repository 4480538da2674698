#pragma once

#include "simcore/rules/course.h"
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
    /// Gives a player who has `most` of those ticks left a point to turn to, or none. Returns how
    /// many they have left then.
    int look_at(const std::optional<Vec2>& point, int most);
    /// Plays some of those ticks.
    void coast(int ticks) {
        course_.turn_from(body_.position(), ticks);
        body_.glide(course_.velocity * ticks);
        if (sprinting_) {
            stamina_.spend(ticks);
        } else {
            stamina_.rest(ticks);
        }
    }

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] Vec2 facing() const { return course_.facing; }
    [[nodiscard]] const Stamina& stamina() const { return stamina_; }
    /// What they do while they coast.
    [[nodiscard]] const Course& course() const { return course_; }

private:
    [[nodiscard]] int ticks_at_same_pace(int most) const;
    [[nodiscard]] double forwardness(Vec2 direction) const;
    [[nodiscard]] bool would_sprint(const Intent& intent) const;
    [[nodiscard]] double stride_of(const Intent& intent, bool sprinting) const;

    const Floor* floor_;
    // Metres a tick. Walking is by Stance.
    std::array<double, stance_names.size()> walk_strides_{};
    double backward_factor_ = 1;
    double sprint_stride_ = 0;

    Body body_;
    Course course_;
    Stamina stamina_;
    /// While they coast.
    double stride_ = 0;
    bool sprinting_ = false;
};

}  // namespace aislelab
