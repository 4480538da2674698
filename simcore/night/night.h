#pragma once

#include <optional>
#include <vector>

#include "simcore/night/recorder.h"
#include "simcore/night/run_key.h"
#include "simcore/night/shift.h"

namespace aislelab {

/// A shift has a list, blackouts, cans that topple and a time limit. A drill has none of them.
enum class NightKind : std::uint8_t { shift, drill };

/// The tick loop, for sweeps, drills and replays alike. One Night plays any number of runs, one
/// after another, and allocates only when it is constructed.
class Night {
public:
    /// Keeps a reference to the floor, whose plan has one start and at least one hunter.
    Night(const Floor& floor, const Tuning& tuning);

    // The members point at each other.
    Night(const Night&) = delete;
    Night& operator=(const Night&) = delete;

    void start(const RunKey& key, NightKind kind);

    /// Plays one tick. False when the night ended on it.
    bool tick(Driver& driver);

    /// Plays to the end.
    const RunRecord& play(Driver& driver);

    /// The driver is asked again on the next tick, however long its last intent was to hold.
    void end_intent() { intent_until_ = 0; }

    // A drill's stage directions. They take effect on the next tick.
    void set_items_held(int items) { shift_.set_items_held(items); }
    void set_blackout(bool blackout) { wanted_blackout_ = blackout; }
    void make_noise(Sound sound) { staged_sounds_ |= only(sound); }

    [[nodiscard]] const Tuning& tuning() const { return tuning_; }
    [[nodiscard]] const Floor& floor() const { return *floor_; }
    [[nodiscard]] const Presence& presence() const { return presence_; }
    [[nodiscard]] bool scanned() const { return shift_.scanned(); }
    [[nodiscard]] int ticks_played() const { return record().summary.ticks; }
    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] std::span<const Hunter> hunters() const { return hunters_; }
    [[nodiscard]] std::span<const Square> list() const { return shift_.list(); }
    [[nodiscard]] const Intent& intent() const { return intent_; }
    /// The summary is complete once the night has ended.
    [[nodiscard]] const RunRecord& record() const { return recorder_.record(); }

private:
    void update_lights();
    [[nodiscard]] Observation observe() const;
    void ask_for_intent(Driver& driver);
    void move_player();
    SoundSet enter_square(Motion motion);
    SoundSet do_work(Motion motion);
    [[nodiscard]] bool move_hunters();
    bool end(Outcome outcome);

    const Floor* floor_;
    Tuning tuning_;
    ConeVision view_;
    ConeVision view_in_blackout_;
    Range earshot_;
    Range catch_range_;
    int panic_ticks_;

    Player player_;
    std::vector<Hunter> hunters_;
    Shift shift_;
    Blackouts blackouts_;
    Recorder recorder_;
    std::vector<Square> standing_cans_;
    Random cans_random_;
    Presence presence_;
    Intent intent_;
    int last_tick_ = 0;
    int intent_until_ = 0;
    int panic_left_ = 0;
    /// The hunter that has stung since the last observation.
    const Hunter* stinger_ = nullptr;
    SoundSet staged_sounds_ = 0;
    bool wanted_blackout_ = false;
};

}  // namespace aislelab
