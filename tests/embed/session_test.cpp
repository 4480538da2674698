#include <cmath>

#include <gmock/gmock.h>

#include "simcore/embed/simcore.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab::embed {
namespace {

/// A key, a locked door and a prize along a corridor, with a guard walled off from it.
class EmbeddedHeist : public testing::Test {
protected:
    static Rules rules_in(const ScratchFolder& folder) {
        folder.write("plan.txt",
                     "#########\n#@X.....#\n#########\n#.......#\n#########\n[places]\n"
                     "pickup 3,1 name=key\nhide 4,1 name=locker\ndoor 5,1 shut key=key name=gate\n"
                     "checkpoint 6,1 name=desk\npickup 7,1 name=prize\narea 6,1;7,1 name=vault\n"
                     "hunter 1,3 name=porter facing=east\n");
        folder.write("game.toml",
                     "base = 'blank'\nlayouts = ['plan.txt']\n[objective]\n"
                     "on_failure = 'checkpoint'\n"
                     "[[objective.steps]]\nname = 'theft'\ndo = 'take'\nat = 'prize'\n");
        return Rules((folder / "game.toml").string());
    }

    /// What happened to named things in ten seconds of this input.
    std::vector<std::string> play(const Input& input) {
        std::vector<std::string> happened;
        const double until = session.seconds() + 10;
        while (session.seconds() < until && session.tick(input)) {
            for (const EventView& event : session.event_details()) {
                happened.push_back(event.kind + " " + event.subject);
            }
        }
        return happened;
    }

    ScratchFolder folder;
    Session session{rules_in(folder), 1, "average"};
};

TEST_F(EmbeddedHeist, IsPlayedThroughByWhatTheSessionShows) {
    using testing::Contains;
    EXPECT_EQ(session.hunters().at(0).name, "porter");
    EXPECT_EQ(session.hunters().at(0).facing.x, 1);
    EXPECT_TRUE(session.doors().at(0).locked && session.doors().at(0).shut);
    EXPECT_EQ(session.doors().at(0).key, "key");
    EXPECT_TRUE(session.steps().at(0).ready);

    EXPECT_THAT(play({.go = session.pickups().at(0).square, .interact = true}),
                Contains("picked_up key"));
    EXPECT_TRUE(session.pickups().at(0).taken);
    EXPECT_FALSE(session.pickups().at(1).taken);
    EXPECT_DOUBLE_EQ(session.player().x, 3.5 * session.square_size());

    EXPECT_FALSE(session.hidden());
    EXPECT_THAT(play({.go = session.hiding_places().at(0).square, .hide = true}),
                Contains("hid locker"));
    EXPECT_TRUE(session.hidden());
    EXPECT_EQ(session.area(), "");

    EXPECT_THAT(play({.go = session.steps().at(0).squares.at(0), .interact = true}),
                testing::IsSupersetOf(
                    {"door_unlocked gate", "checkpoint_reached desk", "step_done theft"}));
    EXPECT_TRUE(session.steps().at(0).done);
    EXPECT_EQ(session.area(), "vault");
    EXPECT_EQ(session.checkpoints().at(0).square.column, 6);
    EXPECT_FALSE(session.doors().at(0).shut || session.doors().at(0).locked);

    play({.go = session.checkpoints().at(0).square});
    play({.shut = session.doors().at(0).square});
    EXPECT_TRUE(session.doors().at(0).shut);

    play({.go = session.exits().at(0)});
    EXPECT_EQ(session.outcome(), "escaped");
    EXPECT_EQ(session.respawns(), 0);
}

TEST_F(EmbeddedHeist, RefusesInputThatIsOffThePlan) {
    EXPECT_REFUSED(session.tick({.shut = GridSquare{9, 1}}), "square 9,1 is not on the plan");
    EXPECT_REFUSED(session.tick({.throw_at = Point{std::nan(""), 1}}), "is not a point");
    EXPECT_EQ(session.seconds(), 0);
}

}  // namespace
}  // namespace aislelab::embed
