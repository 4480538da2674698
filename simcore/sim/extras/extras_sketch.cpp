#include "simcore/sim/extras/extras_sketch.h"

#include "simcore/senses/eyesight.h"
#include "simcore/sim/extras/extras.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

constexpr double seconds_shown = 2;

template <typename Holds>
SketchItem squares_where(const Floor& floor, SketchItem item, const Holds& holds) {
    for (Square square = 0; square < floor.grid().size(); ++square) {
        if (floor.grid().crosses(Mover::player, square) && holds(square)) {
            item.points.push_back(floor.centre(square));
        }
    }
    return item;
}

void sketch_lines_of_sight(const Extras& extras, const SquadMember& member, const Target& target,
                           Sketch& sketch) {
    const Viewer& viewer = member.sentry.viewer_when_sensing();
    std::vector<CastRay> rays;
    const Look look =
        look_at(extras.world, *member.tuning, viewer, target, member.sentry.detail(), &rays);
    if (rays.empty() && look.zone != Zone::none) {
        const Floor& floor = extras.world.floor();
        Square stop = look.visible() ? no_square
                                     : trace_sight(floor.grid(), viewer.square, target.square,
                                                   member.tuning->vision.seal_diagonals)
                                           .blocker;
        stop = stop == no_square && !look.visible()
                   ? extras.world.shut_door_on_the_way(viewer.square, target.square)
                   : stop;
        rays.push_back({viewer.position, stop != no_square ? floor.centre(stop) : target.position,
                        look.visible()});
    }
    for (const CastRay& ray : rays) {
        sketch.push_back({SketchLayer::sight_line,
                          SketchShape::line,
                          ray.clear ? SketchTone::clear : SketchTone::blocked,
                          {ray.from, ray.end}});
    }
}

void sketch_sounds_heard(const Extras& extras, const SquadMember& member, const Target& target,
                         SoundSet heard, Sketch& sketch) {
    for (; heard != 0; heard &= heard - 1) {
        std::vector<Vec2> corners;
        int tests = 0;
        hears_sound(extras.world, *member.tuning, member.sentry.viewer_when_sensing(), target,
                    static_cast<Sound>(std::countr_zero(heard)), member.sentry.detail(), tests,
                    &corners);
        corners.insert(corners.begin(), target.position);
        corners.push_back(member.sentry.viewer_when_sensing().position);
        sketch.push_back(
            {SketchLayer::noise, SketchShape::line, SketchTone::sound, std::move(corners)});
    }
}

void sketch_words(const Simulation& night, int hunter, Sketch& sketch) {
    const SquadMember::Run& run = night.extras()->squad.members()[hunter].run;
    const Vec2 position = night.hunters()[hunter].body().position();
    const auto is_fresh = [&](int tick) {
        return night.ticks_played() - tick < night.tuning().sim.ticks(seconds_shown);
    };
    if (run.bark >= 0 && is_fresh(run.barked_on)) {
        sketch.push_back({SketchLayer::calls,
                          SketchShape::label,
                          SketchTone::hunter,
                          {position},
                          0,
                          night.tuning().roster->barks[run.bark].line});
    }
    if (run.caller >= 0 && is_fresh(run.called_on)) {
        sketch.push_back({SketchLayer::calls,
                          SketchShape::line,
                          SketchTone::sound,
                          {night.hunters()[run.caller].body().position(), position}});
    }
}

void sketch_props(const Simulation& night, Sketch& sketch) {
    const Extras& extras = *night.extras();
    const Floor& floor = night.floor();
    for (const Door& door : floor.grid().parts().doors) {
        const Square square = floor.grid().square(door.at);
        const bool shut = extras.world.is_shut(square);
        sketch.push_back({SketchLayer::things,
                          SketchShape::squares,
                          shut ? SketchTone::blocked : SketchTone::clear,
                          {floor.centre(square)},
                          shut ? 1 : 0.3});
    }
    for (const Decoy& decoy : extras.squad.decoys()) {
        const Vec2 at = floor.centre(decoy.at);
        if (night.ticks_played() < decoy.lands_on) {
            sketch.push_back({SketchLayer::things,
                              SketchShape::line,
                              SketchTone::player,
                              {floor.centre(decoy.from), at}});
            continue;
        }
        sketch.push_back({SketchLayer::things, SketchShape::dots, SketchTone::player, {at}});
        if (night.tuning().decoy.kind == DecoyKind::noise) {
            sketch.push_back({SketchLayer::noise,
                              SketchShape::ring,
                              SketchTone::sound,
                              {at},
                              night.tuning().decoy.noise,
                              "decoy"});
        }
    }
}

}  // namespace

