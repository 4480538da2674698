#pragma once

#include <memory>
#include <span>
#include <vector>

#include "simcore/senses/hearing.h"
#include "simcore/senses/sighting.h"
#include "simcore/senses/surroundings.h"

namespace aislelab {

/// What a kind of hunter would see and hear from each square of one floor, worked out with the
/// simulation's own senses when first asked for. Its size is fixed, and what it happens to hold
/// never affects an answer, so all the runs of one night on one thread may share it.
class SenseTables {
public:
    /// Bearings are in steps of 5 degrees.
    static constexpr int bearings = 72;
    static constexpr int distances = 48;

    /// A square that a hunter would see if it faced it, in full light and with every door open.
    struct Sight {
        Square square;
        float metres;
        /// Fill rates for a walking player, upright and low, before the shape's part.
        float upright;
        float low;
        /// The door on the line, or no_square.
        Square door;
        int bearing;
    };

    /// A kind of hunter's shape: its part in the fill rate, by bearing off its facing and distance.
    struct Shape {
        using Rates = std::array<std::array<float, distances>, bearings / 2 + 1>;
        Rates moving;
        Rates still;
        double distances_a_metre;
        /// No bearing further off the facing has a rate.
        int widest;
    };

    /// Keeps a reference to the floor.
    explicit SenseTables(const Floor& floor);

    /// The number for hunters with these values, which `key` must tell from all others that these
    /// tables meet. It holds until the next call.
    int kind_of(std::uint64_t key, const Tuning& own);
    [[nodiscard]] const Shape& shape(int kind) const { return kinds_[kind].shape; }

    /// The surroundings that the next calls measure in: with every door open, in full light.
    static Surroundings bare(const Terrain& terrain, const Tuning& tuning);

    // Each span holds until the next call. `own` has the values that gave `kind`.

    /// In order of bearing.
    std::span<const Sight> sights(const Surroundings& bare, int kind, const Tuning& own,
                                  Square from, Stance low);
    /// The squares in which it would hear the footsteps of a sprint, or else of this stance.
    std::span<const Square> earshot(const Surroundings& bare, int kind, const Tuning& own,
                                    Square from, Alertness alertness, Stance stance, bool sprint);

private:
    struct Kind {
        std::uint64_t key = 0;
        Shape shape;
    };
    struct Entry {
        std::uint32_t key = 0;
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    /// The entry with this key, or else a free one, with room for a list of `most` squares.
    Entry& entry_for(std::uint32_t key, std::size_t most);
    void clear_lists();

    const Floor* floor_;
    std::vector<Kind> kinds_;
    /// An open-addressed hash table.
    std::vector<Entry> entries_;
    std::size_t entries_used_ = 0;
    std::vector<Sight> sights_;
    std::vector<Square> earshots_;
};

}  // namespace aislelab
