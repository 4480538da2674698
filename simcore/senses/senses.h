#pragma once

#include "simcore/senses/hearing.h"
#include "simcore/senses/vision.h"
#include "simcore/world/body.h"

namespace aislelab {

/// What the player gives away on one tick.
struct Presence {
    Vec2 position;
    Square square = no_square;
    Vec2 facing;
    SoundSet sounds = 0;
    int items = 0;
    bool in_blackout = false;
};

/// What passes between one hunter and the player on one tick.
struct Percept {
    double distance_squared = 0;
    SoundSet heard = 0;
    bool sees = false;
    /// The player has the hunter in their gaze.
    bool watched = false;
};

/// The Employee's senses. The tick loop and the hunter's states know only the Percept that they
/// give.
class Senses {
public:
    explicit Senses(const Tuning& tuning)
        : vision_(tuning.hunter.sight_range),
          player_gaze_(tuning.player.view_range, tuning.gaze.half_angle),
          hearing_(tuning.noise) {}

    [[nodiscard]] Percept sense(const Floor& floor, const Body& hunter,
                                const Presence& player) const {
        const Vec2 to_hunter = hunter.position() - player.position;
        const double distance_squared = length_squared(to_hunter);
        return {
            .distance_squared = distance_squared,
            .heard = hearing_.heard(player.sounds, distance_squared),
            .sees = vision_.sees(floor, hunter.square(), player.square, distance_squared),
            .watched = is_watched(floor, hunter, player),
        };
    }

    [[nodiscard]] bool is_watched(const Floor& floor, const Body& hunter,
                                  const Presence& player) const {
        return !player.in_blackout &&
               player_gaze_.sees(floor, player.square, hunter.square(),
                                 hunter.position() - player.position, player.facing);
    }

    [[nodiscard]] const ConeVision& player_gaze() const { return player_gaze_; }
    [[nodiscard]] const Hearing& hearing() const { return hearing_; }

private:
    AllRoundVision vision_;
    ConeVision player_gaze_;
    Hearing hearing_;
};

}  // namespace aislelab
