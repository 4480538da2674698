#include "simcore/senses/earshot.h"

namespace aislelab::hearing_models {
namespace {

/// Of one side of an opening: its width as a share of a full one, less its shut doors.
double openness_of_side(const Passage& sound, const Opening& side) {
    double squares = 0;
    for (const Square square : side.squares) {
        squares += sound.world->is_shut(square) ? sound.hearing->door_factor : 1;
    }
    const auto count = static_cast<double>(side.squares.size());
    const double metres = count * sound.world->floor().square_size();
    return std::min(1.0, metres / sound.hearing->opening_width) * squares / count;
}

/// Whether the sound gets from this room to the listener's with enough left. Each hop only weakens
/// it, so the search ends soon.
bool gets_through(Passage& sound, int room, int came_from, int hops_left, double share) {
    const Rooms& rooms = sound.world->terrain().rooms();
    if (!sound.carries(sound.distance(), share)) {
        return false;
    }
    if (room == rooms.room_of(sound.ear_square)) {
        return true;
    }
    for (const Opening& opening : rooms.openings(room)) {
        if (hops_left == 0 || opening.beyond == came_from) {
            continue;
        }
        ++sound.tests;
        const Opening& back =
            *std::ranges::find(rooms.openings(opening.beyond), room, &Opening::beyond);
        const double openness =
            std::min(openness_of_side(sound, opening), openness_of_side(sound, back));
        if (gets_through(sound, opening.beyond, room, hops_left - 1,
                         share * sound.hearing->hop_factor * openness)) {
            if (sound.corners != nullptr) {
                const Square nearest = std::ranges::min(opening.squares, {}, [&](Square square) {
                    const Vec2 centre = sound.world->floor().centre(square);
                    return length(centre - sound.source) + length(centre - sound.ear);
                });
                sound.corners->insert(sound.corners->begin(), sound.world->floor().centre(nearest));
            }
            return true;
        }
    }
    return false;
}

}  // namespace

bool areas(Passage& sound) {
    const int room = sound.world->terrain().rooms().room_of(sound.source_square);
    return room >= 0 && gets_through(sound, room, room, sound.hearing->most_hops, 1);
}

}  // namespace aislelab::hearing_models
