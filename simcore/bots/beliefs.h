#pragma once

#include <memory>

#include "simcore/bots/belief.h"

namespace aislelab {

/// One belief for each hunter that a bot has met. It reads no values of any other.
class Beliefs {
public:
    /// Keeps references to all three.
    Beliefs(const PlayerModel& player, const Mind& mind, const KnownLayout& known);

    /// Begins an attempt, or a new life in one. With `remembers`, it keeps the hunters' habits.
    void start(double time, bool remembers);
    /// The game's values have changed.
    void reidentify();
    void update(const Observation& now, Random& random);

    [[nodiscard]] std::span<Belief* const> met() const { return met_; }
    /// Of the hunters that are after the bot, the nearest that is chasing it, or else the nearest.
    /// Null if there is none.
    [[nodiscard]] const Belief* pursuer() const { return pursuer_; }
    [[nodiscard]] bool is_chased() const { return pursuer_ != nullptr && pursuer_->is_chasing(); }
    /// Whether the last update placed a hunter that the bot did not have in mind.
    [[nodiscard]] bool has_surprise() const { return surprise_; }
    /// Whether it has met a hunter that has a routine.
    [[nodiscard]] bool has_forecasts() const { return has_forecasts_; }
    /// Changes whenever a forecast does.
    [[nodiscard]] int version() const { return version_; }
    /// In seconds, of any hunter that can move.
    [[nodiscard]] double since_last_sign(double time) const;

private:
    [[nodiscard]] const Tuning& values_of(int archetype) const;
    Belief& meet(int id, int archetype, double time);
    void know_cameras(double time);
    void choose_pursuer(const Observation& now);

    const PlayerModel* player_;
    const Mind* mind_;
    /// By hunter.
    std::vector<std::unique_ptr<Belief>> beliefs_;
    std::vector<Signs> signs_;
    /// In the order in which they were met, and their ids.
    std::vector<Belief*> met_;
    std::vector<int> ids_;
    std::uint64_t met_ids_ = 0;
    const Belief* pursuer_ = nullptr;
    /// When the hunters last started from their posts, if the bot can tell.
    std::optional<double> started_at_;
    int version_ = 0;
    bool surprise_ = false;
    bool has_forecasts_ = false;
};

}  // namespace aislelab
