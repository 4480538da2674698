#include "simcore/sweep/signature.h"

#include <fmt/format.h>

#include "simcore/base/hash.h"
#include "simcore/formats/game/sweep_options.h"
#include "simcore/results/record_fields.h"

namespace aislelab {

std::string signature_of(const SweepSpec& spec, const RunControl& control) {
    Hash hash;
    const auto add = [&](const auto& record) {
        for_each_field(record, [&](const char* /*name*/, auto value) {
            hash.add(static_cast<std::int64_t>(value));
        });
    };
    play_blocks(spec, {}, control, [&](const PlayedBlock& played) {
        for (const PlayedRun& run : played.runs) {
            add(run.record.summary);
            std::ranges::for_each(run.record.chases, add);
            std::ranges::for_each(run.record.events, add);
        }
    });
    return fmt::format("{:016x}", hash.value());
}

std::string core_signature() {
    SweepOptions options;
    options.personas = Given{"all", {}};
    options.runs = Given{"8", {}};
    return signature_of(resolve_sweep(options));
}

}  // namespace aislelab
