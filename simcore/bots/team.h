#pragma once

#include <memory>
#include <span>
#include <vector>

#include "simcore/bots/driver.h"
#include "simcore/bots/mind.h"

namespace aislelab {

class Bot;
class SenseTables;
class Surroundings;
class Terrain;

/// The bots that play one night together, `team.size` of them. One Team plays any number of runs,
/// one after another, and allocates only when it is constructed.
class Team final : public Driver {
public:
    /// Keeps references to the first two. Teams of one night, floor and thread may share their
    /// tables.
    Team(const Terrain& terrain, const Tuning& tuning, std::shared_ptr<SenseTables> tables = {});
    Team(Team&& other) noexcept;
    ~Team() override;

    /// Begins a run, with a set of streams for each player. With `again`, they are the same players
    /// as in the last run, and may remember it.
    void start(std::span<const BotStreams> streams, bool again);

    /// Whether its last run began with these streams for the first player.
    [[nodiscard]] bool has_last_played(const BotStreams& streams) const;

    Intent decide(const Observation& now) override;
    [[nodiscard]] std::vector<Square> waypoints() const override;

    [[nodiscard]] const std::shared_ptr<SenseTables>& tables() const { return tables_; }

private:
    std::shared_ptr<SenseTables> tables_;
    std::unique_ptr<Surroundings> bare_;
    std::vector<std::unique_ptr<Bot>> bots_;
    /// The first draw of the last run's decisions, which tells runs apart.
    std::optional<std::uint64_t> last_run_;
};

}  // namespace aislelab
