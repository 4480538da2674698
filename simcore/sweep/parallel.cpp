#include "simcore/sweep/parallel.h"

#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include "simcore/sweep/hand_off.h"

namespace aislelab {

// A pipeline, because parallel_for keeps counts on the caller's stack, and ThreadSanitizer cannot
// see what orders those.
void in_parallel(int count, const std::function<void(int)>& work) {
    HandOff handing_out;
    HandOff finished;
    int next = 0;
    const auto hand_out = [&](tbb::flow_control& flow) {
        const HandOff::Turn turn(handing_out);
        if (next >= count) {
            flow.stop();
        }
        return next++;
    };
    const auto run = [&](int index) {
        handing_out.take();
        work(index);
        finished.pass();
    };
    const auto stages = tbb::make_filter<void, int>(tbb::filter_mode::serial_in_order, hand_out) &
                        tbb::make_filter<int, void>(tbb::filter_mode::parallel, run);
    handing_out.pass();
    tbb::parallel_pipeline(tbb::this_task_arena::max_concurrency(), stages);
    handing_out.take();
    finished.take();
}

}  // namespace aislelab
