// Every shortcut against the plain path, on random plans and under values far from the shipped
// ones.
#include <gmock/gmock.h>

#include "simcore/sim/stage.h"
#include "simcore/sim/stretches.h"
#include "tests/support/floors.h"
#include "tests/support/store_generator.h"

namespace aislelab {
namespace {

/// On odd draws, one value in six is 0, tiny or huge. Each plays another persona and night.
Tuning scrambled_tuning(int draw) {
    Random random(Hash().add(draw).value());
    const std::vector<Persona>& personas = shipped_game().personas();
    Tuning t =
        shipped_game().resolve(1 + random.below(6), personas[random.below(personas.size())].name);
    for (double* value : {&t.hunter.patrol_speed,
                          &t.hunter.stalk_speed,
                          &t.hunter.chase_speed,
                          &t.hunter.sight_range,
                          &t.hunter.chase_range,
                          &t.hunter.stare_time,
                          &t.hunter.lose_time,
                          &t.hunter.repath_interval,
                          &t.hunter.leash,
                          &t.hunter.wait_time,
                          &t.hunter.catch_radius,
                          &t.player.walk_speed,
                          &t.player.sprint_speed,
                          &t.player.stamina,
                          &t.player.stamina_regen,
                          &t.player.stamina_delay,
                          &t.player.backward_factor,
                          &t.player.turn_rate,
                          &t.player.view_range,
                          &t.player.panic_time,
                          &t.noise.walk,
                          &t.noise.sprint,
                          &t.noise.breathing,
                          &t.noise.chase_range,
                          &t.noise.scanner,
                          &t.noise.cans,
                          &t.noise.topple_walk,
                          &t.gaze.bonus_max,
                          &t.blackout.duration,
                          &t.gaze.slow_factor,
                          &t.gaze.lunge_after,
                          &t.gaze.lunge_factor,
                          &t.gaze.lunge_time,
                          &t.gaze.bonus_rate,
                          &t.gaze.bonus_decay,
                          &t.blackout.shortest_wait,
                          &t.shift.pickup_time,
                          &t.shift.scan_time,
                          &t.bot.patience,
                          &t.bot.caution,
                          &t.bot.sprint_liking,
                          &t.bot.cover_liking,
                          &t.bot.gaze_liking}) {
        constexpr std::array extremes{0.0, 0.02, 10.0};
        *value *= draw % 2 == 1 && random.below(6) == 0 ? extremes.at(random.below(3))
                                                        : random.between(0.7, 1.4);
    }
    for (bool* flag : {&t.hunter.backs_off, &t.hunter.bonuses_outside_chase, &t.noise.lifts_leash,
                       &t.noise.chase_stares, &t.gaze.lunge_keeps_slow, &t.bot.sprints_to_shop,
                       &t.bot.can_use_cover}) {
        *flag = *flag != random.chance(0.3);
    }
    t.gaze.half_angle = random.between(0, 180);
    t.player.stamina_resume = random.chance(0.2) ? random.below(2) : random.unit();
    t.sim.tick_rate = 30 + random.below(60);
    t.world.square_size = random.chance(0.5) ? 2 : random.between(0.5, 3);
    t.shift.time_limit = 50;
    return t;
}

std::shared_ptr<const World> synthetic_world(int plan, Method method) {
    return std::make_shared<World>(generate_store(1000 + plan), shipped_game().fixtures(1),
                                   plan % 2 == 0, RouteBudget(), method);
}

/// All that changes from tick to tick, and can be seen from outside.
auto state_of(const Simulation& night) {
    const Player& player = night.player();
    const Hunter& hunter = night.hunters().front();
    const Seat& seat = night.seats().front();
    const RunSummary& summary = night.record().summary;
    return std::array<double, 20>{player.body().position().x,
                                  player.body().position().y,
                                  player.facing().x,
                                  player.facing().y,
                                  player.stamina().seconds(),
                                  player.stamina().winded() ? 1.0 : 0.0,
                                  hunter.body().position().x,
                                  hunter.body().position().y,
                                  hunter.speed_factors(seat.presence).eye_bonus,
                                  hunter.speed_factors(seat.presence).lunging ? 1.0 : 0.0,
                                  static_cast<double>(hunter.state()),
                                  static_cast<double>(hunter.goal()),
                                  static_cast<double>(hunter.percept().heard),
                                  hunter.percept().sees ? 1.0 : 0.0,
                                  static_cast<double>(seat.presence.sounds),
                                  static_cast<double>(seat.panic_left),
                                  static_cast<double>(seat.picked_for),
                                  static_cast<double>(summary.chase_ticks),
                                  static_cast<double>(summary.suspense_ticks),
                                  static_cast<double>(night.record().events.size())};
}

struct StretchCount {
    int ticks = 0;
    int stretches = 0;
};

/// Plays a run both ways, and compares them after every 1 to `longest` ticks.
void compare_stretches(const Floor& floor, const Tuning& tuning, int bot, int longest,
                       StretchCount& count) {
    Simulation quick(floor, tuning);
    Simulation plain(floor, tuning);
    Bot quick_bot = start_shift(quick, floor, {.persona = "any", .bot = bot});
    Bot plain_bot = start_shift(plain, floor, {.persona = "any", .bot = bot});
    if (!Stretches::suit(quick)) {
        return;
    }
    Stretches stretches(quick);
    Random lengths(bot);
    for (bool goes_on = true; goes_on;) {
        const int last_tick = quick.ticks_played() + 1 + lengths.below(longest);
        goes_on = stretches.play_until(last_tick, quick_bot);
        ASSERT_TRUE(goes_on ? quick.ticks_played() == last_tick
                            : quick.ticks_played() <= last_tick);
        bool plain_goes_on = true;
        while (plain_goes_on && plain.ticks_played() < quick.ticks_played()) {
            plain_goes_on = plain.tick(plain_bot);
        }
        ASSERT_EQ(goes_on, plain_goes_on) << "tick " << plain.ticks_played();
        ASSERT_EQ(state_of(quick), state_of(plain)) << "tick " << plain.ticks_played();
    }
    ASSERT_EQ(quick.record(), plain.record());
    count.ticks += quick.ticks_played();
    count.stretches += stretches.count();
}

StretchCount compare_on_random_plans(int runs, int longest) {
    StretchCount count;
    std::shared_ptr<const World> world;
    for (int run = 0; run < runs && !testing::Test::HasFailure(); ++run) {
        SCOPED_TRACE(run);
        world = run % 20 == 0 ? synthetic_world(run / 20, Method::quick) : world;
        const Tuning tuning = scrambled_tuning(run);
        compare_stretches(Floor(world, tuning.world.square_size), tuning, run, longest, count);
    }
    return count;
}

TEST(Shortcuts, StretchesEqualThePlainLoopTickForTick) {
    EXPECT_GT(compare_on_random_plans(160, 1).ticks, 100'000);
}

TEST(Shortcuts, WholeStretchesEndWhereThePlainLoopDoes) {
    const StretchCount count = compare_on_random_plans(800, 300);
    EXPECT_THAT(count.stretches,
                testing::AllOf(testing::Gt(count.ticks / 50), testing::Lt(count.ticks / 3)));
}

TEST(Shortcuts, TogetherChangeNoRun) {
    int chases = 0;
    for (int plan = 0; plan < 6; ++plan) {
        const auto quick_world = synthetic_world(plan, Method::quick);
        const auto plain_world = synthetic_world(plan, Method::plain);
        for (int run = 10 * plan; run < 10 * (plan + 1); ++run) {
            const Tuning tuning = scrambled_tuning(run);
            const auto play_on = [&](const std::shared_ptr<const World>& world) {
                const Floor floor(world, tuning.world.square_size);
                Simulation night(floor, tuning);
                Bot bot = start_shift(night, floor, {.persona = "any", .bot = run});
                return night.play(bot);
            };
            const RunRecord quick = play_on(quick_world);
            ASSERT_EQ(quick, play_on(plain_world)) << "run " << run;
            chases += quick.summary.chases;
        }
    }
    EXPECT_GT(chases, 40);
}

}  // namespace
}  // namespace aislelab
