#include "tests/app/program.h"

namespace aislelab {
namespace {

using SensesCommand = Program;

TEST_F(SensesCommand, DrawsAPostWithItsConditionsInEachFormat) {
    output_of("senses --game harbor-siege --post gate --stance crouch --state alerted --out a.svg");
    EXPECT_THAT(folder.read("a.svg"), mentions("What the sentry sees and hears", "At 19,12",
                                               "facing 90", "alerted", "crouching"));
    output_of("senses --night 2 --facing north --show sight --out a.png");
    EXPECT_THAT(folder.read("a.png"), testing::StartsWith("\x89PNG"));
    output_of("senses --out a.pdf");
    EXPECT_THAT(folder.read("a.pdf"), testing::StartsWith("%PDF"));
}

TEST_F(SensesCommand, RefusesWhatCannotBeDrawn) {
    expect_refusal(2, "nobody can stand", "senses --at 0,0 --out a.png");
    expect_refusal(2, "did you mean 'gate'", "senses --game harbor-siege --post gait --out a.png");
    expect_refusal(2, "[hunters.dog]", "senses --archetype dog --out a.png");
    expect_refusal(2, "stand, crouch, prone", "senses --stance sit --out a.png");
}

}  // namespace
}  // namespace aislelab
