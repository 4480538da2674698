#include "simcore/answers/audit.h"

#include <gmock/gmock.h>

#include "simcore/formats/game/sweep_options.h"
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/world/layout_edits.h"
#include "tests/support/floors.h"

namespace aislelab {
namespace {

using Marks = std::vector<std::vector<Coord>>;

Layout drawn(const std::string& plan) {
    return parse_layout(plan, "test", shipped_game().fixtures(1), {"test"});
}

Game game_on(const std::string& plan, const std::vector<Given>& settings = {}) {
    Game game = shipped_game();
    apply_settings(game, settings);
    game.set_layout(1, std::make_shared<Layout>(drawn(plan)));
    return game;
}

Marks marks_of(const std::vector<AuditFinding>& findings, const std::string& kind) {
    Marks marks;
    for (const AuditFinding& finding : findings) {
        if (finding.kind == kind) {
            marks.push_back(finding.squares);
        }
    }
    return marks;
}

Marks audited(const std::string& kind, const std::string& plan,
              const std::vector<Given>& settings = {}) {
    return marks_of(audit_plan(game_on(plan, settings), 1), kind);
}

TEST(Audit, FindsWhatCannotBeReached) {
    const std::string plan = "@*$.E#*$X";
    EXPECT_EQ(audited("unreachable_item", plan), (Marks{{{6, 0}}}));
    EXPECT_EQ(audited("unreachable_scanner", plan), (Marks{{{7, 0}}}));
    EXPECT_EQ(audited("unreachable_exit", plan), (Marks{{{8, 0}}}));
    EXPECT_TRUE(has_errors(audit_plan(game_on("@*$.EP.X"), 1)));
    EXPECT_FALSE(has_errors(audit_plan(game_on("X@*$.E#$X"), 1)));
    EXPECT_EQ(audited("no_exit", "@*$.E").size(), 1);
    EXPECT_EQ(audited("too_many_starts", "@*$@EX"), (Marks{{{0, 0}, {3, 0}}}));
}

TEST(Audit, FindsDeadEndsButNotAislesOrDoorways) {
    const std::string room = "@......\n.......\n.......\n";
    EXPECT_EQ(audited("dead_end", room + "#.##..#\n#.##..#"),
              (Marks{{{1, 3}, {1, 4}}, {{4, 3}, {5, 3}, {4, 4}, {5, 4}}}));
    EXPECT_EQ(audited("dead_end", room + "#.##..#"), Marks{});
    EXPECT_EQ(audited("dead_end", room + "#.#####\n#X#####"), Marks{});
    EXPECT_EQ(audited("dead_end", room + "#.##.##\n#.##.##\n#....##"), Marks{});
    EXPECT_EQ(audited("dead_end", "@..###\n......\n...###"), (Marks{{{3, 1}, {4, 1}, {5, 1}}}));
}

TEST(Audit, FindsOneWaySight) {
    // From the left the walk passes square 1,1; from the right, square 1,0.
    EXPECT_THAT(audited("one_way_sight", "@S.\n..."),
                testing::UnorderedElementsAre(std::vector<Coord>{{0, 0}, {2, 1}},
                                              std::vector<Coord>{{2, 0}, {0, 1}}));
    EXPECT_EQ(audited("one_way_sight", "@..\n..."), Marks{});
    EXPECT_EQ(audited("one_way_sight", "@S.\n...", {{"hunter.sight_range=4.4", {}}}), Marks{});
}

TEST(Audit, FindsDiagonalGapsUnlessTheyAreSealed) {
    EXPECT_EQ(audited("diagonal_gap", "@S\nS."), (Marks{{{1, 0}, {0, 1}}}));
    EXPECT_EQ(audited("diagonal_gap", "S@\n.T"), (Marks{{{1, 1}, {0, 0}}}));
    EXPECT_EQ(audited("diagonal_gap", "@S\nP."), Marks{});
    EXPECT_EQ(audited("diagonal_gap", "@S\nS.", {{"vision.seal_diagonals=true", {}}}), Marks{});
}

TEST(Audit, FindsCoverThatContradictsHeight) {
    EXPECT_EQ(audited("cover_against_height", "@TPSC"), (Marks{{{1, 0}}, {{2, 0}}}));
    EXPECT_EQ(audited("cover_against_height", "@TPSC", {{"fixtures.table.height=1.1", {}}}),
              Marks{});
}

TEST(Audit, FindsRunsAsLongAsSightWithNoCover) {
    EXPECT_EQ(audited("no_cover", "@.......").at(0).size(), 8);
    EXPECT_EQ(audited("no_cover", "@......"), Marks{});
    EXPECT_EQ(audited("no_cover", "@..........\n.....S.....\n..........."), Marks{});
}

TEST(Audit, FindsAStartInsideChaseRange) {
    EXPECT_EQ(audited("start_in_chase_range", "@...E"), (Marks{{{0, 0}, {4, 0}}}));
    EXPECT_EQ(audited("start_in_chase_range", "@....E"), Marks{});
}

TEST(Audit, FindsSquaresThatTheHunterCannotGetTo) {
    EXPECT_EQ(audited("out_of_reach", "E.C@",
                      {{"fixtures.checkout.hunter_crosses=false", {}},
                       {"fixtures.checkout.player_crosses=true", {}}}),
              (Marks{{{2, 0}, {3, 0}}}));
    EXPECT_EQ(audited("out_of_reach", "E..@"), Marks{});
}

TEST(Audit, TheProbesFindALoopOnlyWhereItIsSafe) {
    const std::string plan = "@...E.....\n..SSSSSS..\n..SSSSSS..\n*...$....X";
    const auto probed = [&](const std::string& speed, const std::string& lose_time) {
        return audit_with_probes(game_on(plan, {{"hunter.chase_speed=" + speed, {}},
                                                {"hunter.lose_time=" + lose_time, {}}}),
                                 1, 150, 1, {});
    };
    const std::vector<AuditFinding> slow = probed("2.2", "1.5");
    EXPECT_EQ(marks_of(slow, "safe_loop"), (Marks{{{1, 0}, {8, 0}, {8, 3}, {1, 3}}}));
    EXPECT_THAT(marks_of(slow, "safe_square"), testing::Not(testing::IsEmpty()));
    EXPECT_EQ(marks_of(probed("12", "5"), "safe_loop"), Marks{});
}

TEST(Audit, TheShippedPlansHaveNoErrors) {
    for (int night = 1; night <= 6; ++night) {
        EXPECT_FALSE(has_errors(audit_plan(shipped_game(), night))) << night;
    }
}

TEST(LayoutEdits, PaintFillAndResize) {
    Layout plan = drawn("@...\n....\n....");
    paint_line(plan, {1, 0}, {4, 3}, 'S');
    EXPECT_EQ(layout_text(plan), "@S..\n..S.\n...S\n");
    flood_fill(plan, {3, 0}, 'P');
    EXPECT_EQ(layout_text(plan), "@SPP\n..SP\n...S\n");
    paint_rectangle(plan, {1, 2}, {-3, 1}, 'T');
    paint_rectangle(plan, {0, 0}, {2, 2}, '@');
    EXPECT_EQ(layout_text(plan), ".SPP\nTTSP\nTT@S\n");
    EXPECT_EQ(layout_text(resized(plan, 5, 2, '.')), ".SPP.\nTTSP.\n");
}

TEST(Audit, ChecksPostsRoutesAndDoors) {
    const std::string plan = "@.S.\n..S.\n[places]\n";
    EXPECT_EQ(audited("blocked_post", plan + "camera 2,0\nhunter 1,0"), (Marks{{{2, 0}}}));
    EXPECT_EQ(audited("unreachable_stop", plan + "hunter 1,0 route=1,1;3,1"), (Marks{{{3, 1}}}));
    EXPECT_EQ(audited("unknown_archetype", plan + "hunter 1,0 type=dog"), (Marks{{{1, 0}}}));
    EXPECT_EQ(audited("blocked_door", plan + "door 0,0\ndoor 1,0\ndoor 2,0"),
              (Marks{{{0, 0}}, {{2, 0}}}));
    EXPECT_EQ(audited("unused_route", plan + "hunter 1,0 route=1,1"), (Marks{{{1, 0}}}));
    EXPECT_EQ(
        audited("unused_route", plan + "hunter 1,0 route=1,1", {{"hunter.pursuit=last_known", {}}}),
        Marks{});
    EXPECT_EQ(audited("start_in_chase_range", plan + "camera 1,0\nhunter 1,1 wave=1"), Marks{});
    EXPECT_EQ(audited("no_scanner", plan, {{"objective.scan=false", {}}}), Marks{});
}

}  // namespace
}  // namespace aislelab
