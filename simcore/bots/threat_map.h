#pragma once

#include <bit>

#include "simcore/bots/forecast.h"
#include "simcore/bots/known_layout.h"
#include "simcore/bots/sense_tables.h"

namespace aislelab {

/// How the player spends time in a square: moving upright, moving low, or keeping still and low.
enum class Posture : std::uint8_t { upright, low, still };

/// What `upright` and `low` stand for in one plan.
struct Manner {
    Gait gait = Gait::walk;
    /// Stance::stand for a bot that never gets down.
    Stance low = Stance::stand;

    friend bool operator==(Manner, Manner) = default;
};

/// For each square, when a bot expects it to be watched, and how closely. Risk is in expected
/// detections a second. Time is in seconds since the map was begun, cut into 64 slots, of which the
/// last stands for ever after. It lists the hunters' poses, and works a square out from them when
/// that is first asked for.
class ThreatMap {
public:
    using Slots = std::uint64_t;
    static constexpr double slot_seconds = 0.6;
    static constexpr double longest_horizon = 62 * slot_seconds;

    /// One square's risk, in one posture.
    struct Watch {
        /// A risk that comes and goes is rounded to one of these. The last two are raised, so that
        /// no brief walk through full view beats a longer but lesser danger.
        static constexpr std::array<float, 5> levels{0.046F, 0.13F, 0.37F, 1.3F, 6};
        /// A hunter on a course that the bot is unsure of can find it only once, however long it
        /// stays in view. So it has one of these chances, and not a rate.
        static constexpr std::array<float, 4> chances{0.021F, 0.061F, 0.175F, 0.5F};
        /// Each second of staying adds this share of the chance, for the other courses.
        static constexpr float dwelling = 0.4F;

        /// By level: the slots that have at least that risk, and at least that chance.
        std::array<Slots, levels.size()> at_least{};
        std::array<Slots, chances.size()> may_be{};
        /// At all times.
        float constant_risk = 0;

        [[nodiscard]] Slots any() const { return at_least.front() | may_be.front(); }
        [[nodiscard]] Slots grave() const { return at_least[3] | may_be.back(); }

        // The worst in any of these slots. risk() is for a stay of about a second.
        [[nodiscard]] float chance(Slots when) const {
            if ((may_be.front() & when) == 0) {
                return 0;
            }
            std::size_t level = chances.size() - 1;
            while ((may_be[level] & when) == 0) {
                --level;
            }
            return chances[level];
        }
        [[nodiscard]] float risk(Slots when) const { return rate(when) + chance(when); }
        [[nodiscard]] float rate(Slots when) const {
            static constexpr std::array by_count{0.0F,      levels[0], levels[1],
                                                 levels[2], levels[3], levels[4]};
            std::size_t count = 0;
#pragma GCC unroll 5
            for (const Slots level : at_least) {
                count += (level & when) != 0 ? 1 : 0;
            }
            return std::max(by_count[count], constant_risk);
        }
        /// The detections expected from staying between these times, having just run
        /// `chance_taken`.
        [[nodiscard]] float total(double from, double until, float chance_taken = 0) const;
    };
    /// By Posture.
    using Cell = std::array<Watch, 3>;

    /// Keeps references to all four. `bare` is from SenseTables::bare().
    ThreatMap(const KnownLayout& known, const Mind& mind, SenseTables& tables,
              const Surroundings& bare);

    /// Empties it. `time` is in seconds into the run. `leeway` is the share of its usual margins,
    /// of time, range and angle, that the bot keeps in hand.
    void begin(double time, Manner manner, double leeway);
    /// Leaves out what is too far from `player` to matter yet. Call it before any at().
    void add(const Forecast& forecast, const HunterModel& model, Vec2 player);

    [[nodiscard]] double begun() const { return begun_; }
    [[nodiscard]] Manner manner() const { return manner_; }
    [[nodiscard]] bool is_empty() const { return sources_.empty() && !has_beats_; }
    /// From this time on, nothing changes.
    [[nodiscard]] double settled() const { return std::bit_width(changing_) * slot_seconds; }
    /// The reference holds until begin().
    [[nodiscard]] const Cell& at(Square square) const {
        return places_[square] != 0 ? cells_[places_[square] - 1] : work_out(square);
    }
    [[nodiscard]] const Watch& at(Square square, Posture posture) const {
        return at(square)[static_cast<std::size_t>(posture)];
    }

