#include "simcore/replay/sensor_map.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/senses/awareness.h"
#include "simcore/senses/eyesight.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

constexpr int outline_points = 180;
constexpr int outline_halvings = 12;

/// The edge of the part of the shape that fills at least this fast, found by asking the shape.
std::vector<Vec2> outline_of_shape(const Tuning& tuning, const Viewer& viewer, double least_rate) {
    const double blind = tuning.vision.blind_spot;
    std::vector<Vec2> outer;
    std::vector<Vec2> inner;
    for (int point = 0; point <= outline_points; ++point) {
        const Vec2 way = rotated(viewer.facing, unit_at(180 + 360.0 * point / outline_points));
        double inside = blind;
        double outside = std::max(blind, furthest_sight(tuning));
        for (int halving = 0; halving < outline_halvings; ++halving) {
            const double middle = (inside + outside) / 2;
            const Glimpse glimpse = glimpse_at(tuning, viewer, way * middle, 1, true);
            (glimpse.zone != Zone::none && glimpse.rate >= least_rate ? inside : outside) = middle;
        }
        const auto add = [&](std::vector<Vec2>& points, double metres) {
            if (points.empty() || points.back() != viewer.position + way * metres) {
                points.push_back(viewer.position + way * metres);
            }
        };
        add(outer, inside);
        add(inner, blind);
    }
    if (blind > 0) {
        outer.insert(outer.end(), inner.rbegin(), inner.rend());
    }
    return outer;
}

}  // namespace

std::vector<SensedSquare> sensor_map(const Floor& floor, const Tuning& tuning,
                                     const SensorPlacement& placement) {
    const Grid& grid = floor.grid();
    const Square own_square = grid.contains(placement.at) ? grid.square(placement.at) : 0;
    if (!grid.crosses(Mover::hunter, own_square) && !grid.crosses(Mover::player, own_square)) {
        throw InputError(
            fmt::format("nobody can stand on square {},{}", placement.at.column, placement.at.row));
    }
    const Post post{.at = placement.at, .archetype = placement.archetype};
    const Tuning& own = archetype_tuning(tuning, archetype_number(tuning, &post));
    const Terrain terrain(floor, tuning);
    Surroundings world(terrain, tuning);
    world.advance(0, placement.blackout);
    const bool alerted = placement.alertness == Alertness::alerted;
    const Viewer viewer{.position = floor.centre(own_square),
                        .square = own_square,
                        .facing = unit_at(placement.facing),
                        .alertness = placement.alertness,
                        .in_combat = alerted};
    const double hurry = alerted && own.awareness.model == AwarenessModel::timer
                             ? own.awareness.combat_threshold
                             : 1;

    std::vector<SensedSquare> squares;
    for (Square square = 0; square < grid.size(); ++square) {
        if (!grid.crosses(Mover::player, square)) {
            continue;
        }
        const Vec2 offset = viewer.position - floor.centre(square);
        const Target target{floor.centre(square), square,           direction_of(offset, {1, 0}),
                            placement.stance,     placement.motion, tuning.stance.disguised};
        const bool is_distant = own.sensing.far_range > 0 &&
                                !Range(own.sensing.far_range).covers(length_squared(offset));
        const Detail detail = is_distant ? Detail::simple : Detail::full;
        SensedSquare& sensed = squares.emplace_back(
            SensedSquare{grid.coord(square), look_at(world, own, viewer, target, detail), {}});
        if (sensed.look.visible()) {
            sensed.seconds_to_detect = seconds_to_detect(own.awareness, sensed.look.rate) * hurry;
        }
        for (std::size_t i = 0; i < sound_names.size(); ++i) {
            const auto sound = static_cast<Sound>(i);
            const bool heard =
                radius_of_sound(own, sound, target.stance) > 0 &&
                hears_sound(world, own, viewer, target, sound, detail, sensed.look.tests);
            sensed.heard |= heard ? only(sound) : 0;
        }
    }
    return squares;
}

Sketch sketch_of_shape(const Tuning& tuning, const Viewer& viewer) {
    Sketch sketch;
    for (const double least_rate : {0.0, 1.0}) {
        std::vector<Vec2> outline = outline_of_shape(tuning, viewer, least_rate);
        if (outline.size() > 2 && (sketch.empty() || sketch.back().points != outline)) {
            sketch.push_back(
                {SketchLayer::view, SketchShape::area, SketchTone::hunter, std::move(outline)});
        }
    }
    return sketch;
}

}  // namespace aislelab
