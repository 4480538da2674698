#include <gmock/gmock.h>

#include "simcore/sim/stage.h"
#include "tests/support/allocations.h"
#include "tests/support/floors.h"
#include "tests/support/store_generator.h"
#include "tests/support/trace.h"

// What holds on any night, whatever the bot chooses.
namespace aislelab {
namespace {

/// Mostly near the usual value, and sometimes 0 or the limit on input.
double wild_value(Random& random, double usual) {
    const double draw = random.unit();
    if (draw < 0.2) {
        return draw < 0.1 ? 0 : 100;
    }
    return usual * random.between(0.5, 2);
}

Tuning wild_tuning(Random& random) {
    const std::vector<Persona>& personas = shipped_game().personas();
    Tuning tuning =
        shipped_game().resolve(1 + random.below(6), personas[random.below(personas.size())].name);
    for (double* value :
         {&tuning.hunter.patrol_speed, &tuning.hunter.stalk_speed, &tuning.hunter.chase_speed,
          &tuning.hunter.sight_range, &tuning.hunter.chase_range, &tuning.hunter.stare_time,
          &tuning.hunter.lose_time, &tuning.hunter.leash, &tuning.hunter.wait_time,
          &tuning.player.walk_speed, &tuning.player.sprint_speed, &tuning.player.stamina,
          &tuning.player.stamina_regen, &tuning.gaze.lunge_factor}) {
        *value = wild_value(random, *value);
    }
    for (bool* flag :
         {&tuning.hunter.backs_off, &tuning.hunter.bonuses_outside_chase, &tuning.noise.lifts_leash,
          &tuning.noise.chase_stares, &tuning.gaze.lunge_keeps_slow}) {
        *flag = random.chance(0.5);
    }
    tuning.sim.tick_rate = 30 * (1 + random.below(3));
    tuning.shift.time_limit = 40;
    return tuning;
}

/// A generated store; every other one has a second hunter.
Floor random_store(int seed) {
    Layout layout = generate_store(seed);
    if (seed % 2 == 0) {
        layout.letters[layout.letters.find(marker::item)] = marker::hunter;
    }
    return floor_of(layout);
}

void expect_legal_move(const Floor& floor, Mover mover, Vec2 before, const Body& body,
                       double most_metres) {
    ASSERT_NE(floor.open_square_at(mover, body.position()), no_square);
    ASSERT_EQ(floor.square_at(body.position()), body.square());
    ASSERT_LE(length(body.position() - before), most_metres + rounding);
    // Nor may it jump a fixture: the route between the two squares is about as short.
    ASSERT_LE(floor.metres(floor.route(mover, floor.square_at(before), body.square())),
              1.5 * most_metres + 2 * floor.square_size());
}

void expect_leash_kept(const Floor& floor, const Simulation& night, Square before,
                       const Hunter& hunter) {
    const Tuning& tuning = night.tuning();
    if (is_hunting(hunter.state()) || hunter.percept().sees || tuning.noise.lifts_leash) {
        return;
    }
    const auto squares_from = [&](Square square) {
        return floor.route(Mover::hunter, square, night.player().body().square()).squares();
    };
    ASSERT_GE(squares_from(hunter.body().square()),
              std::min(tuning.hunter.leash, squares_from(before)) - 0.001);
}

void play_checking_each_tick(const Floor& floor, Simulation& night, Driver& driver) {
    const Tuning& tuning = night.tuning();
    const double tick = tuning.sim.tick_seconds();
    const double top_speed = std::max(tuning.player.walk_speed, tuning.player.sprint_speed);
    for (bool more = true; more && !testing::Test::HasFailure();) {
        const Vec2 player = night.player().body().position();
        const std::vector<Hunter> before(night.hunters().begin(), night.hunters().end());
        more = night.tick(driver);
        expect_legal_move(floor, Mover::player, player, night.player().body(), top_speed * tick);
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Hunter& hunter = night.hunters()[i];
            expect_legal_move(floor, Mover::hunter, before[i].body().position(), hunter.body(),
                              hunter.speed() * tick);
            expect_leash_kept(floor, night, before[i].body().square(), hunter);
        }
        // The bar is a whole number of ticks long.
        EXPECT_GE(night.player().stamina().seconds(), 0);
        EXPECT_LE(night.player().stamina().seconds(), tuning.player.stamina + tick / 2);
    }
}

void expect_one_sting_and_one_end(const RunRecord& record) {
    std::vector<Ticks> stings(record.chases.size() + 1);
    std::vector<Ticks> ends(stings.size());
    for (const Event& event : record.events) {
        if (event.kind == EventKind::sting) {
            stings.at(event.chase).push_back(event.tick);
        } else if (event.kind == EventKind::chase_ended || event.kind == EventKind::caught) {
            ends.at(event.chase).push_back(event.tick);
        }
    }
    EXPECT_EQ(stings[0], Ticks{});
    for (std::size_t i = 0; i < record.chases.size(); ++i) {
        EXPECT_EQ(stings[i + 1], Ticks{record.chases[i].start_tick});
        EXPECT_EQ(ends[i + 1], Ticks{record.chases[i].end_tick});
    }
}

TEST(BotNights, KeepTheRulesUnderAnyTuning) {
    Random random(5);
    int chases = 0;
    for (int store = 1; store <= 6; ++store) {
        const Floor floor = random_store(store);
        for (int run = 0; run < 25 && !HasFailure(); ++run) {
            SCOPED_TRACE(testing::Message() << "store " << store << ", run " << run);
            Simulation night(floor, wild_tuning(random));
            Team bot = start_shift(night, {.persona = {}, .bot = run});
            play_checking_each_tick(floor, night, bot);
            expect_one_sting_and_one_end(night.record());
            chases += night.record().summary.chases;
        }
    }
    EXPECT_GT(chases, 0);
}

TEST(BotNights, AllocateNothingOnceTheNightIsBuilt) {
    for (const RouteBudget budget :
         {RouteBudget{}, {.shared_bytes = 0, .cache_bytes = 1U << 20U}}) {
        const Floor floor = floor_of(generate_store(1), budget);
        const std::int64_t before_building = allocations_so_far();
        Simulation night(floor, shipped_game().resolve(6, "expert"));
        Team team = team_for(night);
        const std::int64_t before_playing = allocations_so_far();
        ASSERT_GT(before_playing, before_building);
        for (int run = 0; run < 3; ++run) {
            start_shift(night, team, {.persona = "expert", .bot = run});
            night.play(team);
        }
        EXPECT_EQ(allocations_so_far(), before_playing);
    }
}

TEST(BotNights, DependOnTheirKeyAndNotOnEarlierRuns) {
    const Floor floor = random_store(2);
    Simulation night(floor, shipped_game().resolve(4, "average"));
    const auto play = [&](int run) {
        Team bot = start_shift(night, {.persona = "average", .bot = run});
        return night.play(bot);
    };
    const RunRecord first = play(0);
    for (int run = 1; run <= 5; ++run) {
        EXPECT_NE(play(run), first);
        EXPECT_EQ(play(0), first);
    }
}

}  // namespace
}  // namespace aislelab
