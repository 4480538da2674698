#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "simcore/sim/recorder.h"
#include "simcore/sim/run_key.h"
#include "simcore/sim/shift.h"

namespace aislelab {

class Extras;

/// A shift has a list, blackouts, cans that topple and a time limit. A drill has none of them.
enum class NightKind : std::uint8_t { shift, drill };

/// The tick loop, for sweeps, drills and replays alike. One Simulation plays any number of runs,
/// one after another, and allocates only when it is constructed.
class Simulation {
public:
    /// Keeps a reference to the floor, whose plan has one start and at least one hunter. It has
    /// extras if the plan or the tuning needs them, or `with_extras` asks: an intent's stance,
    /// throws, doors and takedowns count only then. They change no run that does not use them.
    Simulation(const Floor& floor, const Tuning& tuning, bool with_extras = false);
    ~Simulation();

    // The members point at each other.
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    void start(const RunKey& key, NightKind kind);

    /// Plays one tick. False when the night ended on it.
    bool tick(Driver& driver);

    /// Plays to the end, taking what shortcuts it can.
    const RunRecord& play(Driver& driver);

    /// The driver is asked again on the next tick, however long its last intent was to hold.
    void end_intent();

    // A drill's stage directions. They take effect on the next tick.
    void set_items_held(int items) { shift_.set_items_held(items); }
    void set_blackout(bool blackout) { wanted_blackout_ = blackout; }
    void make_noise(Sound sound, int player = 0) { seats_[player].staged_sounds |= only(sound); }
    /// Only with extras.
    void light_flare(Square square);

    /// One player, and only hunters like the Employee.
    [[nodiscard]] bool is_plain() const { return extras_ == nullptr; }
    /// Null for a plain night.
    [[nodiscard]] const Extras* extras() const { return extras_.get(); }
    /// One for each player. presence(), player() and intent() are the first's.
    [[nodiscard]] std::span<const Seat> seats() const { return seats_; }

    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const Floor& floor() const { return *floor_; }
    [[nodiscard]] const Presence& presence() const { return seats_.front().presence; }
    [[nodiscard]] bool scanned() const { return shift_.scanned(); }
    [[nodiscard]] int ticks_played() const { return record().summary.ticks; }
    [[nodiscard]] const Player& player() const { return seats_.front().player; }
    [[nodiscard]] std::span<const Hunter> hunters() const { return hunters_; }
    [[nodiscard]] std::span<const Square> list() const { return shift_.list(); }
    [[nodiscard]] const Intent& intent() const { return seats_.front().intent; }
    /// The summary is complete once the night has ended.
    [[nodiscard]] const RunRecord& record() const { return recorder_.record(); }

private:
    friend class Stretches;

    [[nodiscard]] Player starting_player(NightKind kind) const;

    // The one loop. Without extras, every branch that they need is compiled away.
    template <bool WithExtras>
    bool tick_as(Driver& driver);
    bool tick_plainly(Driver& driver);
    void update_lights();
    template <bool WithExtras>
    [[nodiscard]] Observation observe(const Seat& seat);
    template <bool WithExtras>
    void ask_for_intent(Seat& seat, Driver& driver);
    template <bool WithExtras>
    void move_player(Seat& seat);
    SoundSet enter_square(Seat& seat, Motion motion);
    SoundSet do_work(Seat& seat, Motion motion);
    template <bool WithExtras>
    [[nodiscard]] unsigned take_turn(Hunter& hunter, int index);
    template <bool WithExtras>
    [[nodiscard]] unsigned move_hunters();

    [[nodiscard]] bool has_finished(const Seat& seat) const {
        return shift_.scanned() && (!tuning_.objective.leave ||
                                    floor_->grid().letter(seat.presence.square) == marker::exit);
    }
    // Each returns whether the run goes on.
    bool suffer_catches(unsigned caught);
    bool retire(Seat& seat, Outcome fate);
    bool end(Outcome last);

    const Floor* floor_;
    Tuning tuning_;
    ConeVision view_;
    ConeVision view_in_blackout_;
    Range earshot_;
    Range catch_range_;
    double tick_seconds_;
    int panic_ticks_;

    std::vector<Seat> seats_;
    std::vector<Hunter> hunters_;
    Shift shift_;
    Blackouts blackouts_;
    Recorder recorder_;
    std::vector<Square> standing_cans_;
    Random cans_random_;
    std::unique_ptr<Extras> extras_;
    NightKind kind_ = NightKind::shift;
    int last_tick_ = 0;
    bool wanted_blackout_ = false;
};

}  // namespace aislelab
