#pragma once

#include <optional>

#include "simcore/sweep/runner.h"
#include "simcore/sweep/world_cache.h"
#include "simcore/world/floor.h"

namespace aislelab {

class SenseTables;

/// One thread's means to play blocks.
class Worker {
public:
    /// Nothing if the sweep was stopped first.
    std::optional<PlayedBlock> play(const SweepSpec& spec, const Block& block, WorldCache& worlds,
                                    const RunControl& control);

private:
    // Kept from the last block, as the next often needs the same and they are costly to make.
    std::int64_t point_ = 0;
    std::optional<Game> game_;
    int night_ = 0;
    std::shared_ptr<const World> world_;
    std::optional<Floor> floor_;
    std::shared_ptr<SenseTables> tables_;
};

}  // namespace aislelab
