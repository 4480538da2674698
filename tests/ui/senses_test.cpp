#include "tests/support/refusal.h"
#include "tests/ui/shipped_games.h"
#include "tests/ui/window_fixture.h"
#include "ui/pages/senses/sensor_view.h"

namespace aislelab {
namespace {

class SensesTest : public WindowTest {
protected:
    SensorView& view() { return find<SensorView>("sensor map"); }

    bool comes_to_say(const std::string& text) {
        return wait_until([&] { return view().figure().subtitle.find(text) != std::string::npos; });
    }

    QPoint pixel_of(Coord square) {
        const QRectF plan = view().plans().front();
        const double side = plan.width() / view().figure().panels[0].map.width;
        return (plan.topLeft() + QPointF(square.column + 0.5, square.row + 0.5) * side).toPoint();
    }
};

TEST_F(SensesTest, PlacesAndTurnsAGuardByMouseAndKeys) {
    go_to("Senses");
    ASSERT_TRUE(comes_to_say("all_round"));
    open_shipped_game(*window, "harbor-siege");
    ASSERT_TRUE(comes_to_say("At 30,21, facing 180"));
    EXPECT_EQ(view().figure().title, "What the guard sees and hears");

    QTest::mousePress(view().viewport(), Qt::LeftButton, {}, pixel_of({10, 12}));
    QTest::mouseRelease(view().viewport(), Qt::LeftButton, {}, pixel_of({10, 7}));
    ASSERT_TRUE(comes_to_say("At 10,12, facing 270"));
    QTest::keyClick(&view(), Qt::Key_Down);  // Over the wall.
    QTest::keyClick(&view(), Qt::Key_E);
    ASSERT_TRUE(comes_to_say("At 10,14, facing 285"));
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, pixel_of({0, 0}));
    EXPECT_TRUE(label_comes_to_hold("senses hint", "Nobody can stand on square 0,0"));
}

TEST_F(SensesTest, FollowsTheChoicesAndSaves) {
    open_shipped_game(*window, "harbor-siege");
    go_to("Senses");
    pick("senses post", "gate");
    ASSERT_TRUE(comes_to_say("At 19,12, facing 90"));
    const FloorMap upright = view().figure().panels[0].map;
    pick("senses movement", "sprinting");
    pick("senses stance", "crouching");
    ASSERT_TRUE(comes_to_say("crouching and walking"));
    EXPECT_NE(view().figure().panels[0].map, upright);
    pick("senses archetype", "camera");
    ASSERT_TRUE(comes_to_say("Hearing: none"));

    click("save senses");
    answer_file_dialog(in_folder("gate.svg"));
    EXPECT_THAT(read_text_file(in_folder("gate.svg")), mentions("What the camera", "crouching"));
}

}  // namespace
}  // namespace aislelab
