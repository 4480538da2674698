#pragma once

#include "simcore/bots/stealth_view.h"
#include "simcore/sim/extras/squad.h"

namespace aislelab {

/// All that a night needs beyond one player and hunters like the Employee. A night that has none of
/// it has no Extras.
class Extras {
public:
    /// Keeps references to all five, and the two lists must not move in memory.
    Extras(const Floor& floor, const Tuning& tuning, Recorder& recorder,
           std::vector<Hunter>& hunters, std::vector<Seat>& seats);

    // The members point at each other.
    Extras(const Extras&) = delete;
    Extras& operator=(const Extras&) = delete;

    /// One tick of a player's intent: stance, movement, doors, decoys and takedowns.
    Motion act(Seat& seat);

    /// What this player makes out. It holds until the next call.
    const StealthView& view_for(const Seat& seat, const ConeVision& eyes);

    Terrain terrain;
    Surroundings world;
    Squad squad;

private:
    void throw_decoy(Seat& seat, Vec2 aim);
    void shut_door(const Seat& seat, Square door);
    /// False if a shut door held the player back.
    bool pass_doors(Seat& seat, const Body& before);
    [[nodiscard]] bool shows(const Seat& seat, const ConeVision& eyes, Square square,
                             Vec2 position) const;
    void view_cues(const Seat& seat);

    Recorder* recorder_;
    const std::vector<Hunter>* hunters_;
    const std::vector<Seat>* seats_;
    StealthView view_;
};

}  // namespace aislelab
