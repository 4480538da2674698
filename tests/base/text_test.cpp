#include "simcore/base/text.h"

#include <gmock/gmock.h>

#include "simcore/base/error.h"

namespace aislelab {
namespace {

TEST(Text, TrimsSplitsAndJoins) {
    EXPECT_EQ(trim(" \ta b\r\n"), "a b");
    EXPECT_EQ(trim("  "), "");
    EXPECT_THAT(split("a, b ,,c,", ','), testing::ElementsAre("a", "b", "", "c", ""));
    EXPECT_THAT(split("", ','), testing::ElementsAre(""));
    EXPECT_EQ(join({"a", "", "b"}, ", "), "a, , b");
}

TEST(Text, ChangesOnlyAsciiLetters) {
    EXPECT_EQ(lower_case("@AZ[ É"), "@az[ É");
    EXPECT_EQ(capitalised("aisle seven"), "Aisle seven");
    EXPECT_EQ(capitalised("é"), "é");
    EXPECT_EQ(capitalised(""), "");
}

TEST(Text, ReplacesWithoutRescanning) {
    EXPECT_EQ(replace_all("banana", "a", "aa"), "baanaanaa");
    EXPECT_EQ(replace_all("aaa", "aa", ""), "a");
}

TEST(Text, ReadsOnlyFiniteNumbersThatFillIt) {
    EXPECT_EQ(to_number(" +4.5 "), 4.5);
    EXPECT_EQ(to_number("-1e3"), -1000);
    for (const char* text : {"", "+", "+-1", "4,5", "4.5m", "nan", "inf", "1e999"}) {
        EXPECT_EQ(to_number(text), std::nullopt) << text;
    }
}

TEST(Text, ReadsWholeNumbersWithinTheirLimits) {
    EXPECT_EQ(parse_whole_number("1", 1, 1000), 1);
    EXPECT_EQ(parse_whole_number("1000", 1, 1000), 1000);
    for (const std::string text : {"0", "1001", "2.5", "", "99999999999999999999"}) {
        EXPECT_THAT([&] { parse_whole_number(text, 1, 1000); },
                    testing::ThrowsMessage<InputError>(
                        testing::StrEq("'" + text + "' is not a whole number from 1 to 1,000")));
    }
}

TEST(Text, WritesNumbers) {
    EXPECT_EQ(exact_text(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(exact_text(-0.0), "0");
    EXPECT_EQ(short_text(1.0 / 3), "0.333333");
    EXPECT_EQ(grouped_text(999), "999");
    EXPECT_EQ(grouped_text(-1'234'567), "-1,234,567");
    EXPECT_EQ(counted(1, "night"), "1 night");
    EXPECT_EQ(counted(2000, "night"), "2,000 nights");
}

TEST(Text, WritesDurationsRoundedUp) {
    EXPECT_EQ(duration_text(59), "59 s");
    EXPECT_EQ(duration_text(59.1), "1 min 0 s");
    EXPECT_EQ(duration_text(3599), "59 min 59 s");
    EXPECT_EQ(duration_text(7500), "2 h 5 min");
}

TEST(Text, SuggestsTheNearestName) {
    const std::vector<std::string> known{"hunter.leash", "hunter.chase_speed", "seed"};
    EXPECT_EQ(suggestion("Hunter.Lesh", known), "; did you mean 'hunter.leash'?");
    EXPECT_EQ(suggestion("leash", known), "; did you mean 'hunter.leash'?");
    EXPECT_EQ(suggestion("sead", known), "; did you mean 'seed'?");
    EXPECT_EQ(suggestion("seed", {}), "");
}

}  // namespace
}  // namespace aislelab
