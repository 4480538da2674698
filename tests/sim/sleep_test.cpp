// Sleep changes no run: in any game, under any senses, and whatever the players do.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/results/record_fields.h"
#include "simcore/sim/stage.h"
#include "simcore/sweep/world_cache.h"
#include "tests/support/encounter.h"
#include "tests/support/floors.h"
#include "tests/support/random_games.h"
#include "tests/support/store_generator.h"

namespace aislelab {
namespace {

/// All that can be seen from outside, as names and values.
std::vector<std::pair<std::string, double>> state_of(const Simulation& night) {
    std::vector<std::pair<std::string, double>> state;
    const auto add = [&](const std::string& name, auto value) {
        state.emplace_back(name, static_cast<double>(value));
    };
    for (const PlayerSlot& slot : night.players()) {
        add("player x", slot.player.body().position().x);
        add("player y", slot.player.body().position().y);
        add("player facing", slot.player.facing().x);
        add("stamina", slot.player.stamina().seconds());
        add("sounds", slot.presence().sounds);
    }
    for (const Hunter& hunter : night.hunters()) {
        const std::string who = fmt::format("hunter {} ", hunter.index());
        add(who + "state", hunter.state());
        add(who + "watched", hunter.percept().watched);
        add(who + "eye bonus", hunter.speed_factors().eye_bonus);
        add(who + "x", hunter.body().position().x);
        add(who + "y", hunter.body().position().y);
        add(who + "facing", hunter.facing().x);
        add(who + "awareness", hunter.perception().contact(0).level);
        add(who + "heard", hunter.percept().heard);
        add(who + "tests", hunter.perception().tests());
    }
    add("events", night.record().events.size());
    for_each_field(night.record().summary, add);
    return state;
}

/// The same run twice, of which only the first sleeps.
class Twins {
public:
    Twins(const Floor& floor, const Tuning& tuning, int seed)
        : asleep_(floor, tuning), awake_(floor, tuning), one_(floor, seed), other_(floor, seed) {
        asleep_.start({.persona = {}, .bot = seed}, RunKind::full);
        awake_.start({.persona = {}, .bot = seed}, RunKind::full);
    }

    /// False when the run has ended.
    bool advance(int ticks) {
        for (int tick = 0; tick < ticks && awake_.tick(other_);) {
            ++tick;
        }
        return asleep_.advance(one_, ticks);
    }

    /// Empty if there is none.
    [[nodiscard]] std::string difference() const {
        const auto these = state_of(asleep_);
        const auto those = state_of(awake_);
        const auto [left, right] = std::ranges::mismatch(these, those);
        // A run that has ended leaves its sleepers as they were.
        if (left != these.end() && !asleep_.state().over) {
            return fmt::format("on tick {}, {} is {} with sleep and {} without",
                               awake_.ticks_played(), left->first, left->second, right->second);
        }
        return asleep_.record() == awake_.record()
                   ? ""
                   : fmt::format("on tick {}, the records differ", awake_.ticks_played());
    }

private:
    Simulation asleep_;
    Simulation awake_;
    RandomPlayer one_;
    RandomPlayer other_;
};

/// Compares them after every 1 to `longest` ticks, and reports the first tick and field that
/// differ.
void compare_sleep(const Floor& floor, const Tuning& tuning, int seed, int longest) {
    Twins twins(floor, tuning, seed);
    Random random(seed);
    std::vector<int> spans;
    for (bool goes_on = true; goes_on && twins.difference().empty();) {
        goes_on = twins.advance(spans.emplace_back(1 + random.below(longest)));
    }
    for (int last = 1; !twins.difference().empty(); ++last) {
        Twins again(floor, tuning, seed);
        std::ranges::for_each(spans.begin(), spans.end() - 1,
                              [&](int span) { again.advance(span); });
        again.advance(last);
        ASSERT_EQ(again.difference(), "");
    }
}

/// SLEEP_TRIALS multiplies the count, for a longer search.
int trials(int usual) {
    const char* factor = std::getenv("SLEEP_TRIALS");  // NOLINT(concurrency-mt-unsafe)
    return usual * (factor != nullptr ? std::stoi(factor) : 1);
}

TEST(Sleep, ChangesNoRunOfALeashedHunterAtAnyValues) {
    std::shared_ptr<const World> world;
    for (int run = 0; run < trials(300) && !HasFailure(); ++run) {
        SCOPED_TRACE(run);
        if (run % 20 == 0) {
            world = std::make_shared<World>(generate_store(1000 + run / 20),
                                            shipped_game().fixtures(1), run % 40 == 0);
        }
        const Tuning tuning = scrambled_tuning(run);
        compare_sleep(Floor(world, tuning.world.square_size), tuning, run, 400);
    }
}

// Bots creep along the edge of a sentry's sweep, as a random player seldom does.
TEST(Sleep, ChangesNoRunOfABotAmongGuards) {
    const Game game = load_game("harbor-siege");
    const Tuning tuning = game.resolve(1, "newcomer");
    const Floor floor(WorldCache().world_for(game, 1), tuning.world.square_size);
    Simulation night(floor, tuning);
    Team team = team_for(night);
    for (int bot = 30; bot < 30 + trials(10); ++bot) {
        start_shift(night, team, {1, 1, "newcomer", bot});
        const RunRecord asleep = night.play(team);
        start_shift(night, team, {1, 1, "newcomer", bot});
        while (night.tick(team)) {
        }
        ASSERT_TRUE(night.record() == asleep) << bot;
    }
}

class SleepInGame : public testing::TestWithParam<const char*> {};

TEST_P(SleepInGame, ChangesNoRunUnderAnySenses) {
    const Game shipped = load_game(GetParam());
    WorldCache worlds;
    for (int run = 0; run < trials(100) && !HasFailure(); ++run) {
        SCOPED_TRACE(run);
        Random random(Hash().add(run).value());
        const Game game = run % 10 == 0 ? shipped : with_random_senses(shipped, random);
        const int night = 1 + random.below(game.night_count());
        Tuning tuning = game.resolve(night, {});
        tuning.shift.time_limit = 60;
        compare_sleep(Floor(worlds.world_for(game, night), tuning.world.square_size), tuning, run,
                      400);
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, SleepInGame, testing::Values("aisle7", "harbor-siege", "heist"));

TEST(Sleep, PassesOverMostTicksOfAQuietRun) {
    for (const char* name : {"aisle7", "harbor-siege"}) {
        const Game game = load_game(name);
        const Floor floor(WorldCache().world_for(game, 1), 2);
        RunState run(floor, game_with(game, "hunter.sight_range=3").resolve(1, {}));
        start_run(run, {.persona = {}}, RunKind::full);
        struct Stands final : Driver {
            Intent decide(const Observation& /*now*/) override {
                return {.look_at = std::nullopt, .hold = 60};
            }
        } player;
        int awake = 0;
        int turns = 0;
        while (run.game.tick < 3000 && step(run, player)) {
            for (const Hunter& hunter : run.hunters) {
                turns += is_on_duty(hunter.state()) ? 1 : 0;
                awake +=
                    is_on_duty(hunter.state()) && hunter.wake_tick() <= run.game.tick + 1 ? 1 : 0;
            }
        }
        EXPECT_LT(awake, turns / 2) << name;
    }
}

}  // namespace
}  // namespace aislelab
