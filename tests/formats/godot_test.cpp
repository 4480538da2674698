#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/base64.h"
#include "tests/formats/layout_files.h"

namespace aislelab {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// Tiles of 10 pixels. Atlas 0:0 is bare, and 1:0 is solid. 2:0 has its top right quarter on
/// physics layer 2, and its alternative 1 all of it. Source 1 holds a scene.
constexpr const char* godot_tile_set = R"([gd_resource type="TileSet" format=3 uid="uid://tiles"]
[ext_resource type="PackedScene" path="res://rock.tscn" id="1"]
[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-5, -5, 5, -5, 5, 5, -5, 5)
2:0/0/physics_layer_1/polygon_0/points = PackedVector2Array(0, -5, 5, -5, 5, 0, 0, 0)
2:0/1/physics_layer_1/polygon_0/points = PackedVector2Array(-5, -5, 5, -5, 5, 5, -5, 5)
[sub_resource type="TileSetScenesCollectionSource" id="scenes"]
scenes/1/scene = ExtResource("1")
[resource]
tile_size = Vector2i(10, 10)
physics_layer_0/collision_layer = 1
physics_layer_1/collision_layer = 2
sources/0 = SubResource("atlas")
sources/1 = SubResource("scenes")
)";

/// Each cell is x, y, source, atlas x, atlas y and alternative.
std::string godot_cells(const std::vector<std::array<int, 6>>& cells) {
    std::string bytes(2, '\0');
    for (const std::array<int, 6>& cell : cells) {
        for (const int field : cell) {
            bytes += {static_cast<char>(field & 255), static_cast<char>((field >> 8) & 255)};
        }
    }
    return "tile_set = ExtResource(\"tiles\")\ntile_map_data = PackedByteArray(\"" +
           to_base64(bytes) + "\")\n";
}

class GodotScenes : public LayoutFiles {
protected:
    GodotScenes() {
        folder.write("project.godot",
                     "config_version=5\n[layer_names]\n2d_physics/layer_2=\"water\"\n");
        folder.write("tiles.tres", godot_tile_set);
        folder.write("rock.tscn", R"([gd_scene format=3]
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(10, 10)
[node name="Rock" type="StaticBody2D"]
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("box")
)");
        folder.write("guard.tscn", R"([gd_scene format=3]
[node name="Guard" type="CharacterBody2D"]
speed = 10.0
)");
    }

    /// A level whose ground is 6 x 3 tiles. Single quotes stand for double ones.
    void level(const std::string& nodes, const std::string& resources = {}) const {
        folder.write(
            "levels/a.tscn",
            replace_all("[gd_scene format=4]\n[ext_resource type='TileSet' path='res://tiles.tres' "
                        "id='tiles']\n"
                        "[ext_resource type='PackedScene' path='res://rock.tscn' id='rock']\n"
                        "[ext_resource type='PackedScene' path='../guard.tscn' id='guard']\n" +
                            resources +
                            "[node name='Level' type='Node2D']\n"
                            "[node name='Ground' type='TileMapLayer' parent='.']\n" +
                            godot_cells({{0, 0, 0, 0, 0, 0}, {5, 2, 0, 0, 0, 0}}) + nodes,
                        "'", "\""));
    }

    [[nodiscard]] std::string text(const std::vector<std::string>& map = {},
                                   int subdivide = 0) const {
        return layout_text(imported("levels/a.tscn", map, {}, subdivide));
    }
};

TEST_F(GodotScenes, TilesCollideByTheirPhysicsLayers) {
    const std::string layer =
        "[node name='Stone' type='TileMapLayer' parent='.']\n" +
        godot_cells({{1, 0, 0, 1, 0, 0}, {3, 1, 0, 2, 0, 1}, {4, 2, 1, 0, 0, 1}});
    level(layer);
    EXPECT_EQ(text(), ".#....\n...#..\n....#.\n");
    EXPECT_EQ(text({"collision:water=deli"}), ".#....\n...D..\n....#.\n");
    EXPECT_EQ(text({"collision=ignore", "collision:2=deli", "rock=table"}),
              "......\n...D..\n....T.\n");
    for (const char* off : {"enabled = false\n", "collision_enabled = false\n"}) {
        level(layer + off);
        EXPECT_EQ(text().substr(0, 14), "......\n......\n");
    }
    level(
        "[node name='Old' type='TileMap' parent='.']\ntile_set = ExtResource('tiles')\nformat = 2\n"
        "layer_0/tile_data = PackedInt32Array(65538, 65536, 0)\n");
    EXPECT_EQ(text(), "......\n..#...\n......\n");
}

