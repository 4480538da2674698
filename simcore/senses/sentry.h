#pragma once

#include "simcore/senses/awareness.h"
#include "simcore/senses/surroundings.h"
#include "simcore/senses/trail.h"

namespace aislelab {

/// What one hunter makes of one player.
struct Regard {
    /// From its last check.
    Look look;
    SoundSet heard = 0;
    /// Awareness, from 0 to 1, and the tick on which it last left 0.
    double level = 0;
    int filling_since = 0;
    int cues = 0;
    /// Sounds made since its last check.
    SoundSet unchecked = 0;

    // On this tick: the player came into view; by how many ticks the check was late for that; and
    // the meter rose past a cue.
    bool glimpsed = false;
    int late_by = 0;
    bool cued = false;

    [[nodiscard]] bool sees() const { return level >= 1 && look.visible(); }
    [[nodiscard]] bool notices() const { return level >= half_aware && look.visible(); }
};

/// One hunter's facing, eyes and ears, with any of the shapes, models and options.
class Sentry {
public:
    /// Keeps references to the surroundings and to its archetype's values. `index` staggers its
    /// checks.
    Sentry(const Surroundings& world, const Tuning& tuning, int index, bool deaf);

    /// The longest time between two of its checks.
    static int longest_interval(const Tuning& tuning);

    void start(const Viewer& viewer);

    /// Call first on each tick. The facing, turning and listening in `now` are not used.
    /// `nearest_squared` is to the nearest player.
    void begin_tick(int tick, const Viewer& now, double nearest_squared);
    /// Then for each player; one who is not `in_reach` is known to be beyond every sense.
    void regard_player(int player, const Trail& trail, bool in_reach);
    void forget(int player) { regards_[player] = {}; }

    /// One tick's turn towards a unit vector.
    void turn_towards(Vec2 direction);
    void listen_to(Vec2 place);

    [[nodiscard]] const Viewer& viewer() const { return viewer_; }
    /// As it was when it began this tick, before it turned.
    [[nodiscard]] const Viewer& viewer_when_sensing() const { return poses_.ago(0); }
    [[nodiscard]] const Regard& regard(int player) const { return regards_[player]; }
    [[nodiscard]] bool checks_now() const { return due_; }
    [[nodiscard]] bool is_deaf() const { return deaf_; }
    [[nodiscard]] Detail detail() const { return detail_; }
    /// Where the sound was that it is listening to.
    [[nodiscard]] Vec2 sound_place() const { return sound_place_; }
    /// Elementary tests made in this run.
    [[nodiscard]] std::int64_t tests() const { return tests_; }

private:
    [[nodiscard]] Look look_back(const Trail& trail, int ticks_ago) const;
    void check(Regard& regard, const Trail& trail);

    const Surroundings* world_;
    const Tuning* tuning_;
    int index_;
    bool deaf_;
    // Ticks between checks.
    int usual_interval_;
    int combat_interval_;
    int far_interval_;
    int longest_interval_;
    /// The cosine and sine of the turn that one tick allows.
    Vec2 turn_;

    Viewer viewer_;
    Recent<Viewer> poses_;
    std::array<Regard, most_players> regards_;
    Vec2 sound_place_;
    Detail detail_ = Detail::full;
    bool due_ = false;
    int tick_ = 0;
    int ticks_skipped_ = 0;
    int listening_until_ = 0;
    std::int64_t tests_ = 0;
};

}  // namespace aislelab
