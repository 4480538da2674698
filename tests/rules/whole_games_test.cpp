// Bots in games that are written as data.
#include <gmock/gmock.h>

#include "simcore/formats/game/game_file.h"
#include "tests/support/encounter.h"

namespace aislelab {
namespace {

Game own_game(const std::string& values, const std::string& plan) {
    return parse_game(
        "base = 'blank'\n" + values + "\n[[layouts]]\nname = 'own'\nplan = '''\n" + plan + "'''\n",
        "own.toml");
}

constexpr const char* ledger_job = R"(
[objective]
ends_on = "alarm"
on_failure = "checkpoint"

[[objective.steps]]
name = "power"
do = "use"
at = "fuse_box"
seconds = 3
noise = 12
sets = ["light.level=0.3"]

[[objective.steps]]
name = "theft"
do = "take"
at = "ledger"
after = ["power"]

[pickups.ledger]
while_carried = ["player.walk_speed*=0.7"]
)";

constexpr const char* ledger_plan = R"(##################
#@..#......#.....#
#X..#..CC..#.....#
#......CC........#
#...#......#.....#
##.####.##########
#......#.........#
#..CC............#
##################

[places]
pickup 16,6 name=brass_key
pickup 16,1 name=ledger
door 11,3 shut key=brass_key
use 1,7 name=fuse_box
hide 10,1
checkpoint 2,5
area 1,1;3,4 name=lobby
hunter 5,1 facing=east route=10,1;10,4 route_order=back_and_forth patrol_speed=2 vision.angle=70
)";

TEST(OwnGames, AWonRunDoesThingsInALegalOrder) {
    int wins = 0;
    for (const char* persona : {"novice", "expert"}) {
        for (const RunRecord& run : runs_of(own_game(ledger_job, ledger_plan), 1, persona, 10)) {
            // The place of the last such event, which no respawn undid; past the end if there is
            // none.
            const auto last = [&](EventKind kind, int subject) {
                const auto found = std::ranges::find_if(
                    run.events.rbegin(), run.events.rend(), [&](const Event& event) {
                        return event.kind == kind && event.notes.subject == subject;
                    });
                return found == run.events.rend() ? std::ssize(run.events)
                                                  : run.events.rend() - found - 1;
            };
            if (run.summary.outcome == Outcome::escaped) {
                ++wins;
                const auto key = std::ranges::find(run.events, EventKind::picked_up, &Event::kind) -
                                 run.events.begin();
                EXPECT_LT(key, last(EventKind::door_unlocked, 1));
                EXPECT_LT(last(EventKind::door_unlocked, 1), last(EventKind::picked_up, 2));
                EXPECT_LT(last(EventKind::step_done, 1), last(EventKind::step_done, 2));
                EXPECT_LT(last(EventKind::step_done, 2), last(EventKind::escaped, 0));
            }
        }
    }
    EXPECT_GT(wins, 0);
}

/// The change wins more runs for the same experts than it loses, by a one-sided sign test at 2.5%.
void expect_to_help(const Game& game, const std::string& change, int bots) {
    const std::vector<RunRecord> before = runs_of(game, 1, "expert", bots);
    const std::vector<RunRecord> after = runs_of(game_with(game, change), 1, "expert", bots);
    double gained = 0;
    double differ = 0;
    for (std::size_t run = 0; run < before.size(); ++run) {
        const bool won = after[run].summary.outcome == Outcome::escaped;
        const bool changed = won != (before[run].summary.outcome == Outcome::escaped);
        differ += changed ? 1 : 0;
        gained += changed && won ? 1 : 0;
    }
    EXPECT_GT(2 * gained - differ, 1.96 * std::sqrt(differ)) << change;
}

TEST(OwnGames, AHidingPlaceHelpsInACorridorWithNoOtherCover) {
    const Game corridor = own_game(
        "player.view = 'from_above'\nplayer.sprint_speed = 3.5\nhunter.sight_range = "
        "6\nhiding.enabled = false",
        "######################\n#@..................X#\n######################\n\n"
        "[places]\nhide 9,1\nhide 4,1\nhunter 19,1 route=2,1 facing=west wait_time=1\n");
    expect_to_help(corridor, "hiding.enabled=true", 12);
}

TEST(OwnGames, ACheckpointHelpsBetweenTwoBusyYards) {
    const Game yards = own_game("objective.ends_on = 'alarm'\ncheckpoint.most_respawns = 3",
                                R"(#######################
#@.#.......#..#.......#
#..#..C.C..#..#..C.C..#
#.....................#
#..#..C.C..#..#..C.C.X#
#######################

[places]
checkpoint 12,3 covers=11,1;13,4
hunter 10,1 facing=east route=4,1;4,4;10,4
hunter 21,1 facing=east route=15,1;15,4;20,3
hunter 7,4 facing=south route=7,1 route_order=back_and_forth
hunter 18,4 facing=south route=18,1 route_order=back_and_forth
)");
    expect_to_help(yards, "objective.on_failure=checkpoint", 40);
}

}  // namespace
}  // namespace aislelab
