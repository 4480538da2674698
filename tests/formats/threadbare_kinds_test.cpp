// What the authors of Threadbare's other levels do, in small scenes of our own.
#include <sstream>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/playable.h"
#include "tests/formats/layout_files.h"

namespace aislelab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* usual_player =
    "[node name='Player' parent='.' instance=ExtResource('player')]\nposition = Vector2(40, 40)\n";
constexpr const char* usual_item =
    "[node name='Thread' parent='.' instance=ExtResource('collectible_item')]\n"
    "position = Vector2(600, 40)\nnext_scene = 'uid://next'\n";

/// A guard named Ann. `more` follows her own values.
std::string ann(const std::string& more = {}) {
    return "[node name='Ann' parent='.' instance=ExtResource('guard')]\n"
           "position = Vector2(104, 200)\n" +
           more;
}

/// Her path, which is her child, and runs east from 104,200 to 424,200.
constexpr const char* with_beat =
    "patrol_path = NodePath('Beat')\n[node name='Beat' type='Path2D' parent='Ann']\n"
    "top_level = true\nposition = Vector2(104, 200)\nscale = Vector2(0.1, 30)\n"
    "curve = SubResource('line')\n";

std::string solid(const std::string& name, int layers, Box box) {
    return fmt::format(
        "[node name='{0}' type='StaticBody2D' parent='.']\ncollision_layer = {1}\n"
        "[node name='Shape' type='CollisionPolygon2D' parent='{0}']\n"
        "polygon = PackedVector2Array({2}, {3}, {4}, {3}, {4}, {5}, {2}, {5})\n",
        name, layers, box.low.x, box.low.y, box.high.x, box.high.y);
}

/// A room of 640 x 320 pixels, whose plan starts at 0,0 and has squares of 16.
class OtherAuthors : public LayoutFiles {
protected:
    OtherAuthors() {
        folder.write("project.godot", "config_version=5\n");
        scene("player",
              "[node name='Player' type='CharacterBody2D' groups=['player']]\nlives = 3\n");
        scene("guard", "[node name='Guard' type='CharacterBody2D' groups=['guard_enemy']]\n");
        scene("collectible_item", "[node name='Item' type='Node2D']\n");
        scene("checkpoint-owl", "[node name='Owl' type='Area2D']\n");
    }

    /// Single quotes stand for double ones.
    void scene(const std::string& name, const std::string& text) const {
        folder.write(name + ".tscn", replace_all("[gd_scene format=3]\n" + text, "'", "\""));
    }

    void write_level(const std::string& nodes) const {
        std::string text;
        for (const char* name : {"player", "guard", "collectible_item", "checkpoint-owl"}) {
            text += fmt::format(
                "[ext_resource type='PackedScene' path='res://{0}.tscn' id='{0}']\n", name);
        }
        scene("level",
              text +
                  "[sub_resource type='Curve2D' id='line']\n"
                  "_data = {'points': PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3200, 0)}\n"
                  "[sub_resource type='CircleShape2D' id='feet']\n"
                  "[sub_resource type='Resource' id='slow']\nwalk_speed = 200.0\n"
                  "[node name='Level' type='Node2D']\n" +
                  solid("Bounds", 24, {{1, 1}, {639, 319}}) + "build_mode = 1\n" + nodes);
    }

    /// The plan, which must be playable.
    Layout play(const std::string& nodes) {
        write_level(nodes);
        game.set_layout(1, std::make_shared<Layout>(
                               import_plan(game, folder / "level.tscn", {}, PlanUse::play)));
        check_playable(game, 1, RunKind::full);
        return *game.layout(1);
    }

    Game game = load_game("threadbare");
};

TEST_F(OtherAuthors, AGuardsSightGrowsWithItsNodeAndItsOwnScale) {
    const auto sight_of = [&](const std::string& values) {
        play(usual_player + ann(values + with_beat) + usual_item);
        const Tuning own = game.resolve(1, {}).roster->archetypes.back().tuning;
        return std::pair(own.hunter.sight_range, own.vision.instant_radius);
    };
    EXPECT_EQ(sight_of("detection_area_scale = 0.5\n"), std::pair(2.55, 35.0 / 64));
    EXPECT_EQ(sight_of("scale = Vector2(2, 2)\n"), std::pair(10.2, 1.09375));
    EXPECT_EQ(sight_of("scale = Vector2(2, 2)\ndetection_area_scale = 0.25\n"),
              std::pair(2.55, 1.09375));
    EXPECT_THAT(game.layout(1)->parts.posts[0].route, ElementsAre(Coord{26, 12}));
    EXPECT_THAT(game.layout(1)->imported.left_out, IsEmpty());
}

TEST_F(OtherAuthors, WhatALevelChangesAndThePlanCannotIsListed) {
    const Layout plan =
        play(std::string(usual_player) + "run_speed = 350.0\nspeeds = SubResource('slow')\n" +
             usual_item + "revealed = false\n" +
             ann(std::string("scale = Vector2(-1, 1)\n") + with_beat) +
             "[node name='Off' parent='.' instance=ExtResource('guard')]\nprocess_mode = 4\n" +
             solid("Lake", 512, {{700, 0}, {1300, 600}}) +
             "[node name='Wet' parent='.' instance=ExtResource('checkpoint-owl')]\n"
             "position = Vector2(1000, 300)\n"
             "[node name='Dry' parent='.' instance=ExtResource('checkpoint-owl')]\n"
             "position = Vector2(300, 100)\n");
    EXPECT_THAT(plan.imported.left_out,
                testing::UnorderedElementsAre("the start's property 'run_speed'",
                                              "the start's property 'speeds'",
                                              "the item's property 'revealed'",
                                              HasSubstr("mirrored"), "'Off', which is disabled",
                                              "the checkpoint 'Wet', which is far from any floor"));
    EXPECT_EQ(plan.parts.posts.size(), 1);
    EXPECT_EQ(plan.parts.checkpoints.size(), 1);
}

