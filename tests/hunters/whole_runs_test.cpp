// Whole runs: that they repeat exactly, and keep the rules at any values.
#include <gmock/gmock.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/sim/stage.h"
#include "simcore/sweep/world_cache.h"
#include "tests/support/allocations.h"
#include "tests/support/encounter.h"
#include "tests/support/floors.h"

namespace aislelab {
namespace {

const Game& bastion() {
    static const Game game = load_game("harbor-siege");
    return game;
}

const Floor& bastion_floor() {
    static const Floor floor(WorldCache().world_for(bastion(), 1), 2);
    return floor;
}

TEST(WholeRuns, WhatCannotReachThePlayChangesNoRun) {
    Game with_unused = shipped_game();
    with_unused.define_archetype("unused");
    const std::array games{game_with(with_unused, "hunters.unused.pursuit=last_known"),
                           game_with(shipped_game(), "radio.range=25"),
                           game_with(shipped_game(), "hunter.door_time=9 player.door_time=3")};
    for (const int night : {1, 4}) {
        const std::vector<RunRecord> usual = runs_of(shipped_game(), night, "average", 25);
        for (const Game& game : games) {
            EXPECT_EQ(runs_of(game, night, "average", 25), usual) << &game - games.data();
        }
    }
}

TEST(WholeRuns, RunsDependOnTheirKeyAloneAndAllocateNothingInATick) {
    Simulation night(bastion_floor(),
                     game_with(bastion(), "team.size=2 team.latency=0.1").resolve(1, "expert"));
    const auto play = [&](int number) {
        Team bot = start_shift(night, {1, 1, "expert", number});
        const std::int64_t before = allocations_so_far();
        night.play(bot);
        EXPECT_EQ(allocations_so_far(), before);
        return night.record();
    };
    const RunRecord first = play(0);
    for (int number = 1; number <= 3; ++number) {
        EXPECT_NE(play(number), first);
        EXPECT_EQ(play(0), first);
    }
}

TEST(WholeRuns, TheSpatialGridChangesOnlyTheCost) {
    std::vector<RunRecord> with =
        runs_of(game_with(bastion(), "squad.grid_cell=6"), 1, "average", 6);
    const std::vector<RunRecord> without =
        runs_of(game_with(bastion(), "squad.grid_cell=0"), 1, "average", 6);
    for (std::size_t run = 0; run < with.size(); ++run) {
        EXPECT_LT(with[run].summary.sense_tests, without[run].summary.sense_tests);
        with[run].summary.sense_tests = without[run].summary.sense_tests;
        EXPECT_EQ(with[run], without[run]);
    }
}

/// Settles each parameter of senses and guards at one of its limits, or leaves it.
Game wild_bastion(Random& random) {
    Game game = bastion();
    for (const Parameter& parameter : parameter_table()) {
        const bool keeps =
            parameter.key.starts_with("shift.") || parameter.key.starts_with("objective.scan");
        const double high = parameter.is_category()
                                ? random.below(static_cast<int>(parameter.limits.high) + 1)
                                : parameter.limits.high;
        if (!keeps && random.chance(parameter.is_category() ? 0.5 : 0.06)) {
            game.assign({std::string(parameter.key),
                         Operator::set,
                         {random.chance(0.7) ? high : parameter.limits.low}},
                        Source::user);
        }
    }
    return game_with(
        game, "shift.time_limit=30 world.square_size=2 bot.routes_imagined=4 bot.foresight=3");
}

void expect_each_chase_to_begin_and_end_once(const RunRecord& record) {
    std::vector<int> marks(record.chases.size() + 1);
    for (const Event& event : record.events) {
        const bool ends = event.kind == EventKind::chase_ended || event.kind == EventKind::caught;
        marks.at(event.chase) += (event.kind == EventKind::sting ? 10 : 0) + (ends ? 1 : 0);
    }
    EXPECT_THAT(std::span(marks).subspan(1), testing::Each(11));
}

TEST(WholeRuns, KeepTheRulesAtTheLimitsOfEveryParameter) {
    Random random(9);
    std::size_t chases = 0;
    for (int trial = 0; trial < 40 && !HasFailure(); ++trial) {
        SCOPED_TRACE(trial);
        Simulation night(bastion_floor(), wild_bastion(random).resolve(1, "average"));
        Team bot = start_shift(night, {1, 1, "average", trial});
        const Grid& grid = bastion_floor().grid();
        bool on_the_floor = true;
        while (night.tick(bot)) {
            for (const Hunter& hunter : night.hunters()) {
                on_the_floor = on_the_floor && grid.crosses(Mover::hunter, hunter.body().square());
            }
        }
        EXPECT_TRUE(on_the_floor);
        expect_each_chase_to_begin_and_end_once(night.record());
        chases += night.record().chases.size();
    }
    EXPECT_GT(chases, 10);
}

}  // namespace
}  // namespace aislelab
