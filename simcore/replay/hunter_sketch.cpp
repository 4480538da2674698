#include "simcore/replay/hunter_sketch.h"

#include "simcore/senses/earshot.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

constexpr double seconds_shown = 2;

/// The grid's walk square by square, up to what stops it.
void sketch_walk(const GameState& game, const Viewer& viewer, const Target& target, bool visible,
                 Sketch& sketch) {
    const Floor& floor = *game.floor;
    SightTrace walk =
        trace_sight(floor.grid(), viewer.square, target.square, game.tuning.vision.seal_diagonals);
    const auto door = std::ranges::find_if(walk.passed, [&](Square square) {
        return square != viewer.square && square != target.square && game.world.is_shut(square);
    });
    walk.blocker = door != walk.passed.end() ? *door : walk.blocker;
    walk.passed.erase(door, walk.passed.end());
    SketchItem line{SketchLayer::sight_line, SketchShape::line,
                    visible ? SketchTone::clear : SketchTone::blocked};
    for (const Square square : walk.passed) {
        line.points.push_back(floor.centre(square));
    }
    if (walk.blocker != no_square) {
        line.points.push_back(floor.centre(walk.blocker));
        sketch.push_back({SketchLayer::sight_line,
                          SketchShape::squares,
                          SketchTone::blocked,
                          {line.points.back()},
                          1});
    }
    sketch.push_back(std::move(line));
}

void sketch_lines_of_sight(const GameState& game, const Hunter& hunter, const Target& target,
                           Sketch& sketch) {
    const Viewer& viewer = hunter.perception().viewer();
    std::vector<CastRay> rays;
    const Look look =
        look_at(game.world, hunter.tuning(), viewer, target, hunter.perception().detail(), &rays);
    if (look.zone == Zone::trigger) {
        rays.push_back({viewer.position, target.position, look.visible()});
    } else if (rays.empty() && look.zone != Zone::none) {
        sketch_walk(game, viewer, target, look.visible(), sketch);
    }
    for (const CastRay& ray : rays) {
        sketch.push_back({SketchLayer::sight_line,
                          SketchShape::line,
                          ray.clear ? SketchTone::clear : SketchTone::blocked,
                          {ray.from, ray.end}});
    }
}

void sketch_sounds_heard(const GameState& game, const Hunter& hunter, const Target& target,
                         SoundSet heard, Sketch& sketch) {
    const Perception& perception = hunter.perception();
    for (; heard != 0; heard &= heard - 1) {
        std::vector<Vec2> corners;
        int tests = 0;
        hears_sound(game.world, hunter.tuning(), perception.viewer(), target,
                    static_cast<Sound>(std::countr_zero(heard)), perception.detail(), tests,
                    &corners);
        corners.insert(corners.begin(), target.position);
        corners.push_back(perception.viewer().position);
        sketch.push_back(
            {SketchLayer::noise, SketchShape::line, SketchTone::sound, std::move(corners)});
    }
}

void sketch_words(const Simulation& night, const Hunter& hunter, Sketch& sketch) {
    const Vec2 position = hunter.body().position();
    const int since = night.ticks_played() - night.tuning().sim.ticks(seconds_shown);
    const std::vector<Event>& events = night.record().events;
    for (auto event = events.rbegin(); event != events.rend() && event->tick > since; ++event) {
        if (event->kind == EventKind::bark && event->hunter == hunter.index() + 1) {
            sketch.push_back({SketchLayer::calls,
                              SketchShape::label,
                              SketchTone::hunter,
                              {position},
                              0,
                              night.tuning().roster->barks[event->notes.bark - 1].line});
            break;
        }
    }
    if (const Radio::Call& call = night.state().radio.last_call_to(hunter.index());
        call.from >= 0 && call.tick > since) {
        sketch.push_back({SketchLayer::calls,
                          SketchShape::line,
                          SketchTone::sound,
                          {night.hunters()[call.from].body().position(), position}});
    }
}

/// Its shape, unless that is a circle, and the squares on which it would see the player.
void sketch_view(const GameState& game, const Hunter& hunter, ShapeMemo& shapes, Sketch& sketch) {
    const Floor& floor = *game.floor;
    const Tuning& own = hunter.tuning();
    const Viewer& viewer = hunter.perception().viewer();
    if (own.vision.shape != VisionShape::all_round) {
        const bool passes_walls =
            own.vision.shape == VisionShape::bubble || own.vision.shape == VisionShape::box;
        for (SketchItem& area : shapes.sketch(own, viewer)) {
            area.stops_at_walls = !passes_walls;
            sketch.push_back(std::move(area));
        }
    }
    Target there = game.players[hunter.target()].trail.known();
    there.motion = Motion::walking;
    SketchItem seen{SketchLayer::view, SketchShape::squares, SketchTone::hunter, {}, 0.3};
    const int reach = static_cast<int>(furthest_sight(own) / floor.square_size()) + 1;
    floor.grid().for_each_near(viewer.square, reach, [&](Square square) {
        there.position = floor.centre(square);
        there.square = square;
        if (floor.grid().crosses(Mover::player, square) &&
            hunter.perception().may_see(viewer, there.position) &&
            look_at(game.world, own, viewer, there).visible()) {
            seen.points.push_back(there.position);
        }
    });
    sketch.push_back(std::move(seen));
}

void sketch_senses(const GameState& game, const Hunter& hunter, Sketch& sketch) {
    const Vec2 position = hunter.body().position();
    double level = 0;
    for (const PlayerSlot& slot : game.players) {
        if (slot.presence().detectable || slot.fate == Outcome::caught) {
            const Contact& contact = hunter.perception().contact(slot.index);
            sketch_lines_of_sight(game, hunter, slot.trail.known(), sketch);
            sketch_sounds_heard(game, hunter, slot.trail.known(), contact.heard, sketch);
            level = std::max(level, contact.level);
        }
    }
    const Tuning& own = hunter.tuning();
    if (own.awareness.model != AwarenessModel::instant && level > 0) {
        sketch.push_back(
            {SketchLayer::awareness, SketchShape::meter, SketchTone::hunter, {position}, level});
    }
    if (hunter.can_catch() &&
        (hunter.is_leashed() || own.hunter.chase_range < own.hunter.sight_range)) {
        sketch.push_back({SketchLayer::chase_range,
                          SketchShape::ring,
                          SketchTone::hunter,
                          {position},
                          own.hunter.chase_range,
                          "chase range"});
    }
    if (hunter.guard() != nullptr &&
        (hunter.state() == HunterState::suspicious || hunter.state() == HunterState::searching)) {
        sketch.push_back({SketchLayer::search,
                          SketchShape::ring,
                          SketchTone::hunter,
                          {game.floor->centre(hunter.guard()->last_known())},
                          game.floor->square_size() / 2,
                          "last known"});
    }
}

}  // namespace

void sketch_hunter(const Simulation& night, const Hunter& hunter, ShapeMemo& shapes,
                   Sketch& sketch) {
    const std::size_t first = sketch.size();
    sketch_words(night, hunter, sketch);
    if (is_on_duty(hunter.state()) && hunter.perception().viewer().square != no_square) {
        sketch_view(night.game(), hunter, shapes, sketch);
        sketch_senses(night.game(), hunter, sketch);
    }
    for (SketchItem& item : std::span(sketch).subspan(first)) {
        item.hunter = hunter.index() + 1;
    }
}

}  // namespace aislelab
