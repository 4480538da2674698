#pragma once

#include <memory>

#include "simcore/bots/eyes.h"
#include "simcore/bots/footing.h"
#include "simcore/bots/reckoning.h"

namespace aislelab {

class Sneak;
class Terrain;

/// The random streams of one bot in a game with extras.
struct BotStreams {
    Random traits;
    Random lessons;
    Random decisions;
    Random stealth;
};

/// A scripted player, for one run. It is given the floor plan and its own mind, and learns of the
/// night only through observations.
class Bot final : public Driver {
public:
    /// Keeps a reference to the floor.
    Bot(const Floor& floor, Mind mind, Random decisions);

    /// For a game with extras: the bot of the first streams, who brings a companion for each of the
    /// others and hands them their own observations. Keeps references to the terrain and the
    /// tuning.
    Bot(const Terrain& terrain, const Tuning& tuning, std::span<const BotStreams> streams);
    ~Bot() override;

    // The members point at each other.
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    Intent decide(const Observation& now) override;
    [[nodiscard]] std::vector<Square> waypoints() const override;

private:
    /// As in a plain night.
    Intent play(const Observation& now);
    Intent play_with_extras(const Observation& now);
    /// Seconds until its next look.
    [[nodiscard]] double attention(bool standing) const;
    [[nodiscard]] bool is_among_guards() const;
    void note_progress(const Observation& now);
    [[nodiscard]] bool is_startled(const Observation& now);
    void think(const Observation& now);
    [[nodiscard]] bool keeps_camping(const Observation& now);
    [[nodiscard]] Plan direct_plan(Square from) const;

    const Floor* floor_;
    Mind mind_;
    Reckoning reckoning_;
    Random random_;
    HunterGuess guess_;
    Eyes eyes_;
    Footing footing_;
    Errands errands_;
    Plan plan_;
    Intent intent_;
    /// Pieces of work finished, as last seen.
    int progress_ = -1;
    double progress_time_ = 0;
    double last_look_ = 0;
    double startled_until_ = 0;
    double next_thought_ = 0;
    bool composed_ = true;
    bool was_known_ = false;
    bool was_chasing_ = false;
    /// Set while it still means to hide before the next errand.
    std::optional<double> camping_since_;
    Square camp_ = no_square;
    std::unique_ptr<Sneak> sneak_;
    std::vector<std::unique_ptr<Bot>> companions_;
};

}  // namespace aislelab
