#include "simcore/sim/catch_cause.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "simcore/formats/game/game_file.h"

namespace aislelab {
namespace {

Event event_on(int tick, EventKind kind, EventSource source = EventSource::none) {
    // Both are on the move.
    return {.tick = tick,
            .hunter = 1,
            .kind = kind,
            .source = source,
            .player_x_mm = 100 * tick,
            .hunter_x_mm = tick,
            .chase = 1};
}

class CatchCauses : public testing::Test {
protected:
    /// These events, with a sting on tick 1000 and the catch on `caught`.
    static std::vector<Event> chase_with(std::vector<Event> events, int caught) {
        events.push_back(event_on(1000, EventKind::sting));
        events.push_back(event_on(caught, EventKind::caught));
        std::ranges::sort(events, {}, &Event::tick);
        return events;
    }

    [[nodiscard]] CatchCause cause(const std::vector<Event>& events, int caught = 2000) const {
        return cause_of_catch(chase_with(events, caught), tuning);
    }

    Tuning tuning = load_game("aisle7").resolve(4, {});
};

TEST_F(CatchCauses, WalkedIntoAHunterThatHasNotMovedSinceTheSting) {
    std::vector<Event> events = chase_with({}, 2000);
    events.back().hunter_x_mm = events.front().hunter_x_mm;
    EXPECT_EQ(cause_of_catch(events, tuning), CatchCause::walked_into_it);
}

TEST_F(CatchCauses, APlayerWhoHasNotMovedSinceTheStingIsNotOutrun) {
    std::vector<Event> events = chase_with({}, 2000);
    events.back().player_x_mm = events.front().player_x_mm;
    EXPECT_EQ(cause_of_catch(events, tuning), CatchCause::walked_into_it);
}

TEST_F(CatchCauses, WalkedIntoItUntilHalfASecondAfterTheStare) {
    EXPECT_EQ(cause({}, 1089), CatchCause::walked_into_it);
    EXPECT_EQ(cause({}, 1090), CatchCause::outrun);
}

TEST_F(CatchCauses, ACatchOutsideAChaseIsWalkedIntoWithNoTimeToReact) {
    std::vector<Event> events = chase_with({event_on(1100, EventKind::chase_ended)}, 2000);
    events.back().chase = 0;
    EXPECT_EQ(cause_of_catch(events, tuning), CatchCause::walked_into_it);
    EXPECT_TRUE(left_no_time_to_react(events, tuning));
}

TEST_F(CatchCauses, ALungeCountsUntilOneAndAHalfSecondsAfterIt) {
    EXPECT_EQ(cause({event_on(2000 - 126, EventKind::lunge)}), CatchCause::lunge);
    EXPECT_EQ(cause({event_on(2000 - 127, EventKind::lunge)}), CatchCause::outrun);
}

TEST_F(CatchCauses, ABlackoutCountsWhileItLasts) {
    const Event dark = event_on(1200, EventKind::blackout_started);
    EXPECT_EQ(cause({dark}), CatchCause::blackout);
    EXPECT_EQ(cause({dark, event_on(1999, EventKind::blackout_ended)}), CatchCause::outrun);
}

TEST_F(CatchCauses, TheScannerOrCansCountForThreeSecondsBeforeTheSting) {
    const auto after = [&](int tick, EventSource source) {
        return cause({event_on(tick, EventKind::heard, source)});
    };
    EXPECT_EQ(after(1000 - 180, EventSource::cans), CatchCause::scanner_or_cans);
    EXPECT_EQ(after(1000 - 181, EventSource::cans), CatchCause::outrun);
    EXPECT_EQ(after(1001, EventSource::cans), CatchCause::outrun);
    // The scanner sounds on for 5 s after it is first heard.
    EXPECT_EQ(after(1000 - 480, EventSource::scanner), CatchCause::scanner_or_cans);
    EXPECT_EQ(after(1000 - 481, EventSource::scanner), CatchCause::outrun);
    EXPECT_EQ(after(999, EventSource::sprint), CatchCause::outrun);
}

TEST_F(CatchCauses, ACornerCountsForTwoSeconds) {
    EXPECT_EQ(cause({event_on(2000 - 120, EventKind::cornered)}), CatchCause::cornered);
    EXPECT_EQ(cause({event_on(2000 - 121, EventKind::cornered)}), CatchCause::outrun);
}

TEST_F(CatchCauses, AnEmptyBarCountsWhileSprintingIsLocked) {
    const Event empty = event_on(1200, EventKind::stamina_out);
    EXPECT_EQ(cause({empty}), CatchCause::out_of_stamina);
    EXPECT_EQ(cause({empty, event_on(1999, EventKind::stamina_back)}), CatchCause::outrun);
}

TEST_F(CatchCauses, TheFirstThatFitsWins) {
    std::vector<Event> events{
        event_on(1050, EventKind::stamina_out), event_on(1050, EventKind::cornered),
        event_on(990, EventKind::heard, EventSource::cans),
        event_on(1050, EventKind::blackout_started), event_on(1050, EventKind::lunge)};
    EXPECT_EQ(cause(events, 1060), CatchCause::walked_into_it);
    for (const CatchCause expected :
         {CatchCause::lunge, CatchCause::blackout, CatchCause::scanner_or_cans,
          CatchCause::cornered, CatchCause::out_of_stamina}) {
        EXPECT_EQ(cause(events, 1100), expected);
        events.pop_back();
    }
}

TEST_F(CatchCauses, TimeToReactCountsFromTheFirstStingOfTheEncounter) {
    EXPECT_TRUE(left_no_time_to_react(chase_with({}, 1089), tuning));
    EXPECT_FALSE(left_no_time_to_react(chase_with({}, 1090), tuning));
    const auto after_a_chase_until = [&](int tick) {
        return left_no_time_to_react(
            chase_with({event_on(500, EventKind::sting), event_on(tick, EventKind::chase_ended)},
                       1010),
            tuning);
    };
    EXPECT_FALSE(after_a_chase_until(1000 - 60));
    EXPECT_TRUE(after_a_chase_until(1000 - 61));
}

TEST_F(CatchCauses, WhatAnotherHunterHeardDoesNotCount) {
    Event heard = event_on(999, EventKind::heard, EventSource::cans);
    heard.hunter = 2;
    EXPECT_EQ(cause({heard}), CatchCause::outrun);
}

}  // namespace
}  // namespace aislelab