TEST_F(GodotScenes, FlipsMoveATilesShapes) {
    level("[node name='Stone' type='TileMapLayer' parent='.']\n" +
          godot_cells({{0, 0, 0, 2, 0, 0},
                       {1, 0, 0, 2, 0, 4096},
                       {2, 0, 0, 2, 0, 8192},
                       {3, 0, 0, 2, 0, 16384},
                       {4, 0, 0, 2, 0, 16384 + 4096}}));
    EXPECT_EQ(text({}, 2).substr(0, 26), ".##.........\n.....##..#..\n");
}

TEST_F(GodotScenes, TransformsComposeThroughDrawnParentsOnly) {
    const auto rock_under = [&](const std::string& parent, const std::string& own = {}) {
        level(
            "[node name='Far' type='Node2D' parent='.']\nposition = Vector2(20, 0)\n"
            "[node name='Near' parent='Far' " +
            parent +
            "\n[node name='Rock' parent='Far/Near' instance=ExtResource('rock')]\nposition = "
            "Vector2(15, 5)\n" +
            own);
        return imported("levels/a.tscn").letters.find('#');
    };
    EXPECT_EQ(rock_under("type='Node2D']"), 3);
    EXPECT_EQ(rock_under("type='Node']"), 1);
    EXPECT_EQ(rock_under("type='Node2D']", "top_level = true\n"), 1);
    EXPECT_EQ(rock_under("type='Node2D']\nrotation = 1.5707963267948966"), 7);
    EXPECT_EQ(rock_under("type='Node2D']\nscale = Vector2(-1, 1)"), 0);
    EXPECT_EQ(rock_under("type='Node2D']",
                         "[node name='Shape' parent='Far/Near/Rock']\ndisabled = true\n"),
              std::string::npos);
}

TEST_F(GodotScenes, AnInheritedSceneKeepsItsBasesNodesAndValues) {
    folder.write(
        "fast.tscn",
        "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"res://guard.tscn\" "
        "id=\"1\"]\n"
        "[node name=\"Fast\" instance=ExtResource(\"1\")]\nspeed = 30.0\nsight_range = 4\n");
    level(
        "[node name='Ann' parent='.' instance=ExtResource('fast')]\nposition = Vector2(5, "
        "5)\nsight_range = 6\n"
        "beat = NodePath('%Beat')\n[node name='Bo' parent='.' instance=ExtResource('guard')]\n"
        "position = Vector2(55, 25)\nrotation = 3.14159\n"
        "[node name='Beat' type='Path2D' parent='.']\nunique_name_in_owner = true\nposition = "
        "Vector2(5, 5)\n"
        "curve = SubResource('line')\n",
        "[ext_resource type='PackedScene' path='res://fast.tscn' id='fast']\n[sub_resource "
        "type='Curve2D' id='line']\n"
        "_data = {\n'points': PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 30, 10)\n}\n");
    EXPECT_THAT(
        layout_text(imported("levels/a.tscn", {"guard=hunter"},
                             "[import.properties]\nspeed = 'patrol_speed/10'")),
        HasSubstr(
            "hunter 0,0 name=Ann facing=198 route_order=back_and_forth route=3,1 patrol_speed=3 "
            "sight_range=6\n"
            "hunter 5,2 name=Bo facing=180 patrol_speed=1\n"));
    EXPECT_THAT(imported("levels/a.tscn").imported.left_out,
                UnorderedElementsAre("'fast', a body that moves", "'guard', a body that moves"));
    EXPECT_REFUSED(import_plan(shipped_game(), folder / "levels/a.tscn", {}, PlanUse::play),
                   "no start", "'guard' (1)");
}

