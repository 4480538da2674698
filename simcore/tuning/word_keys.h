#pragma once

#include <array>

#include "simcore/tuning/roster.h"

namespace aislelab {

/// A key of a game file's `[words]`.
struct WordKey {
    std::string_view name;
    std::string GameWords::* word;
    /// Whether templates have a slot of that name.
    bool is_slot = true;
};

inline constexpr std::array<WordKey, 7> word_keys{{{"level", &GameWords::level},
                                                   {"hunter", &GameWords::hunter},
                                                   {"player", &GameWords::player},
                                                   {"place", &GameWords::place},
                                                   {"item", &GameWords::item},
                                                   {"scanner", &GameWords::scanner},
                                                   {"objective", &GameWords::objective, false}}};

}  // namespace aislelab
