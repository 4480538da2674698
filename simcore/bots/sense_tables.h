#pragma once

#include <vector>

#include "simcore/senses/event_source.h"
#include "simcore/senses/sighting.h"
#include "simcore/senses/surroundings.h"

namespace aislelab {

/// What a kind of hunter in one square would see and hear of a player in another, worked out with
/// the simulation's own senses when first asked for. Its size is bounded, and what it happens to
/// hold never affects an answer, so all the runs of one night on one thread may share it.
class SenseTables {
public:
    /// Bearings are in steps of 5 degrees.
    static constexpr int bearings = 72;
    static constexpr int distances = 48;
    /// It looks this much further than the hunter sees, for bots that overrate it.
    static constexpr double overrating = 1.25;

    /// In full light and with every door open.
    struct Reading {
        /// For a moving player, upright and low. Of sight: the fill rate if the hunter faced them,
        /// before the shape's part. Of footsteps: 1 if they are heard.
        float upright = 0;
        float low = 0;
        // Only for a player who can be seen.
        float metres = 0;
        /// The door on the line, or no_square.
        Square door : 24 = no_square;
        int bearing : 8 = 0;

        friend bool operator==(const Reading&, const Reading&) = default;
    };

    /// A kind of hunter's shape: its part in the fill rate, by bearing off its facing and distance.
    struct Shape {
        struct Rates {
            float moving;
            float still;
        };
        /// The last distance is out of sight.
        std::array<std::array<Rates, distances>, bearings / 2 + 1> rates;
        double distances_a_metre;
        /// No bearing further off the facing has a rate.
        int widest;
    };

    /// A kind of hunter, and how the player moves past it.
    struct Setting {
        /// From bare().
        const Surroundings* bare;
        /// The values that gave `kind`.
        const Tuning* own;
        int kind;
        Alertness alertness;
        Stance low;
        bool sprints;
    };

    /// The player's square, and where its readings are kept.
    struct Place {
        Place(const Grid& grid, Square at);

        Square square;
        std::uint32_t tile;
        std::uint32_t in_tile;
    };

    /// Keeps a reference to the floor.
    explicit SenseTables(const Floor& floor);

    /// The number for hunters with these values, which `key` must tell from all others that these
    /// tables meet. It holds until generation() changes.
    int kind_of(std::uint64_t key, const Tuning& own);
    [[nodiscard]] int generation() const { return generation_; }
    [[nodiscard]] const Shape& shape(int kind) const { return kinds_[kind].shape; }

    /// The surroundings that readings are taken in.
    static Surroundings bare(const Terrain& terrain, const Tuning& tuning);
    /// It hears no footsteps from further than this many metres.
    static double earshot(const Setting& setting, double square_size);

    // `from` is the hunter's square. Each reading holds until the next call.

    const Reading& sight(const Setting& setting, Square from, const Place& player) {
        Number& number = find(setting.kind, static_cast<unsigned>(setting.low), from, player);
        if (number == 0) [[unlikely]] {
            return keep(look(setting, from, player.square), number);
        }
        return readings_[number];
    }

    const Reading& footsteps(const Setting& setting, Square from, const Place& player) {
        const unsigned listener = 2 * static_cast<unsigned>(setting.alertness) + 1;
        const unsigned variant =
            3 * (listener + (setting.sprints ? 1 : 0)) + static_cast<unsigned>(setting.low);
        Number& number = find(setting.kind, variant, from, player);
        if (number == 0) [[unlikely]] {
            return keep(listen(setting, from, player.square), number);
        }
        return readings_[number];
    }

private:
    static constexpr unsigned tile_side = 4;

    struct Kind {
        std::uint64_t key = 0;
        Shape shape;
    };
    /// A place in `readings_`; 0 until it is worked out. Few readings differ, so each is kept once.
    using Number = std::uint16_t;
    /// From one square, of a block of others.
    struct Tile {
        std::uint64_t key = 0;
        std::array<Number, std::size_t{tile_side} * tile_side> numbers{};
    };

    /// Where the key is in `index_`, or else where it would go.
    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
        std::size_t slot = (key * 0x9e3779b97f4a7c15U) >> index_shift_;
        while (index_[slot] != 0 && tiles_[index_[slot]].key != key) {
            slot = (slot + 1) & (index_.size() - 1);
        }
        return slot;
    }

    Number& find(int kind, unsigned variant, Square from, const Place& player) {
        const std::uint64_t key = (static_cast<std::uint64_t>(from) << 32U) + (player.tile << 12U) +
                                  (static_cast<unsigned>(kind) << 5U) + variant;
        const std::uint32_t tile = index_[slot_of(key)];
        return tiles_[tile != 0 ? tile : add_tile(key)].numbers[player.in_tile];
    }

    std::uint32_t add_tile(std::uint64_t key);
    const Reading& keep(const Reading& reading, Number& number);
    void clear_tiles();
    void build_index(std::size_t slots);
    [[nodiscard]] Reading look(const Setting& setting, Square from, Square square) const;
    [[nodiscard]] Reading listen(const Setting& setting, Square from, Square square) const;

    const Floor* floor_;
    std::vector<Kind> kinds_;
    int generation_ = 0;
    /// The first of each is unused.
    std::vector<Tile> tiles_;
    std::vector<Reading> readings_;
    /// Open-addressed hash tables of the others.
    std::vector<Number> numbers_;
    std::vector<std::uint32_t> index_;
    unsigned index_shift_ = 0;
};

}  // namespace aislelab
