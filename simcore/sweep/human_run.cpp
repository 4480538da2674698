#include "simcore/sweep/human_run.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

std::shared_ptr<const World> playable_world(const Game& game, int night, const Tuning& tuning) {
    check_playable(*game.layout(night), game.fixtures(night), NightKind::shift,
                   tuning.shift.items > 0);
    return WorldCache().world_for(game, night);
}

}  // namespace

HumanRun::HumanRun(const Game& game, int night, std::int64_t seed)
    : HumanRun(game, night, seed, game.resolve(night, {})) {}

HumanRun::HumanRun(const Game& game, int night, std::int64_t seed, const Tuning& tuning)
    : floor_(playable_world(game, night, tuning), tuning.world.square_size),
      night_(floor_, tuning),
      filming_(game, night, fmt::format("Night {}, played by you", night), game.name) {
    night_.start({.seed = seed, .night = night, .persona = {}}, NightKind::shift);
}

bool HumanRun::tick(const Controls& controls) {
    controls_ = controls;
    const bool going = night_.tick(*this);
    filming_.add_tick(night_);
    return going;
}

/// The open neighbour nearest to the way that the keys point, so that the player slides along
/// walls.
Square HumanRun::next_square(Square own) const {
    const Coord way = controls_.move;
    for (const Coord wanted : {way, Coord{way.column, 0}, Coord{0, way.row}}) {
        const auto step = static_cast<int>(std::ranges::find(steps, wanted) - steps.begin());
        if (step < std::ssize(steps) && floor_.grid().can_step(Mover::player, own, step)) {
            return floor_.grid().neighbour(own, step);
        }
    }
    return no_square;
}

Intent HumanRun::decide(const Observation& observation) {
    last_ = observation;
    items_left_ = observation.list.size();
    sting_time_ = observation.sting ? observation.time : sting_time_;
    Square go = next_square(observation.square);
    if (controls_.move == Coord{} && controls_.go_to) {
        go = floor_.open_square_at(Mover::player, *controls_.go_to);
    }
    go = go == observation.square ? no_square : go;
    return {.go = go,
            .gait = controls_.sprint ? Gait::sprint : Gait::walk,
            .look_at = controls_.look_at,
            .interact = go == no_square};
}

Snapshot HumanRun::view(bool revealed) const {
    Snapshot shot = filming_.so_far().snapshot(filming_.so_far().frames.size() - 1);
    if (revealed) {
        return shot;
    }
    std::erase_if(shot.sketch, [](const SketchItem& item) {
        return item.layer != SketchLayer::things && item.layer != SketchLayer::noise &&
               item.layer != SketchLayer::route;
    });
    std::erase_if(shot.hunters, [&](const HunterShot& hunter) {
        return !last_.hunter_seen ||
               length(hunter.position - last_.hunter_seen->position) > floor_.square_size();
    });
    if (last_.hunter_heard && !last_.hunter_seen) {
        const Vec2 way = *last_.hunter_heard * floor_.square_size();
        shot.sketch.push_back({SketchLayer::things,
                               SketchShape::line,
                               SketchTone::hunter,
                               {last_.position + way * 0.7, last_.position + way * 1.6}});
    }
    return shot;
}

std::string HumanRun::prompt() const {
    constexpr double sting_lingers = 2;
    std::string task = "Leave by the exit (X).";
    if (items_left_ > 0) {
        task = fmt::format("Stand on the ringed items: {} to go.", items_left_);
    } else if (!last_.scanned) {
        task = fmt::format("Stand on the scanner ($) for {:.1f} s.", last_.work_left);
    }
    const bool stung = sting_time_ >= 0 && last_.time - sting_time_ < sting_lingers;
    return (stung ? "It has found you! " : "") + task +
           (last_.blackout ? " The lights are out." : "");
}

}  // namespace aislelab