TEST_F(GodotScenes, ThePlanIsCutToTheFloorThatThePlayerCanReach) {
    std::vector<std::array<int, 6>> cells{{-300, -200, 0, 1, 0, 0}, {900, 0, 0, 1, 0, 0}};
    for (const auto& [x, y] : {std::pair(1, 0), {2, 0}, {0, 1}, {3, 1}, {1, 2}, {2, 2}}) {
        cells.push_back({x, y, 0, 1, 0, 0});
    }
    level("[node name='Stone' type='TileMapLayer' parent='.']\n" + godot_cells(cells) +
          "[node name='Start' type='Marker2D' parent='.']\nposition = Vector2(15, 15)\n");
    const Layout plan = imported("levels/a.tscn");
    EXPECT_EQ(layout_text(plan), ".##.\n#@.#\n.##.\n");
    EXPECT_EQ(plan.imported.centre({1, 1}), (Vec2{15, 15}));
    EXPECT_THAT(plan.imported.files, Contains(HasSubstr("tiles.tres")));
}

TEST_F(GodotScenes, ANodeThatOnlySharesAMarkersNameIsNotOne) {
    level(
        "[node name='Hero' type='CharacterBody2D' parent='.']\nposition = Vector2(15, 15)\n"
        "[node name='Start' type='Area2D' parent='.']\nposition = Vector2(35, 15)\n"
        "[node name='Hero' type='AudioStreamPlayer' parent='Start']\n");
    EXPECT_EQ(text({"Hero=start"}), "......\n.@....\n......\n");
}

TEST_F(GodotScenes, AMovedFileIsFoundByItsUid) {
    level(
        "[node name='Stone' type='TileMapLayer' parent='.']\n" +
            replace_all(godot_cells({{1, 0, 0, 1, 0, 0}}), "tiles", "old"),
        "[ext_resource type='TileSet' uid='uid://tiles' path='res://gone/tiles.tres' id='old']\n");
    EXPECT_EQ(text().substr(0, 3), ".#.");
}

TEST_F(GodotScenes, WhatCannotBeReadIsRefusedWithItsCause) {
    EXPECT_REFUSED(plan("b.scn", "RSRC"), "binary");
    EXPECT_REFUSED(plan("b.tscn", "[gd_scene load_steps=2 format=2]\n"), "b.tscn:1", "Godot 3");
    EXPECT_REFUSED(
        plan("b.tscn", "[gd_scene format=3]\n[node name=\"A\"]\nposition = Vector2(1, }"),
        "b.tscn:3", "column 23");
    EXPECT_REFUSED(plan("b.tscn", "[gd_scene format=3]\na = " + std::string(100'000, '[')),
                   "b.tscn:2", "32 levels");
    EXPECT_REFUSED(imported("tiles.tres"), "resource");
    level(
        "[node name='Stone' type='TileMapLayer' parent='.']\ntile_map_data = PackedByteArray(0, 0, "
        "1)\n");
    EXPECT_REFUSED(text(), "'Stone'", "middle of a cell");
    level("[node name='Lost' parent='.' instance=ExtResource('9')]\n",
          "[ext_resource type='PackedScene' path='res://lost.tscn' id='9']\n");
    EXPECT_THAT(refusal_of<IoError>([&] { return text(); }), mentions("a.tscn:5", "lost.tscn"));
    EXPECT_EQ(text({"lost=ignore"}).size(), 21);
    folder.write("lost.tscn",
                 "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" "
                 "path=\"res://levels/a.tscn\" id=\"1\"]\n"
                 "[node name=\"Lost\" instance=ExtResource(\"1\")]\n");
    EXPECT_REFUSED(text(), "include each other", "a.tscn, lost.tscn");
    std::filesystem::remove(folder / "project.godot");
    EXPECT_REFUSED(text(), "project.godot");
}

TEST_F(GodotScenes, InstancesCannotMultiplyPastTheLimit) {
    for (int depth = 0; depth < 8; ++depth) {
        std::string scene = fmt::format(
            "[gd_scene format=3]\n[ext_resource type=\"PackedScene\" path=\"s{}.tscn\" "
            "id=\"1\"]\n[node name=\"A\" type=\"Node\"]\n",
            depth + 1);
        for (int copy = 0; copy < 10; ++copy) {
            scene += fmt::format("[node name=\"{}\" parent=\".\" {}]\n", copy,
                                 depth < 7 ? "instance=ExtResource(\"1\")" : "type=\"Node\"");
        }
        folder.write(fmt::format("s{}.tscn", depth), scene);
    }
    EXPECT_REFUSED(imported("s0.tscn"), "limit of 200,000 nodes");
}

}  // namespace
}  // namespace aislelab
