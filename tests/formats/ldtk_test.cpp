#include <fmt/format.h>

#include "simcore/base/text.h"
#include "tests/formats/layout_files.h"

namespace aislelab {
namespace {

/// Single quotes stand for double ones in all of these.
std::string ldtk_entity(const std::string& kind, int x, int y, const std::string& fields = {}) {
    return fmt::format(
        "{{'__identifier':'{0}','iid':'{0}{1}','px':[{1},{2}],'__pivot':[0.5,1],'width':8,"
        "'height':8,'fieldInstances':[{3}]}}",
        kind, x, y, fields);
}

/// Of 4 x 2 cells of 8 pixels.
std::string ldtk_level(const std::string& name, const std::string& cells,
                       const std::string& entities = {}) {
    return fmt::format(
        "{{'identifier':'{}','pxWid':32,'pxHei':16,'layerInstances':["
        "{{'__identifier':'Things','__type':'Entities','__gridSize':8,'entityInstances':[{}]}},"
        "{{'__identifier':'Solid','__type':'IntGrid','__gridSize':8,'__cWid':4,'__cHei':2,'"
        "layerDefUid':7,"
        "'intGridCsv':[{}]}}]}}",
        name, entities, cells);
}

class LdtkLevels : public LayoutFiles {
protected:
    void project(const std::string& body) const {
        folder.write(
            "w.ldtk",
            replace_all("{'defs':{'layers':[{'uid':7,'intGridValues':[{'value':1,'identifier':"
                        "'wall'},{'value':2,'identifier':null}]}]}," +
                            body + "}",
                        "'", "\""));
    }
};

TEST_F(LdtkLevels, ValuesGoByNameNumberOrLayer) {
    project("'levels':[" + ldtk_level("One", "1,2,0,0,0,0,0,1") + "]");
    EXPECT_REFUSED(imported("w.ldtk"), "'Solid/2' (1)");
    for (const char* entry : {"Solid/2=shelf", "2=shelf", "Solid=shelf"}) {
        EXPECT_EQ(layout_text(imported("w.ldtk#one", {entry, "0=floor"})), "#S..\n...#\n") << entry;
    }
    EXPECT_EQ(imported("w.ldtk", {"2=wall"}).name, "One");
}

TEST_F(LdtkLevels, PointsAreRoutesAndReferencesAreKeys) {
    project("'levels':[" +
            ldtk_level(
                "One", "0,0,0,0,0,0,0,0",
                ldtk_entity("Guard", 4, 8,
                            "{'__identifier':'beat','__value':[{'cx':2,'cy':0},{'cx':2,'cy':1}]},"
                            "{'__identifier':'hp','__value':3}") +
                    "," +
                    ldtk_entity("Door", 28, 8,
                                "{'__identifier':'opened_by','__value':{'entityIid':'Key12'}}") +
                    "," + ldtk_entity("Key", 12, 16)) +
            "]");
    const Layout plan = imported("w.ldtk", {"Guard=hunter", "Key=pickup"});
    EXPECT_EQ(layout_text(plan),
              "E...\n....\n\n[places]\nhunter 0,0 route=2,0;2,1\ndoor 3,0 shut key=Key\npickup 1,1 "
              "name=Key\n");
    EXPECT_THAT(plan.imported.left_out, testing::ElementsAre("the hunter's property 'hp'"));
}

TEST_F(LdtkLevels, ALevelIsChosenAmongWorldsAndFiles) {
    folder.write("w/Two.ldtkl", replace_all(ldtk_level("Two", "0,1,0,0,0,0,0,0"), "'", "\""));
    project("'levels':[],'worlds':[{'identifier':'Day','levels':[" +
            ldtk_level("One", "1,0,0,0,0,0,0,0") +
            ",{'identifier':'Two','externalRelPath':'w/Two.ldtkl','layerInstances':null}]},"
            "{'identifier':'Night','levels':[" +
            ldtk_level("One", "0,0,1,0,0,0,0") + "]}]");
    EXPECT_EQ(imported("w.ldtk#Day/One").letters, "#.......");
    EXPECT_EQ(imported("w.ldtk#Two").letters, ".#......");
    EXPECT_EQ(imported("w/Two.ldtkl").letters, ".#......");
    EXPECT_REFUSED(imported("w.ldtk"), "3 levels", "Day/One, Day/Two, Night/One");
    EXPECT_REFUSED(imported("w.ldtk#One"), "2 levels");
    EXPECT_REFUSED(imported("w.ldtk#Three"), "no level 'Three'");
    EXPECT_REFUSED(imported("w.ldtk#Night/One"), "7 values", "needs 8");
}

TEST_F(LdtkLevels, ItsCsvEndsAllRowsButTheLastInAComma) {
    EXPECT_EQ(plan("a.csv", "1,1,1,\n1,0,0,\n0,0,1", {{"1", "wall"}, {"0", "floor"}}),
              "###\n#..\n..#\n");
    EXPECT_REFUSED(plan("a.csv", "#,#,#,\n#,.\n.,.,#"), "a.csv:2");
}

}  // namespace
}  // namespace aislelab
