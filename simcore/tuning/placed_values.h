#pragma once

#include "simcore/tuning/roster.h"

// Values of one placed hunter: those on its own line, and `hunters.NAME.*` under its own name.
namespace aislelab {

/// Its archetype; empty for the general one.
inline std::string kind_of(const Post& post) {
    return post.archetype.empty() && post.camera ? std::string(camera_archetype) : post.archetype;
}

/// Whether `hunters.NAME.*` under the post's name are its own. They are unless that is also a kind
/// of hunter in its plan.
inline bool has_keys_of_its_own(const Post& post, const PlanParts& parts) {
    return !post.name.empty() && std::ranges::count(parts.posts, post.name, kind_of) == 0;
}

}  // namespace aislelab
