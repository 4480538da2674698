#include "simcore/tuning/idle.h"

#include <gmock/gmock.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/sim/simulation.h"
#include "simcore/sweep/bot_run.h"
#include "simcore/sweep/world_cache.h"
#include "simcore/tuning/idle_rules.h"
#include "tests/support/encounter.h"
#include "tests/support/floors.h"
#include "tests/support/pattern.h"
#include "tests/support/random_games.h"
#include "tests/support/refusal.h"

namespace aislelab {
namespace {

TEST(IdleValues, HaveAReasonThatNamesTheCause) {
    const std::map<std::string, std::string> idle = idle_settings(shipped_game());
    EXPECT_THAT(idle.at("vision.angle"), mentions("not a plain cone"));
    EXPECT_THAT(idle.at("hunter.door_time"), mentions("door"));
    EXPECT_THAT(idle.at("radio.range"), mentions("another to call"));
    EXPECT_FALSE(idle.contains("hunter.chase_speed") || idle.contains("gaze.lunge_after") ||
                 idle.contains("vision.shape"));
    EXPECT_NE(idle_reason(shipped_game(), "gaze.lunge_after", std::array{1, 2}), "");

    const Game heist = load_game("heist");
    EXPECT_THAT(idle_reason(heist, "hunter.leash"), mentions("guard", "leash"));
    EXPECT_EQ(idle_reason(heist, "hunters.watchman.chase_speed"), "") << "The bots fear it.";
    EXPECT_EQ(idle_reason(heist, "hunter.item_bonus"), "there are no items to collect");
    for (const IdleRule& rule : idle_rules()) {
        EXPECT_THAT(std::string(rule.reason), testing::Not(has_pattern("[a-z][._][a-z]")));
    }
    EXPECT_NE(idle_reason(heist, "objective.steps.gold.seconds", std::array{1}), "");
    EXPECT_EQ(idle_reason(heist, "objective.steps.gold.seconds"), "");
}

TEST(IdleValues, WarnOnlyIfNoPointOfASweepUsesThem) {
    SweepSpec spec;
    spec.game = shipped_game();
    spec.nights = {1};
    spec.axes = {parse_axis(spec.game, "vision.angle=60,90")};
    EXPECT_THAT(idle_axis_warnings(spec), testing::ElementsAre(mentions("vision.angle is idle")));
    spec.axes.push_back(parse_axis(spec.game, "vision.shape=cone,all_round"));
    EXPECT_THAT(idle_axis_warnings(spec), testing::IsEmpty());
}

TEST(IdleValues, ChangeNoRunWhenAllAreChangedAtOnce) {
    WorldCache worlds;
    for (int trial = 0; trial < 90; ++trial) {
        Random random(Hash().add(trial).value());
        static const std::array shipped{load_game("aisle7"), load_game("harbor-siege"),
                                        load_game("heist")};
        const Game game =
            trial < 3 ? shipped[trial] : with_random_senses(shipped[trial % 3], random);
        const std::array night{1 + random.below(game.night_count())};
        const auto play = [&](const Game& played) {
            Tuning tuning = played.resolve(night[0], {});
            tuning.shift.time_limit = 60;
            const Floor floor(worlds.world_for(game, night[0]), tuning.world.square_size);
            Simulation run(floor, tuning);
            RandomPlayer player(floor, trial);
            run.start({.persona = {}, .bot = trial}, RunKind::full);
            return RunRecord(run.play(player));
        };
        // A choice or a zero that is idle may be what makes another value so, and stays as it is.
        std::vector<Assignment> halvings;
        Game changed = game;
        for (const auto& [key, reason] : idle_settings(game, night)) {
            const Setting setting = game.setting(key);
            const double half =
                std::max(setting.on(night[0]).value / 2, setting.parameter->limits.low);
            if (setting.parameter->kind() == ValueKind::number && half > 0) {
                changed.assign(halvings.emplace_back(Assignment{key, Operator::set, {half}}),
                               Source::user);
            }
        }
        const RunRecord usual = play(game);
        const auto culprits = [&] {
            std::string keys;
            for (const Assignment& halving : halvings) {
                Game one = game;
                one.assign(halving, Source::user);
                keys += play(one) == usual ? "" : " " + halving.key;
            }
            return keys;
        };
        EXPECT_TRUE(play(changed) == usual) << "trial " << trial << ":" << culprits();
    }
}

/// With each kind of hunter holding its own copy of every value, as Tune offers them.
Game with_values_of_each_kind(Game game) {
    for (const std::string& kind : std::vector(game.archetypes())) {
        for (const Parameter& parameter : parameter_table()) {
            if (varies_by_archetype(parameter)) {
                game.label(archetype_key(kind, parameter), {Source::user});
            }
        }
    }
    return game;
}

/// Each idle number, moved far towards one of its limits.
std::vector<Assignment> moves_of_idle_numbers(const Game& game, int night, bool upwards) {
    std::vector<Assignment> moves;
    for (const auto& [key, reason] : idle_settings(game, std::array{night})) {
        const Setting setting = game.setting(key);
        const Interval limits = setting.parameter->limits;
        const double value = setting.on(night).value;
        // A zero that is idle may be what makes another value so.
        if (setting.parameter->kind() == ValueKind::number && value > 0) {
            moves.push_back({key,
                             Operator::set,
                             {std::clamp(value * (upwards ? 2.5 : 0.3), limits.low, limits.high)}});
        }
    }
    return moves;
}

// A bot plans by values that no rule of the game reads, such as the speed of a guard who never
// chases.
TEST(IdleValues, ChangeNothingThatABotDoes) {
    WorldCache worlds;
    const auto play = [&](const Game& game, int night, const std::vector<Assignment>& moves) {
        Game changed = game;
        for (const Assignment& move : moves) {
            changed.assign(move, Source::user);
        }
        std::vector<RunRecord> records;
        for (const auto& [persona, bots] :
             {std::pair("novice", 12), std::pair("average", 8), std::pair("expert", 2)}) {
            BotRun run(changed, worlds.world_for(game, night), {1, night, persona});
            for (int bot = 1; bot <= bots; ++bot) {
                run.restart(bot);
                records.push_back(run.play());
            }
        }
        return records;
    };
    const std::array levels{std::pair("heist", 2), std::pair("heist", 3),
                            std::pair("harbor-siege", 1), std::pair("aisle7", 1)};
    // The shipped games, and random senses under which the bots once read a value that was called
    // idle.
    for (const int trial : {0, 1, 2, 3, 9, 15, 16, 18, 22, 25, 26}) {
        const auto [name, night] = levels[trial % levels.size()];
        Random random(Hash().add(trial).value());
        Game game = with_values_of_each_kind(trial < std::ssize(levels)
                                                 ? load_game(name)
                                                 : with_random_senses(load_game(name), random));
        game.assign({"shift.time_limit", Operator::set, {120}}, Source::user);
        const std::vector<RunRecord> usual = play(game, night, {});
        for (const bool upwards : {false, true}) {
            const std::vector<Assignment> moves = moves_of_idle_numbers(game, night, upwards);
            // By halves, since there are hundreds.
            const std::function<std::string(std::span<const Assignment>)> culprits =
                [&, level = night](std::span<const Assignment> some) -> std::string {
                if (play(game, level, {some.begin(), some.end()}) == usual) {
                    return "";
                }
                if (some.size() == 1) {
                    return " " + some.front().key;
                }
                const std::string keys =
                    culprits(some.first(some.size() / 2)) + culprits(some.subspan(some.size() / 2));
                return keys.empty() ? " several together" : keys;
            };
            EXPECT_EQ(culprits(moves), "") << "trial " << trial;
        }
    }
}

}  // namespace
}  // namespace aislelab