    /// When a noise there, which carries this many metres in the open, would be heard.
    [[nodiscard]] Watch for_noise(Square square, double metres) const;

    /// Whether keeping still there means hiding.
    [[nodiscard]] bool hides_in(Square square) const;

    static int slot_at(double time) {
        return static_cast<int>(std::max(0.0, std::min(time * (1 / slot_seconds), 63.0)));
    }
    /// Both included.
    static Slots span(int first, int last) {
        return (~Slots{0} << first) & (~Slots{0} >> (63 - last));
    }
    static Slots slots(double from, double until) { return span(slot_at(from), slot_at(until)); }

private:
    /// One hunter's senses, as the bot judges them.
    struct Watcher {
        SenseTables::Setting setting;
        std::uint64_t senses_key;
        const SenseTables::Shape* shape;
        bool camera;
        float distances_a_metre;
        // Metres.
        float margin;
        float chase_range;
        float earshot;
        float touching;
        float brushing;
        // Factors.
        float dark_range;
        float shadow;
        float stillness;
        float sprinting;
        float low_speed;
        /// The least fill rate that counts, and the risk in a rate of 1.
        float faintest;
        float risk_for_rate;
    };

    /// One pose of one hunter.
    struct Source {
        const Watcher* watcher;
        /// No slots for a pose that holds at all times.
        Slots when;
        Square square;
        /// In bearings.
        int facing;
        int doubt;
        float chance;
        float course_chance;
        /// Metres that the bot keeps in hand.
        float margin;
        /// The square of the metres within which it hears or touches; negative if it does neither.
        float near_squared;
        bool walks;
    };

    /// The ground that each of a few sources may cover: a wedge and a circle. It is laid out for
    /// the compiler to test several at once.
    struct Reaches {
        static constexpr std::size_t size = 16;
        using Row = std::array<float, size>;

        Row x{};
        Row y{};
        Row facing_x{};
        Row facing_y{};
        /// Of the wedge's half angle, times its own magnitude.
        Row cosine{};
        Row far_squared{};
        Row near_squared{};

        /// Bit i is set if the point is in wedge i, and bit `size` + i if it is in circle i.
        [[nodiscard]] std::uint32_t covering(float point_x, float point_y) const;
    };

    /// A cell in the making.
    class Tally;

    void list(const Watcher& watcher, const Pose& pose, Slots when);
    void add_reach(const Source& source);

    // threat_map_senses.cpp
    [[nodiscard]] Watcher watcher_for(const Forecast& forecast, const HunterModel& model) const;
    void renew_kinds() const;
    const Cell& work_out(Square square) const;
    void add_sight(const Source& source, const SenseTables::Place& place, float light,
                   Tally& tally) const;
    void add_nearness(const Source& source, const SenseTables::Place& place, Tally& tally) const;

    const KnownLayout* known_;
    const Mind* mind_;
    SenseTables* tables_;
    const Surroundings* bare_;
    /// By bearing.
    std::array<Vec2, SenseTables::bearings> directions_;
    double begun_ = 0;
    Manner manner_;
    double leeway_ = 1;
    Slots changing_ = 0;

    /// Their kinds are those of this generation of the tables.
    mutable std::vector<Watcher> watchers_;
    mutable int generation_ = 0;
    std::vector<Source> sources_;
    std::vector<Reaches> reaches_;
    /// By square: the number of the last map on which it was on a guard's beat.
    std::vector<std::uint32_t> beats_;
    std::uint32_t number_ = 0;
    bool has_beats_ = false;

    /// By square: 0 until it is worked out, and then its place in the other two, from 1.
    mutable std::vector<std::uint32_t> places_;
    mutable std::vector<Cell> cells_;
    mutable std::vector<Square> squares_;
};

}  // namespace aislelab
