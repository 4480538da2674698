#include "simcore/replay/human_run.h"

#include <utility>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/playable.h"
#include "simcore/sim/stage.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

std::shared_ptr<const World> playable_world(const Game& game, int night) {
    check_playable(game, night, RunKind::full);
    return WorldCache().world_for(game, night);
}

}  // namespace

HumanRun::HumanRun(const Game& game, int night, std::int64_t seed)
    : HumanRun(game, night, seed, game.resolve(night, {})) {}

HumanRun::HumanRun(const Game& game, int night, std::int64_t seed, const Tuning& tuning)
    : floor_(playable_world(game, night), tuning.world.square_size),
      night_(floor_, tuning),
      filming_(game, night,
               fmt::format("{} {}, played by you", capitalised(game.words.level), night),
               game.name) {
    companions_ =
        std::make_unique<Team>(start_shift(night_, {.seed = seed, .night = night, .persona = {}}));
}

bool HumanRun::tick(const Controls& controls) {
    earlier_ = std::exchange(controls_, controls);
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
    if (observation.player > 0) {
        return companions_->decide(observation);
    }
    last_ = observation;
    items_left_ = observation.list.size();
    sting_time_ = observation.sting ? observation.time : sting_time_;
    Square go = next_square(observation.square);
    if (controls_.move == Coord{} && controls_.go_to) {
        go = floor_.open_square_at(Mover::player, *controls_.go_to);
    }
    go = go == observation.square ? no_square : go;
    Intent intent{.go = go,
                  .gait = controls_.sprint ? Gait::sprint : Gait::walk,
                  .look_at = controls_.look_at,
                  .interact = go == no_square,
                  .hide = go == no_square};
    hunters_in_view_.clear();
    only_heard_from_.clear();
    add_stealth(observation, intent);
    return intent;
}

void HumanRun::add_stealth(const Observation& observation, Intent& intent) {
    for (const HunterInView& hunter : observation.stealth->hunters) {
        hunters_in_view_.push_back(hunter.position);
    }
    for (const HunterHeard& hunter : observation.stealth->heard) {
        if (std::ranges::count(observation.stealth->hunters, hunter.id, &HunterInView::id) == 0) {
            only_heard_from_.push_back(hunter.direction);
        }
    }
    intent.stance = controls_.crouch ? Stance::crouch : Stance::stand;
    intent.take_down = controls_.take_down;
    if (controls_.throw_decoy && !earlier_.throw_decoy) {
        intent.throw_at = controls_.look_at.value_or(
            observation.position + observation.facing * night_.tuning().decoy.range);
    }
    for (const Door& door : observation.stealth->doors) {
        const Square square = floor_.grid().square(door.at);
        const bool beside =
            floor_.route(Mover::player, observation.square, square).cost() <= 2 * straight_cost;
        if (controls_.shut_door && !earlier_.shut_door && !door.shut && beside &&
            square != observation.square) {
            intent.shut = square;
        }
    }
}

Snapshot HumanRun::view(bool revealed) const {
    Snapshot shot = filming_.so_far().snapshot(filming_.so_far().frames.size() - 1);
    if (revealed) {
        return shot;
    }
    std::erase_if(shot.sketch, [](const SketchItem& item) {
        return item.layer != SketchLayer::things && item.layer != SketchLayer::noise &&
               item.layer != SketchLayer::route && item.layer != SketchLayer::light &&
               item.layer != SketchLayer::awareness &&
               (item.layer != SketchLayer::calls || item.shape != SketchShape::label);
    });
    std::erase_if(shot.hunters, [&](const HunterShot& hunter) {
        return std::ranges::none_of(hunters_in_view_, [&](Vec2 seen) {
            return length(hunter.position - seen) <= floor_.square_size();
        });
    });
    for (const Vec2 direction : only_heard_from_) {
        const Vec2 way = direction * floor_.square_size();
        shot.sketch.push_back({SketchLayer::things,
                               SketchShape::line,
                               SketchTone::hunter,
                               {last_.position + way * 0.7, last_.position + way * 1.6}});
    }
    return shot;
}

std::string HumanRun::prompt() const {
    constexpr double sting_lingers = 2;
    const GameWords& words = words_of(night_.tuning());
    std::vector<std::string> next_steps;
    for (const Task& step : night_.state().objective.tasks()) {
        if (step.ready && step.step >= 0) {
            next_steps.push_back(steps_of(night_.tuning())[step.step].at);
        }
    }
    std::string task = "Leave by the exit (X).";
    if (items_left_ > 0) {
        task = fmt::format("Stand on the ringed {}s: {} to go.", words.item, items_left_);
    } else if (!next_steps.empty()) {
        task = fmt::format("Go to {}, and stand there.", join(next_steps, " or "));
    } else if (!last_.scanned) {
        task = fmt::format("Stand on the {} ($) for {:.1f} s.", words.scanner, last_.work_left);
    }
    const bool stung = sting_time_ >= 0 && last_.time - sting_time_ < sting_lingers;
    return (stung ? "It has found you! " : "") + task + (last_.hidden ? " You are hidden." : "") +
           (last_.blackout ? " The lights are out." : "");
}

}  // namespace aislelab
