#pragma once

#include <cstdint>
#include <optional>

#include "simcore/world/layout.h"

// Changes to a plan's places. Each leaves a plan that can be saved and read again: one that would
// not is passed over.
namespace aislelab {

enum class PlaceKind : std::uint8_t {
    post,
    door,
    searchlight,
    pickup,
    use,
    hiding_place,
    checkpoint,
    area
};
inline constexpr std::array<std::string_view, 8> place_kind_nouns{
    "post", "door", "searchlight", "pickup", "use point", "hiding place", "checkpoint", "area"};

/// Something to take hold of: a place, or a stop on its path.
struct PlaceHandle {
    PlaceKind kind = PlaceKind::post;
    /// Among the plan's places of that kind.
    int index = 0;
    /// 0 for the place itself, and from 1 along the rest of its path. An area's are the two
    /// corners of each of its rectangles.
    int stop = 0;

    [[nodiscard]] PlaceHandle owner() const { return {kind, index}; }

    friend bool operator==(PlaceHandle, PlaceHandle) = default;
};

/// The place's own square and then its stops; empty if the plan has no such place.
std::vector<Coord> squares_of_place(const Layout& layout, PlaceHandle place);

std::vector<PlaceHandle> places_of(const Layout& layout);

/// Of several on a square, one of `favoured` comes first, and then a place before a stop.
std::optional<PlaceHandle> handle_at(const Layout& layout, Coord at,
                                     std::optional<PlaceHandle> favoured);

/// The new place, with a name if its kind needs one; nothing if the square has one of its kind
/// already, or there is no room for more.
std::optional<PlaceHandle> add_place(Layout& layout, PlaceKind kind, Coord at, bool camera = false);

/// Puts a stop on the path after `last`. Nothing unless it is a searchlight or a post
/// on foot.
std::optional<PlaceHandle> add_stop(Layout& layout, PlaceHandle last, Coord at);

/// A post takes its hunter marker along, and can then only go to bare floor.
void move_handle(Layout& layout, PlaceHandle handle, Coord to);

/// A post goes with its route and its hunter marker, and an area's corner with its rectangle.
void remove_handle(Layout& layout, PlaceHandle handle);

/// Null for a searchlight, which has none.
std::string* name_of_place(PlanParts& parts, PlaceHandle place);

/// Throws InputError unless the places obey the rules of a plan's file. Areas that have come to
/// share a name are joined.
void settle_places(PlanParts& parts);

/// Degrees clockwise from the right, from 0 up to 360.
double degrees_towards(Coord from, Coord to);

/// The way that a post starts facing, which is towards the start unless it says otherwise.
double facing_of_post(const Layout& layout, const Post& post);

}  // namespace aislelab
