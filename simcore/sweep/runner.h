#pragma once

#include <atomic>
#include <functional>

#include "simcore/base/method.h"
#include "simcore/results/played_block.h"

namespace aislelab {

struct RunControl {
    /// 0 for all cores. It never affects a result.
    int threads = 0;
    /// Set it, from any thread or a signal handler, to stop. Unfinished blocks are dropped.
    const std::atomic<bool>* stop = nullptr;
    /// If set, asked before each block is handed out, possibly while `take` runs on another thread.
    std::function<bool(std::int64_t block_number)> wanted = {};
    /// It never affects a result.
    Method method = Method::quick;

    [[nodiscard]] bool stopped() const { return stop != nullptr && stop->load(); }
};

/// The number of threads that 0 stands for.
int core_count();

/// Plays the blocks of the sweep's shard, except those in the sorted list `skip`. `take` gets each
/// in order of number and one at a time; only a few finished blocks ever wait for it.
void play_blocks(const SweepSpec& spec, const std::vector<std::int64_t>& skip,
                 const RunControl& control, const std::function<void(const PlayedBlock&)>& take);

}  // namespace aislelab
