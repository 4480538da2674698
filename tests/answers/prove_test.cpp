#include "simcore/answers/prove.h"

#include <set>

#include <gmock/gmock.h>

#include "simcore/answers/audit.h"
#include "simcore/answers/patrol_record.h"
#include "simcore/formats/game/drill_file.h"
#include "simcore/formats/game/drill_text.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/senses/eyesight.h"
#include "simcore/sweep/world_cache.h"
#include "tests/support/encounter.h"
#include "tests/support/pattern.h"

namespace aislelab {
namespace {

constexpr const char* patrolled_corridor = R"(
#########################
#@..###.######.#####...*#
#...###.######.#####....#
#.......................#
#X..######.#######.#....#
#...######.#######.#....#
#########################
[places]
hunter 19,3 facing=west route=5,3)";

Game harbor_with(const std::string& plan, const std::string& settings = "") {
    return game_with(
        parse_game("base = 'harbor-siege'\nlayout = {name = 'test', plan = '''\n" + plan + "\n'''}",
                   "test.toml"),
        settings);
}

TEST(Prove, TheWayThroughACorridorPlaysAsADrillThatNobodyNotices) {
    const Proof proof = prove_unseen(harbor_with(patrolled_corridor), 1, 1);
    ASSERT_EQ(proof.verdict, ProofVerdict::unseen) << proof.note;
    EXPECT_GT(proof.tightest_gap, 1);
    SweepOptions options;
    options.game = Given{"harbor-siege", {}};
    DrillRun run(read_drill(parse_document(way_drill_text(proof.drill, options), "way.toml")));
    bool fetched = false;
    while (run.tick()) {
        fetched = fetched ||
                  run.night().floor().grid().letter(run.night().presence().square) == marker::item;
    }
    EXPECT_TRUE(fetched);
    EXPECT_EQ(run.night().floor().grid().letter(run.night().presence().square), marker::exit);
    EXPECT_THAT(run.night().record().events, testing::IsEmpty());
}

TEST(Prove, ExpertsGetThroughThatCorridorAndNovicesLessOften) {
    const Game game = harbor_with(patrolled_corridor,
                                  "player.takedown_reach=0 decoy.count=0 objective.ends_on=alarm");
    const auto escapes = [&](const std::string& persona) {
        return std::ranges::count_if(runs_of(game, 1, persona, 40), [](const RunRecord& run) {
            return run.summary.outcome == Outcome::escaped;
        });
    };
    const auto expert = escapes("expert");
    EXPECT_GE(expert, 34);
    EXPECT_LT(escapes("novice"), expert);
}

TEST(Prove, IsUndecidedAgainstAHunterOnALeash) {
    const Proof proof = prove_unseen(load_game("aisle7"), 1, 1);
    EXPECT_EQ(proof.verdict, ProofVerdict::undecided);
    EXPECT_THAT(proof.note, testing::HasSubstr("leash"));
}

TEST(Prove, FetchesAKey) {
    const std::string plan =
        "@......X\n.#######\n.#.#####\n[places]\nhunter 2,2\ndoor 4,0 shut key=brass\npickup 0,2 "
        "name=brass";
    const Proof proof = prove_unseen(harbor_with(plan, "shift.items=0 hearing.acuity=0"), 1, 1);
    ASSERT_EQ(proof.verdict, ProofVerdict::unseen) << proof.note;
    EXPECT_EQ(proof.drill.steps.front().go, (Coord{0, 2}));
}

/// Every square that an unseen player could be in, sample by sample, at a square each five samples.
bool exit_is_reached_exhaustively(const Game& game) {
    const Tuning tuning = game.resolve(1, {});
    const Floor floor(WorldCache().world_for(game, 1), tuning.world.square_size);
    const Grid& grid = floor.grid();
    Simulation night(floor, tuning);
    // By square and by samples until the player is at its centre; then by the square that they
    // left.
    std::set<std::tuple<Square, int, Square>> states{{grid.markers().starts.front(), 0, 0}};
    bool reached = false;
    watch_patrols(night, {.persona = {}}, tuning.shift.time_limit, [&](double /*time*/) {
        const Hunter& guard = night.hunters().front();
        std::set<std::tuple<Square, int, Square>> next;
        for (const auto& [square, left, from] : states) {
            const Square in = left > 2 ? from : square;
            if (look_at(night.game().world, guard.tuning(), guard.viewer(), {floor.centre(in), in})
                    .visible() ||
                length(floor.centre(in) - guard.body().position()) <= 1) {
                continue;
            }
            reached = reached || (left == 0 && grid.letter(square) == marker::exit);
            next.emplace(square, std::max(0, left - 1), left > 1 ? from : 0);
            for (int step = 0; step < 4 && left == 0; ++step) {
                if (grid.can_step(Mover::player, square, step)) {
                    next.emplace(grid.neighbour(square, step), 4, square);
                }
            }
        }
        states = next;
        return !reached;
    });
    return reached;
}

TEST(Prove, AgreesWithExhaustiveSearchOnSmallCorridors) {
    std::set<bool> answers;
    for (int alcove = 0; alcove < 12; ++alcove) {
        // An alcove of depth 0, 1 or 2, on the guard's beat or off it.
        std::array<std::string, 3> rows{".###########", ".###########", "............"};
        rows[0][0] = '@';
        rows[0][11] = 'X';
        rows[1][11] = '.';
        for (int depth = 0; depth < alcove % 3; ++depth) {
            rows[1 - depth][3 + alcove / 3 * 2] = '.';
        }
        const Game game = harbor_with(rows[0] + "\n" + rows[1] + "\n" + rows[2] +
                                          "\n[places]\nhunter 8,2 facing=west route=2,2",
                                      "shift.items=0 shift.time_limit=45 hearing.acuity=0 "
                                      "player.walk_speed=4 vision.occlusion=grid "
                                      "vision.shape=cone vision.angle=100");
        const bool exists = exit_is_reached_exhaustively(game);
        answers.insert(exists);
        EXPECT_EQ(prove_unseen(game, 1, 1, 0).verdict,
                  exists ? ProofVerdict::unseen : ProofVerdict::none)
            << alcove;
    }
    EXPECT_EQ(answers.size(), 2);
}

TEST(Audit, WarnsOfAStartThatAPatrolWalksUpToAndOfNoUnseenWay) {
    const std::vector<AuditFinding> findings = audit_patrols(
        harbor_with("@...............*X\n[places]\nhunter 14,0 name=sam facing=west route=1,0",
                    "shift.time_limit=60"),
        1, 1);
    ASSERT_EQ(findings.size(), 2);
    EXPECT_EQ(findings[0].kind, "unsafe_start");
    // It waits 3 s, walks 10 m at 1.5 m/s, and takes 0.2 s to notice.
    EXPECT_THAT(findings[0].message,
                has_pattern("after (9\\.[6-9]|10\\.[01]) s, by the guard 'sam'"));
    EXPECT_EQ(findings[1].kind, "no_unseen_way");
    EXPECT_THAT(audit_patrols(harbor_with(patrolled_corridor), 1, 1), testing::IsEmpty());
}

}  // namespace
}  // namespace aislelab
