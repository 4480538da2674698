#include <map>

#include <gmock/gmock.h>

#include "simcore/formats/datasets.h"
#include "tests/support/scene.h"

// What the comment at the top of each shipped drill claims.
namespace aislelab {
namespace {

void check_chase_range(const Trace& trace) {
    EXPECT_EQ(trace.ticks_of(EventKind::sight_gained), Ticks{1});
    EXPECT_NEAR(trace.hunter_pace(150), 3.2, rounding);
    EXPECT_EQ(trace.ticks_of(EventKind::sting), Ticks{151});
    EXPECT_NEAR(length(trace.at(151).player - trace.at(151).hunter), 8, rounding);
}

void check_stare(const Trace& trace) {
    EXPECT_EQ(trace.ticks_of(EventKind::sting), Ticks{1});
    EXPECT_EQ(trace.hunter_departures(), Ticks{61});
    EXPECT_NEAR(trace.hunter_pace(61), 4.5, rounding);
    EXPECT_EQ(trace.ticks_of(EventKind::caught), Ticks{154});
}

void check_table_hides(const Trace& trace) {
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return !frame.sees; }),
              ticks_from(1, 240));
    EXPECT_TRUE(trace.record().events.empty());
}

void check_diagonal_slip(const Trace& trace) {
    EXPECT_EQ(trace.ticks_of(EventKind::sting, EventSource::sight), Ticks{1});
    EXPECT_EQ(trace.hunter_departures(), Ticks{});
}

void check_lose_sight(const Trace& trace) {
    EXPECT_EQ(trace.ticks_of(EventKind::sight_lost), Ticks{45});
    EXPECT_EQ(trace.at(45).state, HunterState::stare);
    EXPECT_EQ(trace.ticks_of(EventKind::chase_ended), Ticks{135});
}

void check_leash(const Trace& trace) {
    EXPECT_EQ(trace.ticks_in(HunterState::patrol).at(0), 358);
    EXPECT_EQ(trace.ticks_of(EventKind::heard), Ticks{601});
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.hunter.y >= 4; }), Ticks{});
}

void check_backs_off(const Trace& trace) {
    EXPECT_NEAR(trace.hunter_pace(1), 2.2, rounding);
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.hunter.x == 13; }),
              ticks_from(164, 300));
}

void check_noise_radius(const Trace& trace) {
    EXPECT_EQ(trace.ticks_of(EventKind::heard), (Ticks{181, 241}));
    EXPECT_EQ(trace.ticks_of(EventKind::sting), Ticks{});
}

void check_noise_chase(const Trace& trace) {
    EXPECT_EQ(trace.ticks_of(EventKind::sting, EventSource::walk), Ticks{61});
    EXPECT_EQ(trace.ticks_in(HunterState::stare), ticks_from(61, 120));
    EXPECT_EQ(trace.ticks_of(EventKind::caught), Ticks{134});
}

void check_gaze_slows(const Trace& trace) {
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.watched; }).at(0), 13);
    EXPECT_NEAR(trace.at(12).speed, 3.2, rounding);
    EXPECT_NEAR(trace.at(13).speed, 3.2 / 3, rounding);
}

void check_eye_bonus(const Trace& trace) {
    EXPECT_NEAR(trace.at(61).speed, 1.5, 0.001);
    EXPECT_NEAR(trace.at(120).speed, 1.545, rounding);
    EXPECT_EQ(trace.ticks_where(
                  [](const Frame& frame) { return std::abs(frame.speed - 1.725) < rounding; }),
              ticks_from(360, 480));
}

void check_lunge(const Trace& trace) {
    EXPECT_EQ(trace.ticks_of(EventKind::lunge), Ticks{163});
    EXPECT_NEAR(trace.hunter_pace(162), 3.2 / 3, rounding);
    EXPECT_NEAR(trace.hunter_pace(163), 6.4, rounding);
    EXPECT_EQ(trace.ticks_of(EventKind::sting), Ticks{179});
}

void check_blackout(const Trace& trace) {
    for (const int tick : ticks_from(13, 180)) {
        const bool dark = tick >= 61 && tick <= 120;
        EXPECT_TRUE(trace.at(tick).sees) << tick;
        EXPECT_EQ(trace.at(tick).watched, !dark) << tick;
        EXPECT_NEAR(trace.at(tick).speed, dark ? 3.2 : 3.2 / 3, rounding) << tick;
    }
}

void check_stamina(const Trace& trace) {
    EXPECT_EQ(trace.ticks_of(EventKind::stamina_out), Ticks{240});
    EXPECT_NEAR(trace.player_pace(240), 6.3, rounding);
    EXPECT_NEAR(trace.player_pace(241), 4.2, rounding);
    EXPECT_EQ(trace.ticks_where([](const Frame& frame) { return frame.stamina == 0; }),
              ticks_from(240, 300));
    EXPECT_EQ(trace.ticks_of(EventKind::stamina_back), Ticks{390});
    EXPECT_NEAR(trace.at(390).stamina, 1.2, rounding);
}

void check_outrun(const Trace& trace) {
    for (const int tick : ticks_from(61, 180)) {
        EXPECT_NEAR(trace.hunter_pace(tick), 6.55, 0.005) << tick;
        EXPECT_NEAR(trace.player_pace(tick), 6.3, rounding) << tick;
    }
}

TEST(ShippedDrills, EachShowsWhatItsCommentClaims) {
    const std::map<std::string, void (*)(const Trace&)> checks{
        {"backs-off", check_backs_off},
        {"blackout", check_blackout},
        {"chase-range", check_chase_range},
        {"diagonal-slip", check_diagonal_slip},
        {"eye-bonus", check_eye_bonus},
        {"gaze-slows", check_gaze_slows},
        {"leash", check_leash},
        {"lose-sight", check_lose_sight},
        {"lunge", check_lunge},
        {"noise-chase", check_noise_chase},
        {"noise-radius", check_noise_radius},
        {"outrun", check_outrun},
        {"produce-does-not-hide", check_stare},  // The bin changes nothing.
        {"stamina", check_stamina},
        {"stare", check_stare},
        {"table-hides", check_table_hides}};
    std::vector<Path> files = shipped_files("drills");
    // hunters/drill_claims_test.cpp has these.
    std::erase_if(files, [](const Path& file) {
        return file.stem().string().starts_with("senses-") ||
               file.stem().string().starts_with("guards-") ||
               file.stem().string().starts_with("rules-");
    });
    EXPECT_EQ(files.size(), checks.size());
    for (const Path& file : files) {
        const std::string name = file.stem().string();
        SCOPED_TRACE(name);
        ASSERT_TRUE(checks.contains(name));
        EXPECT_THAT(read_text_file(file), testing::StartsWith("# "));
        checks.at(name)(play_shipped_drill(name));
    }
}

}  // namespace
}  // namespace aislelab
