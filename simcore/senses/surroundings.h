#pragma once

#include "simcore/senses/terrain.h"

namespace aislelab {

/// A flare or a searchlight's spot.
struct Glow {
    Vec2 centre;
    double radius = 0;
    /// The last tick of a flare.
    int until = 0;
};

/// The terrain as it is at one moment: its doors and its light. A run has one, and each bot has
/// its own idea of it.
class Surroundings {
public:
    /// Keeps references to both. Doors start as the plan has them.
    Surroundings(const Terrain& terrain, const Tuning& tuning);

    void reset();
    /// Moves the searchlights, and puts out old flares.
    void advance(int tick, bool blackout);
    void set_blackout(bool blackout) { light_left_ = blackout ? tuning_->light.blackout : 1; }
    void light_flare(Vec2 centre, int tick);

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
    [[nodiscard]] const Floor& floor() const { return terrain_->floor(); }
    [[nodiscard]] const Tuning& tuning() const { return *tuning_; }

    [[nodiscard]] bool any_door_is_shut() const { return shut_count_ > 0; }
    /// False for a square with no door.
    [[nodiscard]] bool is_shut(Square square) const {
        return shut_count_ > 0 && terrain_->at(square).door >= 0 &&
               shut_[terrain_->at(square).door];
    }
    /// The square must have a door.
    [[nodiscard]] bool is_locked(Square door) const { return locked_[terrain_->at(door).door]; }
    /// A door that has been opened is unlocked for good.
    void set_shut(Square door, bool shut);
    [[nodiscard]] int shut_doors_between(Square from, Square to) const {
        return shut_count_ > 0 ? count_shut_doors(from, to) : 0;
    }
    /// Whether neither a fixture nor a shut door blocks the grid's line.
    [[nodiscard]] bool has_line(Square from, Square to) const {
        return floor().clear_line(from, to) && shut_doors_between(from, to) == 0;
    }
    /// The same from any square that a player at `origin` can lean into.
    [[nodiscard]] bool has_line_by_peeking(Square origin, Square to) const;

    /// Whether a hand could get from one square to the other: no fixture that nobody crosses, shut
    /// door or sealed corner lies between.
    [[nodiscard]] bool is_in_reach(Square from, Square to) const;

    /// The shut door that a move has run into; no_square if there is none.
    [[nodiscard]] Square shut_door_on_the_way(Square from, Square to) const;

    /// Where a decoy comes down: as near the aim as its range, doors and high fixtures allow.
    [[nodiscard]] Square landing_of_throw(Vec2 from, Vec2 aim) const;

    /// For a bot's idea of the light: these are all the glows that there are.
    void set_glows(const std::vector<Glow>& glows) { glows_ = glows; }

    /// 0 to 1.
    [[nodiscard]] double light_at(Vec2 position, Square square) const;
    /// The searchlights, then the flares.
    [[nodiscard]] const std::vector<Glow>& glows() const { return glows_; }

    /// The share of sight that the grid's walk lets through.
    [[nodiscard]] double clarity(Square from, Square to) const;
    /// Whether anyone would call the line clear: no door, haze, or slipping between two corners.
    [[nodiscard]] bool is_plain_view(Square from, Square to) const;

private:
    [[nodiscard]] int count_shut_doors(Square from, Square to) const;

    const Terrain* terrain_;
    const Tuning* tuning_;
    std::vector<bool> shut_;
    std::vector<bool> locked_;
    int shut_count_ = 0;
    std::vector<Glow> glows_;
    double light_left_ = 1;
};

}  // namespace aislelab
