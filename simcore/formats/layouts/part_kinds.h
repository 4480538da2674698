#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "simcore/world/plan_parts.h"

namespace aislelab {

/// What a name in a drawn level may stand for besides a fixture or marker. The layers come first,
/// in the order of PlanLayer.
enum class PartKind : std::uint8_t {
    light,
    ambient,
    height,
    areas,
    forbidden,
    post,
    camera,
    route,
    door,
    searchlight,
    pickup,
    use,
    hide,
    checkpoint,
    area,
};
inline constexpr std::array<std::string_view, 15> part_kind_names{
    "light", "ambient",     "height", "areas", "forbidden", "post",       "camera", "route",
    "door",  "searchlight", "pickup", "use",   "hide",      "checkpoint", "area"};
static_assert(static_cast<std::size_t>(PartKind::post) == plan_layer_names.size());

/// A legend gives a part as a control character, which no fixture can have as its letter.
constexpr char letter_of_part(PartKind kind) {
    return static_cast<char>(static_cast<int>(kind) + 1);
}

constexpr std::optional<PartKind> part_of_letter(char letter) {
    return letter >= 1 && letter <= std::ssize(part_kind_names)
               ? std::optional(static_cast<PartKind>(letter - 1))
               : std::nullopt;
}

constexpr std::optional<char> letter_of_part_name(std::string_view name) {
    for (std::size_t i = 0; i < part_kind_names.size(); ++i) {
        if (part_kind_names[i] == name) {
            return letter_of_part(static_cast<PartKind>(i));
        }
    }
    return std::nullopt;
}

constexpr std::optional<PlanLayer> layer_of_part(PartKind kind) {
    return kind < PartKind::post ? std::optional(static_cast<PlanLayer>(kind)) : std::nullopt;
}

}  // namespace aislelab
