#pragma once

#include "simcore/base/limits.h"
#include "simcore/bots/driver.h"
#include "simcore/bots/mind.h"
#include "simcore/bots/stealth_view.h"
#include "simcore/senses/hearing.h"

namespace aislelab {

/// What a bot remembers of the hunters that it has seen, and how exposed it expects each square to
/// be in the next few seconds: its own exposure map.
class Lookout {
public:
    /// A hunter as it was last seen.
    struct Memory {
        HunterInView seen;
        double seen_at = -1;
        /// It has been seen walking, so it will not stand for long.
        bool patrols = false;
    };

    /// Keeps references to all four. `tuning` is the truth, to which the mind adds its error.
    Lookout(const Terrain& terrain, const Tuning& tuning, const Mind& mind,
            const StealthTuning& lessons);

    /// Returns whether a hunter has come into view that it did not have in mind.
    bool update(const Observation& now);
    /// Call before asking about the future.
    void foresee(const Observation& now);

    /// Detections a second that it expects, in this square, this many seconds from now.
    [[nodiscard]] double danger(Square square, double seconds, Stance stance, Motion motion) const;
    /// The hunter that is the most danger there; null if none is any.
    [[nodiscard]] const Memory* worst_for(Square square, double seconds) const;
    /// Whether it expects this hunter to hear a decoy that lands there.
    [[nodiscard]] bool would_draw(const Memory& hunter, Square square) const;

    [[nodiscard]] bool expects_anyone() const { return !expected_.empty(); }
    /// Null if it has none in mind that can move.
    [[nodiscard]] const Memory* nearest_walker(const Observation& now) const;
    [[nodiscard]] const Surroundings& world() const { return world_; }

private:
    static constexpr int moments = 12;

    struct Expectation {
        const Memory* memory;
        const Tuning* tuning;
        double confidence;
        double reach_squared;
        bool ignores_cover;
        bool stays;
        std::array<Viewer, moments> poses;
        /// The cosine and sine of how far its facing may be from that of each pose.
        std::array<Vec2, moments> doubts;
    };

    [[nodiscard]] double confidence_in(const Memory& memory, double time) const;
    void expect(const Memory& memory, const Observation& now);
    [[nodiscard]] double danger_of_a_look(const Tuning& own, const Viewer& pose, const Target& self,
                                          bool camera) const;
    [[nodiscard]] double danger_from(const Expectation& hunter, const Target& self,
                                     double seconds) const;

    const Tuning* tuning_;
    const StealthTuning* lessons_;
    double range_scale_;
    Surroundings world_;
    std::array<Memory, limits::hunters> memories_;
    std::vector<Expectation> expected_;
};

}  // namespace aislelab
