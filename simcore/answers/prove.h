#pragma once

#include <array>

#include "simcore/sim/drill.h"

namespace aislelab {

enum class ProofVerdict : std::uint8_t { unseen, none, undecided };
inline constexpr std::array<std::string_view, 3> proof_verdict_names{"unseen", "none", "undecided"};

/// Whether a level can be finished without being seen or heard at all.
struct Proof {
    ProofVerdict verdict = ProofVerdict::undecided;
    /// A sentence for the user: what was searched, or why nothing could be decided.
    std::string note;

    // The rest only if the verdict is `unseen`.
    double seconds = 0;
    /// The least time between the player's being somewhere and that place's being watched. None if
    /// no part of the way is ever watched.
    std::optional<double> tightest_gap;
    /// It plays the way.
    Drill drill;
};

/// Searches the true patrols of a night for the way with the most time to spare, up to
/// `gap_wanted` seconds, and checks it by playing it. `seed` draws the list. Throws InputError if
/// the night cannot be played.
Proof prove_unseen(const Game& game, int night, std::int64_t seed, double gap_wanted = 4);

}  // namespace aislelab