void sketch_squad_member(const Simulation& night, int hunter, ShapeMemo& shapes, Sketch& sketch) {
    const Extras& extras = *night.extras();
    const SquadMember& member = extras.squad.members()[hunter];
    const Floor& floor = night.floor();
    sketch_words(night, hunter, sketch);
    if (!is_on_duty(night.hunters()[hunter].state())) {
        return;
    }
    const Viewer& viewer = member.sentry.viewer_when_sensing();
    std::ranges::move(shapes.sketch(*member.tuning, viewer), std::back_inserter(sketch));
    const Target& chosen = extras.squad.trail(night.hunters()[hunter].target()).known().target;
    SketchItem seen{SketchLayer::view, SketchShape::squares, SketchTone::hunter, {}, 0.3};
    const int reach = static_cast<int>(furthest_sight(*member.tuning) / floor.square_size()) + 1;
    floor.grid().for_each_near(viewer.square, reach, [&](Square square) {
        const Target there{floor.centre(square), square,          chosen.facing,
                           chosen.stance,        Motion::walking, chosen.disguised};
        if (floor.grid().crosses(Mover::player, square) &&
            look_at(extras.world, *member.tuning, viewer, there).visible()) {
            seen.points.push_back(there.position);
        }
    });
    sketch.push_back(std::move(seen));

    double level = 0;
    for (const Seat& seat : night.seats()) {
        if (extras.squad.can_sense(seat) || seat.fate == Outcome::caught) {
            const Target& target = extras.squad.trail(seat.index).known().target;
            sketch_lines_of_sight(extras, member, target, sketch);
            sketch_sounds_heard(extras, member, target, member.sentry.regard(seat.index).heard,
                                sketch);
            level = std::max(level, member.sentry.regard(seat.index).level);
        }
    }
    if (member.tuning->awareness.model != AwarenessModel::instant && level > 0) {
        sketch.push_back({SketchLayer::awareness,
                          SketchShape::meter,
                          SketchTone::hunter,
                          {viewer.position},
                          level});
    }
    const HunterState state = night.hunters()[hunter].state();
    if (state == HunterState::suspicious || state == HunterState::searching) {
        sketch.push_back({SketchLayer::search,
                          SketchShape::ring,
                          SketchTone::hunter,
                          {floor.centre(member.guard.last_known())},
                          floor.square_size() / 2,
                          "last known"});
    }
}

void sketch_surroundings(const Simulation& night, Sketch& sketch) {
    const Extras& extras = *night.extras();
    const Floor& floor = night.floor();
    if (extras.terrain.has_shadows()) {
        sketch.push_back(squares_where(
            floor, {SketchLayer::light, SketchShape::squares, SketchTone::neutral, {}, 0.35},
            [&](Square square) {
                return extras.world.light_at(floor.centre(square), square) < 0.5;
            }));
    }
    for (const Glow& glow : extras.world.glows()) {
        sketch.push_back({SketchLayer::light,
                          SketchShape::ring,
                          SketchTone::clear,
                          {glow.centre},
                          glow.radius,
                          "light"});
    }
    if (extras.squad.is_using_search_map()) {
        sketch.push_back(squares_where(
            floor, {SketchLayer::search, SketchShape::squares, SketchTone::sound, {}, 0.45},
            [&](Square square) { return extras.squad.search_map().holds(square); }));
    }
    for (int hunter = 0; hunter < std::ssize(night.hunters()); ++hunter) {
        if (extras.squad.is_flanking(hunter)) {
            sketch.push_back(squares_where(
                floor, {SketchLayer::exposure, SketchShape::squares, SketchTone::player, {}, 0.25},
                [&](Square square) { return extras.squad.is_exposed(square); }));
            break;
        }
    }
    sketch_props(night, sketch);
}

}  // namespace aislelab
