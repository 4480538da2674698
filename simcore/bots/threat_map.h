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
/// last stands for ever after.
class ThreatMap {
public:
    using Slots = std::uint64_t;
    static constexpr double slot_seconds = 0.6;
    static constexpr double longest_horizon = 62 * slot_seconds;

    /// One square's risk, in one posture.
    struct Watch {
        /// A risk that comes and goes is rounded to one of these.
        static constexpr std::array<float, 5> levels{0.046F, 0.13F, 0.37F, 1.06F, 3};

        /// By level: the slots that have at least that risk.
        std::array<Slots, levels.size()> at_least{};
        /// At all times.
        float constant_risk = 0;

        [[nodiscard]] Slots any() const { return at_least.front(); }
        [[nodiscard]] Slots grave() const { return at_least[3]; }

        /// The worst in any of these slots.
        [[nodiscard]] float risk(Slots when) const {
            float worst = 0;
            for (std::size_t level = 0; level < levels.size() && (at_least[level] & when) != 0;
                 ++level) {
                worst = levels[level];
            }
            return std::max(worst, constant_risk);
        }
        /// The detections expected from staying between these times.
        [[nodiscard]] double total(double from, double until) const;
        /// With no slots, at all times. It sets one level only, until finish().
        void add(Slots when, float risk);
        void finish();
    };
    /// By Posture.
    using Cell = std::array<Watch, 3>;

    /// Keeps references to all four. `bare` is from SenseTables::bare().
    ThreatMap(const KnownLayout& known, const Mind& mind, SenseTables& tables,
              const Surroundings& bare);

    /// Empties it. `time` is in seconds into the run.
    void begin(double time, Manner manner);
    /// Leaves out what is too far from `player` to matter yet.
    void add(const Forecast& forecast, const HunterModel& model, Vec2 player);
    /// Call after the last add().
    void finish();

    [[nodiscard]] double begun() const { return begun_; }
    [[nodiscard]] Manner manner() const { return manner_; }
    [[nodiscard]] bool is_empty() const { return cells_.size() == 1; }
    /// From this time on, nothing changes.
    [[nodiscard]] double settled() const { return std::bit_width(changing_) * slot_seconds; }
    [[nodiscard]] const Cell& at(Square square) const { return cells_[places_[square]]; }
    [[nodiscard]] const Watch& at(Square square, Posture posture) const {
        return at(square)[static_cast<std::size_t>(posture)];
    }

    /// Whether keeping still there means hiding.
    [[nodiscard]] bool hides_in(Square square) const;

    static int slot_at(double time) {
        return static_cast<int>(std::clamp(time * (1 / slot_seconds), 0.0, 63.0));
    }
    static Slots slots(double from, double until) {
        return (~Slots{0} << slot_at(from)) & (~Slots{0} >> (63 - slot_at(until)));
    }

private:
    static constexpr auto upright_index = static_cast<std::size_t>(Posture::upright);
    static constexpr auto low_index = static_cast<std::size_t>(Posture::low);
    static constexpr auto still_index = static_cast<std::size_t>(Posture::still);

    /// One pose of one hunter, as it is being added.
    struct Source {
        const Pose* pose;
        const HunterModel* model;
        int kind;
        Alertness alertness;
        bool camera;
        /// No slots for a pose that holds at all times.
        Slots when;
    };

    /// Joins it to an earlier source that differs only in its times.
    void list(const Pose& pose, Slots when);
    void make_cell(Square square);
    Cell& cell_for(Square square) {
        if (places_[square] == 0) {
            make_cell(square);
        }
        return cells_[places_[square]];
    }
    [[nodiscard]] bool is_shut_off(const Pose& pose, Square door) const;
    void add_sight(const Source& source);
    void add_hearing(const Source& source);
    void add_contact(const Source& source);

    const KnownLayout* known_;
    const Mind* mind_;
    SenseTables* tables_;
    const Surroundings* bare_;
    double begun_ = 0;
    Manner manner_;
    Slots changing_ = 0;
    /// By square: its index in `cells_`, whose first is never watched.
    std::vector<std::uint32_t> places_;
    std::vector<Cell> cells_;
    std::vector<Square> squares_;
    std::vector<std::pair<const Pose*, Slots>> listed_;
    /// By cell: the light that the bot allows for.
    std::vector<float> light_;
};

}  // namespace aislelab
