#pragma once

#include "simcore/bots/team.h"
#include "simcore/replay/recording.h"

namespace aislelab {

/// What a person is doing with the keyboard and the mouse.
struct Controls {
    /// The direction keys held: each part is -1, 0 or 1.
    Coord move;
    /// With no key held: a place to go to by the shortest route, in metres.
    std::optional<Vec2> go_to;
    std::optional<Vec2> look_at;
    bool sprint = false;
    /// The first two are done as the key goes down.
    bool throw_decoy = false;
    bool shut_door = false;
    bool crouch = false;
    bool take_down = false;
};

/// A night played by a person, through the same tick loop and the same intents as a bot's. Standing
/// still works on whatever is there, and hides in a hiding place. Bots play any companions.
class HumanRun final : private Driver {
public:
    /// Throws InputError if the night's plan cannot be played.
    HumanRun(const Game& game, int night, std::int64_t seed);

    /// Plays one tick. False when the night ended on it.
    bool tick(const Controls& controls);

    /// The last tick, with only what the player could know unless `revealed`.
    [[nodiscard]] Snapshot view(bool revealed) const;
    /// What the player should do next, and what they have noticed.
    [[nodiscard]] std::string prompt() const;
    [[nodiscard]] int tick_rate() const { return night_.tuning().sim.tick_rate; }

    /// Once tick() has returned false.
    [[nodiscard]] const RunSummary& summary() const { return night_.record().summary; }

    [[nodiscard]] Recording finish() && { return std::move(filming_).finish(night_); }

private:
    HumanRun(const Game& game, int night, std::int64_t seed, const Tuning& tuning);
    Intent decide(const Observation& observation) override;
    void add_stealth(const Observation& observation, Intent& intent);
    [[nodiscard]] Square next_square(Square own) const;

    Floor floor_;
    Simulation night_;
    Filming filming_;
    Controls controls_;
    Controls earlier_;
    /// What the player last made out.
    std::vector<Vec2> hunters_in_view_;
    /// The direction of each hunter that they hear and do not see.
    std::vector<Vec2> only_heard_from_;
    std::unique_ptr<Team> companions_;
    Observation last_;
    std::size_t items_left_ = 0;
    double sting_time_ = -1;
};

}  // namespace aislelab