TEST_F(OtherAuthors, AGuardTurnsWhereItWalksIntoAPillar) {
    // The nearest floor to its stop is north of the pillar.
    const Layout plan = play(usual_player + ann(with_beat) + usual_item +
                             solid("Pillar", 24, {{336, 176}, {496, 288}}));
    EXPECT_THAT(plan.parts.posts[0].route, ElementsAre(Coord{19, 12}));
    EXPECT_THAT(plan.imported.notes, Contains(mentions("'Ann' cannot get to 26,12")));
    std::ostringstream places;
    list_layout_places(game, {(folder / "level.tscn").string(), {}}, {},
                       *make_table_sink(TableFormat::csv, places));
    EXPECT_THAT(places.str(), mentions("104 200;424 200", "turns_at=19,12"));
}

TEST_F(OtherAuthors, GuardsMayStandShareASpotOrBeLeftInAWall) {
    const Layout plan = play(
        usual_player + ann("patrol_path = NodePath('')\nwait_time = 0.0\nmove_speed = 1100.0\n") +
        replace_all(ann("move_speed = 20.0\ndetection_area_scale = 5.0\n"), "Ann", "Bo 2") +
        "[node name='Cy' parent='.' instance=ExtResource('guard')]\n"
        "position = Vector2(1000, 300)\n" +
        usual_item + solid("Lake", 512, {{700, 0}, {1300, 600}}));
    ASSERT_EQ(plan.parts.posts.size(), 3);
    EXPECT_NE(plan.parts.posts[0].at, plan.parts.posts[1].at);
    EXPECT_THAT(plan.parts.posts[0].route, IsEmpty());
    EXPECT_EQ(plan.parts.posts[0].facing, 0);
}

TEST_F(OtherAuthors, APlayerBuiltInItsLevelStartsWhereItsShapeIs) {
    const Layout plan = play(
        "[node name='Incomplete Character' type='CharacterBody2D' parent='.']\n"
        "position = Vector2(-70, 6)\n"
        "[node name='Feet' type='CollisionShape2D' parent='Incomplete Character']\n"
        "position = Vector2(110, 34)\nshape = SubResource('feet')\n" +
        ann() + usual_item);
    EXPECT_EQ(plan.letter({2, 2}), marker::start);
}

TEST_F(OtherAuthors, ABodyThatShutsTheWayIsADoorOrIsNamed) {
    const auto shut_by = [&](const std::string& name) {
        return usual_player + ann() + usual_item + solid(name, 1, {{500, 0}, {516, 320}});
    };
    const Layout plan = play(shut_by("Puerta"));
    ASSERT_THAT(plan.parts.doors, testing::Not(IsEmpty()));
    EXPECT_TRUE(plan.parts.doors[0].shut);
    EXPECT_THAT(plan.imported.left_out, ElementsAre("what opens the door 'Puerta'"));
    EXPECT_REFUSED(play(shut_by("Boulder") + solid("Tree", 24, {{200, 90}, {230, 120}})),
                   "cannot be reached");
    EXPECT_THAT(
        game.layout(1)->imported.notes,
        ElementsAre(AllOf(mentions("'Boulder'", "=door"), testing::Not(HasSubstr("Tree")))));
}

TEST_F(OtherAuthors, ALevelThatEndsWithNoItemIsAskedAbout) {
    EXPECT_REFUSED(play(usual_player + ann() +
                        "[node name='Teleporter' type='Area2D' parent='.']\n"
                        "[node name='Shape' type='CollisionShape2D' parent='Teleporter']\n"
                        "shape = SubResource('feet')\n"),
                   "no exit or item", "'Teleporter'");
}

TEST_F(OtherAuthors, ALevelMayInheritAnotherAndHaveSeveralItems) {
    write_level(usual_player + ann(with_beat) + usual_item);
    scene("heir",
          "[ext_resource type='PackedScene' path='res://level.tscn' id='base']\n"
          "[ext_resource type='PackedScene' path='res://collectible_item.tscn' id='item']\n"
          "[node name='Heir' instance=ExtResource('base')]\n"
          "[node name='Ann' parent='.' index='2']\nmove_speed = 640.0\n"
          "[node name='Spare' parent='.' instance=ExtResource('item')]\n"
          "position = Vector2(900, 40)\n");
    game.set_layout(
        1, std::make_shared<Layout>(import_plan(game, folder / "heir.tscn", {}, PlanUse::play)));
    EXPECT_NO_THROW(check_playable(game, 1, RunKind::full));
    EXPECT_EQ(std::ranges::count(game.layout(1)->letters, marker::item), 2);
    EXPECT_EQ(game.setting("hunters.Ann.patrol_speed").on(1).value, 10);
}

}  // namespace
}  // namespace aislelab
