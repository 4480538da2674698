#pragma once

#include "simcore/sim/seat.h"
#include "simcore/sim/shift.h"

namespace aislelab {

/// The player's side of a stretch: what they do on each tick for as long as that stays the same and
/// makes no event. Its arithmetic is that of Player::act(), in the same order.
class PlayerCourse {
public:
    enum class Turn : std::uint8_t {
        none,
        /// To one direction, which it will come to face.
        settling,
        /// To a point, while on the move.
        tracking,
    };

    /// What changes on every tick.
    struct Glide {
        Vec2 position;
        Vec2 facing;
        /// Metres before it might leave its square or end its leg.
        double room = 0;
    };

    /// Whether any player's strides can be taken this way.
    static bool suit(const Player& player);

    /// Keeps references to all three.
    PlayerCourse(const Floor& floor, Seat& seat, Shift& shift)
        : floor_(&floor), seat_(&seat), shift_(&shift) {}

    /// Call with the player up to date at the end of `tick`. A hunted player stays in a panic.
    /// Returns the sounds that they will make.
    SoundSet plan(int tick, bool hunted);

    /// Whether the plan holds for this intent too.
    [[nodiscard]] bool serves(const Intent& intent) const {
        return intent.go == go_ && intent.gait == gait_ && intent.interact == interacts_ &&
               intent.look_at == look_at_;
    }

    /// Counts stamina, work and panic up to the end of `tick`, and renews the seat's presence.
    void catch_up(int tick);
    /// The night's own phase has played this tick, and the course is void.
    void skip(int tick) { counted_ = tick; }

    /// The first tick that the course does not cover.
    [[nodiscard]] int due() const { return due_; }
    /// In metres a tick, while it does not turn.
    [[nodiscard]] double stride() const { return stride_; }
    [[nodiscard]] Turn turn() const { return turn_; }

    [[nodiscard]] Glide glide() const {
        return {seat_->player.body_.position(), seat_->player.facing_, room_};
    }
    void take(const Glide& glide) {
        seat_->player.body_.glide_to(glide.position);
        seat_->player.facing_ = glide.facing;
        room_ = glide.room;
    }

    /// One tick. False, with the player as they were, if it might leave their square or change
    /// their gait.
    template <Turn Kind>
    bool step(Glide& glide) {
        if constexpr (Kind == Turn::none) {
            return go(glide, stride_, velocity_);
        }
        const Vec2 direction =
            Kind == Turn::settling ? aim_ : direction_of(aim_ - glide.position, glide.facing);
        const Vec2 facing = Player::turned(glide.facing, direction, turn_a_tick_);
        if (!(Player::is_forwards(facing, heading_)
                  ? may_face_forwards_ && go(glide, stride_, velocity_)
                  : !sprinting_ && go(glide, backward_stride_, heading_ * backward_stride_))) {
            return false;
        }
        glide.facing = facing;
        if (Kind == Turn::settling && facing == direction) {
            turn_ = Turn::none;
        }
        return true;
    }

    /// The same on the player themself, and false too if the course does not cover `tick`.
    bool step_once(int tick);

    /// In place of a step() that has failed: a tick that may leave the square, after which the
    /// course is void. Nothing, with the player as they were, if they are turning.
    std::optional<Motion> step_over();

private:
    static bool go(Glide& glide, double stride, Vec2 velocity) {
        glide.room -= stride;
        if (glide.room <= 0) {
            return false;
        }
        glide.position = glide.position + velocity;
        return true;
    }

    void plan_turn(bool moving);

    const Floor* floor_;
    Seat* seat_;
    Shift* shift_;
    // What the plan was made for.
    Square go_ = no_square;
    Gait gait_ = Gait::walk;
    bool interacts_ = false;
    std::optional<Vec2> look_at_;

    int counted_ = 0;
    int due_ = 0;
    Turn turn_ = Turn::none;
    Work work_ = Work::none;
    bool sprinting_ = false;
    /// False if facing forwards would start a sprint.
    bool may_face_forwards_ = true;
    bool calming_down_ = false;
    double room_ = 0;
    // Metres a tick, facing forwards and not. Both are 0 for a player who stands.
    double stride_ = 0;
    double backward_stride_ = 0;
    Vec2 heading_;
    Vec2 velocity_;
    /// The direction or the point to turn to.
    Vec2 aim_;
    Vec2 turn_a_tick_ = seat_->player.turn_;
};

}  // namespace aislelab
