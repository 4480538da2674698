#pragma once

#include "simcore/replay/pinned_run.h"

// A pin as it is stored: CBOR, compressed with zstd. Each record is an array of its members in
// order, so a later version may add members at the end, and must go on reading arrays without them.
namespace aislelab {

std::string pin_bytes(const PinnedRun& pin);

/// Throws InputError for bytes that are not a whole, sound pin.
PinnedRun parse_pin(std::string_view bytes);

}  // namespace aislelab
