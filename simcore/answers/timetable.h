#pragma once

#include "simcore/answers/patrol_record.h"
#include "simcore/answers/spells.h"

namespace aislelab {

/// A way of getting from one square to the next.
struct Pace {
    Stance stance = Stance::stand;
    Gait gait = Gait::walk;
    /// In m/s.
    double speed = 0;
};

/// Walking, crouching and crawling, and sprinting if the stamina lasts the whole run.
std::vector<Pace> paces_of(const Tuning& tuning);

/// When a player at the centre of each square would be seen, heard or touched.
class Timetable {
public:
    /// A sound that work makes in one square.
    struct Noise {
        Square square = no_square;
        double metres = 0;
    };

    /// Records the first `seconds` of the patrols. With `doors_hide` false, every door is taken to
    /// be open.
    Timetable(Simulation& night, const RunKey& key, double seconds, std::vector<Noise> noises,
              bool doors_hide);

    [[nodiscard]] std::span<const Pace> paces() const { return paces_; }
    [[nodiscard]] const Spells& moving(Square square, std::size_t pace) const {
        return spells_[square * layers() + pace];
    }
    /// Keeping still, in the stance that shows least, or hiding.
    [[nodiscard]] const Spells& still(Square square) const { return moving(square, paces_.size()); }
    /// When the noise with this index would be heard.
    [[nodiscard]] const Spells& working(std::size_t noise) const { return noise_spells_[noise]; }

    [[nodiscard]] bool hides_in(Square square) const {
        return std::ranges::count(hiding_places_, square) > 0;
    }

    /// Closes a square for a spell, however the player moves.
    void forbid(Square square, Spell spell);
    [[nodiscard]] Timetable widened(double seconds) const;

private:
    [[nodiscard]] std::size_t layers() const { return paces_.size() + 1; }
    /// The squares in which the hunter would notice a player now. Bit i stands for layer i: a pace,
    /// or after those, keeping still.
    [[nodiscard]] std::vector<std::pair<Square, unsigned>> noticed_by(const Surroundings& world,
                                                                      const Hunter& hunter) const;
    [[nodiscard]] unsigned seen_layers(const Surroundings& world, const Tuning& own,
                                       const Viewer& viewer, Square square) const;
    /// Those in which it would hear or touch them.
    [[nodiscard]] unsigned near_layers(const Surroundings& world, const Tuning& own,
                                       const Viewer& viewer, Square square) const;
    void add_noises(const Surroundings& world, const Hunter& hunter, Spell spell);

    std::vector<Pace> paces_;
    std::vector<Spells> spells_;
    std::vector<Square> hiding_places_;
    std::vector<Noise> noises_;
    std::vector<Spells> noise_spells_;
};

}  // namespace aislelab
