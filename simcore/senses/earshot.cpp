#include "simcore/senses/earshot.h"

#include <limits>

#include "simcore/world/angles.h"

namespace aislelab {
namespace {

/// A sound on its way to a hunter.
struct Passage {
    const Surroundings* world;
    const HearingTuning* hearing;
    Vec2 source;
    Square source_square;
    Vec2 ear;
    Square ear_square;
    /// How far it would carry in the open to this listener, in metres.
    double radius;
    /// A model adds the corners of the sound's way here, from the source on, unless it is null.
    std::vector<Vec2>* corners = nullptr;
    /// A model adds one for each square or opening that it examines.
    int tests = 0;

    /// Whether the sound goes this far with this share of its radius left.
    [[nodiscard]] bool carries(double metres, double share) const {
        return share > 0 && metres <= radius * share + boundary_slack;
    }
    [[nodiscard]] double distance() const { return length(ear - source); }
    /// What the shut doors on the straight line leave.
    [[nodiscard]] double door_share() const {
        double share = 1;
        for (int doors = world->shut_doors_between(source_square, ear_square); doors > 0; --doors) {
            share *= hearing->door_factor;
        }
        return share;
    }
};

bool carries_through_walls(Passage& sound) {
    const Grid& grid = sound.world->floor().grid();
    double share = sound.door_share();
    for_each_between(grid, sound.source_square, sound.ear_square, [&](Square square) {
        ++sound.tests;
        // Glass stops no sight, and still counts.
        const bool solid =
            grid.blocks_sight(square) || (sound.world->terrain().at(square).see_through > 0 &&
                                          !grid.crosses(Mover::player, square));
        share *= solid ? sound.hearing->wall_factor : 1;
    });
    return sound.carries(sound.distance(), share);
}

/// The sound takes a hunter's shortest route, or the straight line where that is in plain view.
bool carries_by_path(Passage& sound) {
    const Floor& floor = sound.world->floor();
    if (sound.world->is_plain_view(sound.source_square, sound.ear_square)) {
        return true;
    }
    const Route route = floor.route(Mover::hunter, sound.source_square, sound.ear_square);
    if (!route.exists() || !sound.carries(floor.metres(route), 1)) {
        return false;
    }
    double share = 1;
    for (Square at = sound.source_square; at != sound.ear_square; ++sound.tests) {
        at = floor.grid().neighbour(at, floor.route(Mover::hunter, at, sound.ear_square).step());
        share *= sound.world->is_shut(at) ? sound.hearing->door_factor : 1;
        if (sound.corners != nullptr) {
            sound.corners->push_back(floor.centre(at));
        }
    }
    return sound.carries(floor.metres(route), share);
}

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

/// A sound's level at 1 m is that which falls to 30 dB at its radius by the inverse square. The
/// louder of the ambient levels at its two ends masks it.
bool carries_over_ambience(Passage& sound) {
    constexpr double quiet = 30;
    constexpr double inverse_square = 6.0206;
    const HearingTuning& hearing = *sound.hearing;
    const Terrain& terrain = sound.world->terrain();
    const double needed =
        hearing.threshold + std::max(terrain.ambient(sound.source_square, hearing),
                                     terrain.ambient(sound.ear_square, hearing));
    const double lost = hearing.falloff * portable_log2(std::max(sound.distance(), 0.01));
    const auto arrives = [&](double radius) {
        return radius > 0 &&
               quiet + inverse_square * portable_log2(radius) - lost + boundary_slack >= needed;
    };
    return arrives(sound.radius) && arrives(sound.radius * sound.door_share());
}

bool is_heard(Passage& sound, HearingModel model) {
    const bool in_range = sound.carries(sound.distance(), 1);
    switch (model) {
        case HearingModel::radius:
            return in_range && sound.carries(sound.distance(), sound.door_share());
        case HearingModel::occluded: return in_range && carries_through_walls(sound);
        case HearingModel::path: return in_range && carries_by_path(sound);
        case HearingModel::snr: return carries_over_ambience(sound);
        case HearingModel::areas: break;
    }
    const int room = sound.world->terrain().rooms().room_of(sound.source_square);
    return room >= 0 && gets_through(sound, room, room, sound.hearing->most_hops, 1);
}

/// What the listener's state, and its place from the player, make of a radius.
double listening_share(const Tuning& tuning, const Viewer& listener, const Target& source,
                       Sound sound) {
    const HearingTuning& hearing = tuning.hearing;
    double share =
        hearing.acuity * std::array{hearing.unaware, hearing.agitated,
                                    hearing.alerted}[static_cast<std::size_t>(listener.alertness)];
    if (sound != Sound::decoy && (hearing.behind != 1 || hearing.off_screen != 1)) {
        const Vec2 way = direction_of(listener.position - source.position, source.facing);
        const double cosine = dot(source.facing, way);
        const bool on_screen = cosine + boundary_slack >= unit_at(tuning.player.view_angle / 2).x;
        share *=
            part_way(hearing.behind, 1, (1 + cosine) / 2) * (on_screen ? 1 : hearing.off_screen);
    }
    return share;
}

}  // namespace

double radius_of_sound(const Tuning& tuning, Sound sound, Stance stance) {
    const NoiseTuning& noise = tuning.noise;
    const double steps_share = (stance == Stance::stand ? 1 : tuning.stance.low_noise) *
                               (tuning.hearing.speed_scaling ? tuning.stance.speed_of(stance) : 1);
    return std::array{
        noise.walk * steps_share, noise.sprint,       noise.scanner, noise.cans, noise.breathing,
        tuning.hearing.presence,  tuning.decoy.noise, noise.work}[static_cast<std::size_t>(sound)];
}

double furthest_hearing(const Tuning& tuning) {
    const HearingTuning& hearing = tuning.hearing;
    if (hearing.model == HearingModel::snr) {
        return std::numeric_limits<double>::infinity();  // A quiet enough place has no limit.
    }
    double loudest = 0;
    for (std::size_t sound = 0; sound < sound_names.size(); ++sound) {
        loudest =
            std::max(loudest, radius_of_sound(tuning, static_cast<Sound>(sound), Stance::stand));
    }
    return loudest * hearing.acuity * std::max(1.0, hearing.off_screen) *
           std::max({hearing.unaware, hearing.agitated, hearing.alerted});
}

[[gnu::noinline]] bool hears_sound(const Surroundings& world, const Tuning& tuning,
                                   const Viewer& listener, const Target& source, Sound sound,
                                   Detail detail, int& tests, std::vector<Vec2>* corners) {
    Passage passage{&world,
                    &tuning.hearing,
                    source.position,
                    source.square,
                    listener.position,
                    listener.square,
                    radius_of_sound(tuning, sound, source.stance) *
                        (sound == Sound::work ? source.work_share : 1) *
                        listening_share(tuning, listener, source, sound),
                    corners};
    const bool heard =
        is_heard(passage, detail == Detail::simple ? HearingModel::radius : tuning.hearing.model);
    tests += passage.tests;
    return heard;
}

}  // namespace aislelab
