#pragma once

#include <optional>
#include <vector>

#include "simcore/sim/simulation.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// A change to what the player does. Whatever it leaves out stays as it was.
struct DrillStep {
    double at = 0;
    std::optional<Coord> go;
    std::optional<Gait> gait;
    std::optional<bool> look;
    std::optional<int> items;
    std::optional<bool> blackout;
    /// Made once, at the player's position.
    std::optional<Sound> noise;

    /// Whom it is for, from 0.
    int player = 0;
    std::optional<Stance> stance;
    /// Degrees to keep facing, until a step gives `look`.
    std::optional<double> face;
    std::optional<bool> weapon;
    std::optional<bool> takedown;
    std::optional<bool> interact;
    std::optional<bool> hide;
    // Each done once.
    std::optional<Coord> throw_at;
    std::optional<Coord> shut;
    std::optional<Coord> flare;
};

/// A scripted encounter. The game's plan for `night` is the drill's own.
struct Drill {
    Game game;
    int night = 1;
    double seconds = 0;
    std::int64_t seed = 1;
    /// In order of time.
    std::vector<DrillStep> steps;
};

/// Plays a drill through the same tick loop and the same intents as a bot's night.
class DrillRun final : private Driver {
public:
    explicit DrillRun(const Drill& drill);

    /// Plays one tick. False, with nothing played, once the time is up or the run is lost.
    bool tick();

    [[nodiscard]] const Simulation& night() const { return night_; }

private:
    DrillRun(const Drill& drill, const Tuning& tuning);
    void apply(const DrillStep& step);
    Intent decide(const Observation& observation) override;

    std::vector<DrillStep> steps_;
    std::size_t next_step_ = 0;
    Floor floor_;
    Simulation night_;
    int last_tick_;

    struct Part {
        Intent intent;
        bool looking = false;
        std::optional<Vec2> facing;
    };
    std::array<Part, most_players> parts_;
    bool over_ = false;
};

}  // namespace aislelab
