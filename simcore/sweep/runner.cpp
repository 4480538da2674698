#include "simcore/sweep/runner.h"

#include <optional>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "simcore/sweep/hand_off.h"
#include "simcore/sweep/worker.h"

namespace aislelab {
namespace {

/// Enough that a slow block, or a slow write, leaves no thread idle.
constexpr std::size_t blocks_in_flight_per_thread = 8;

/// The three stages of a sweep. They hand each other the index of a parcel.
class BlockPipeline {
public:
    using Take = std::function<void(const PlayedBlock&)>;

    BlockPipeline(const SweepSpec& spec, const std::vector<std::int64_t>& skip,
                  const RunControl& control, const Take& take, int threads)
        : spec_(&spec),
          skip_(&skip),
          control_(&control),
          take_(&take),
          worlds_(threads, control.method),
          desks_(threads),
          parcels_(blocks_in_flight_per_thread * threads) {
        handing_out_.pass();
    }

    ~BlockPipeline() {
        handing_out_.take();
        for (const Parcel& parcel : parcels_) {
            parcel.hand_off.take();
        }
    }

    BlockPipeline(const BlockPipeline&) = delete;
    BlockPipeline& operator=(const BlockPipeline&) = delete;

    [[nodiscard]] std::size_t parcel_count() const { return parcels_.size(); }

    /// One call at a time. Nothing when there is no more to play.
    std::optional<std::size_t> hand_out() {
        const HandOff::Turn turn(handing_out_);
        while (next_ < spec_->block_count() && !is_wanted(next_)) {
            ++next_;
        }
        if (next_ >= spec_->block_count() || control_->stopped()) {
            return std::nullopt;
        }
        // Parcels are delivered in order, so the one that went out longest ago is free.
        const std::size_t index = handed_out_++ % parcels_.size();
        const HandOff::Turn packing(parcels_[index].hand_off);
        parcels_[index].block = next_++;
        return index;
    }

    void play(std::size_t index) {
        handing_out_.take();
        Parcel& parcel = parcels_[index];
        Desk& desk = desks_[tbb::this_task_arena::current_thread_index()];
        const HandOff::Turn turn(parcel.hand_off);
        const HandOff::Turn at_desk(desk.hand_off);
        parcel.played = desk.worker.play(*spec_, spec_->block(parcel.block), worlds_, *control_);
    }

    /// One call at a time, in the order of hand_out().
    void deliver(std::size_t index) {
        handing_out_.take();
        Parcel& parcel = parcels_[index];
        const HandOff::Turn unpacking(parcel.hand_off);
        const HandOff::Turn turn(delivering_);
        // Keeping nothing after a gap means that each cell always holds its first bots.
        dropped_one_ = dropped_one_ || !parcel.played;
        if (!dropped_one_ && parcel.played) {
            (*take_)(*parcel.played);
        }
        parcel.played.reset();
    }

private:
    struct Desk {
        HandOff hand_off;
        Worker worker;
    };
    struct Parcel {
        HandOff hand_off;
        std::int64_t block = 0;
        std::optional<PlayedBlock> played;
    };

    [[nodiscard]] bool is_wanted(std::int64_t block) const {
        return spec_->in_shard(block) && !std::ranges::binary_search(*skip_, block) &&
               (!control_->wanted || control_->wanted(block));
    }

    const SweepSpec* spec_;
    const std::vector<std::int64_t>* skip_;
    const RunControl* control_;
    const Take* take_;
    WorldCache worlds_;
    std::vector<Desk> desks_;
    std::vector<Parcel> parcels_;
    HandOff handing_out_;
    HandOff delivering_;
    std::int64_t next_ = 0;
    std::size_t handed_out_ = 0;
    bool dropped_one_ = false;
};

}  // namespace

int core_count() {
    return tbb::info::default_concurrency();
}

void play_blocks(const SweepSpec& spec, const std::vector<std::int64_t>& skip,
                 const RunControl& control, const std::function<void(const PlayedBlock&)>& take) {
    const int threads = control.threads > 0 ? control.threads : core_count();
    BlockPipeline stages(spec, skip, control, take, threads);
    const auto hand_out = [&stages](tbb::flow_control& flow) {
        const std::optional<std::size_t> index = stages.hand_out();
        if (!index) {
            flow.stop();
        }
        return index.value_or(0);
    };
    const auto play = [&stages](std::size_t index) {
        stages.play(index);
        return index;
    };
    const auto deliver = [&stages](std::size_t index) { stages.deliver(index); };

    const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism,
                                        std::max(threads, core_count()));
    tbb::task_arena(threads).execute([&] {
        tbb::parallel_pipeline(
            stages.parcel_count(),
            tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, hand_out) &
                tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, play) &
                tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, deliver));
    });
}

}  // namespace aislelab
