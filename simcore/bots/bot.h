#pragma once

#include "simcore/bots/eyes.h"
#include "simcore/bots/footing.h"
#include "simcore/bots/navigator.h"

namespace aislelab {

/// A scripted player. It is given the terrain and the game's values, and learns of a run only
/// through observations. It allocates only when it is constructed.
class Bot {
public:
    /// Keeps references to all four. `bare` is from SenseTables::bare().
    Bot(const Terrain& terrain, const Tuning& tuning, SenseTables& tables,
        const Surroundings& bare);

    // The members point at each other.
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    /// Begins a run. With `again`, it is the same player as in the last run, on the same level.
    void start(const BotStreams& streams, bool again);

    Intent decide(const Observation& now);
    [[nodiscard]] std::vector<Square> waypoints() const;

private:
    /// All that is forgotten between attempts.
    struct State {
        Plan plan;
        Intent intent;
        Footing footing;
        double progress_time = 0;
        double last_look = 0;
        double startled_until = 0;
        double next_thought = 0;
        bool composed = true;
        bool was_chased = false;
        /// As last observed.
        int progress = -1;
        int respawns = 0;
        /// Set while it still means to hide before the next errand.
        std::optional<double> camping_since;
        Square camp = no_square;
        /// How many other errands it has turned to since its last progress, for being held up.
        int detours = 0;
    };

    void start_again(const Observation& now);
    void note_progress(const Observation& now);
    [[nodiscard]] bool is_startled(const Observation& now);
    /// It has lost track of its pursuers, and has no guard to watch for.
    [[nodiscard]] bool is_at_ease() const {
        return beliefs_.pursuer() == nullptr && !beliefs_.met().empty() &&
               !beliefs_.has_forecasts();
    }
    /// Seconds until its next look.
    [[nodiscard]] double attention(bool standing) const;
    void follow_plan(const Observation& now, Intent& intent) const;
    [[nodiscard]] Square door_to_shut(const Observation& now, Square going_to) const;
    [[nodiscard]] Stance stance_against(const Observation& now, const Belief& pursuer,
                                        bool standing) const;

    // bot_thinking.cpp
    void think(const Observation& now);
    [[nodiscard]] double hurry(const Observation& now) const;
    [[nodiscard]] bool keeps_camping(const Observation& now);
    [[nodiscard]] Errand choose_errand(const Observation& now);
    [[nodiscard]] Plan direct_plan(Square from) const;

    Mind mind_;
    PlayerModel player_;
    KnownLayout known_;
    Beliefs beliefs_;
    Errands errands_;
    Navigator navigator_;
    Eyes eyes_;
    Random random_;
    State state_;
};

}  // namespace aislelab
