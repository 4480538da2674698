#include <map>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/results/sweep_catalogue.h"
#include "tests/support/floors.h"
#include "tests/support/refusal.h"

namespace aislelab {
namespace {

void expect_written_as_in_the_table(const Setting& standard, const Node& value,
                                    const std::string& line) {
    const std::string_view comment = trim(std::string_view(line).substr(line.find('#') + 1));
    EXPECT_THAT(std::string(comment), testing::StartsWith(std::string(name_of(standard.source()))))
        << line;
    const std::vector<double> values = read_assignment({}, standard.key, value).values;
    EXPECT_EQ(values, standard.parameter->defaults) << line;
    const std::optional<Interval> range = standard.parameter->provenance.range;
    if (range && standard.same_every_night() && standard.parameter->kind() != ValueKind::flag) {
        EXPECT_THAT(line, mentions(short_text(range->low) + " to " + short_text(range->high)));
    }
}

TEST(ShippedGame, ListsEveryParameterWithItsDefaultAndLabel) {
    const Path file = locate_game("aisle7", {});
    const std::vector<std::string> lines = split(read_text_file(file), '\n');
    const Node root = read_document(file);
    const Game defaults;
    for (const Setting& standard : defaults.settings()) {
        EXPECT_EQ(shipped_game().setting(standard.key), standard) << standard.key;
        if (!standard.key.starts_with("bot.")) {
            const std::vector<std::string> parts = split(standard.key, '.');
            const Node& value = root.require(parts[0]).require(parts[1]);
            expect_written_as_in_the_table(standard, value, lines[value.line - 1]);
        }
    }
}

TEST(ShippedGame, TheDocumentedValuesAreTheMakers) {
    const std::map<std::string, std::string> published{
        {"hunter.patrol_speed", "2.2"},
        {"hunter.stalk_speed", "3.2"},
        {"hunter.chase_speed", "4.5"},
        {"hunter.sight_range", "16"},
        {"hunter.stare_time", "1"},
        {"hunter.lose_time", "1.5"},
        {"hunter.repath_interval", "0.5"},
        {"hunter.leash", "7"},
        {"player.walk_speed", "4.2"},
        {"player.sprint_speed", "6.3"},
        {"noise.walk", "5"},
        {"noise.sprint", "14"},
        {"noise.scanner", "18"},
        {"noise.cans", "22"},
        {"noise.breathing", "7"},
        {"noise.chase_range", "3"},
        {"gaze.slow_factor", "0.3333333333333333"},
        {"gaze.lunge_enabled", "[false, false, false, true, true, true]"},
        {"gaze.lunge_after", "2.5"},
        {"gaze.lunge_factor", "2"},
        {"world.square_size", "2"},
        {"sim.tick_rate", "60"}};
    std::map<std::string, std::string> documented;
    for (const Setting& setting : shipped_game().settings()) {
        EXPECT_NE(setting.source(), Source::user) << setting.key;
        if (setting.source() == Source::documented && !setting.key.starts_with("fixtures.")) {
            documented[setting.key] = setting.text();
        }
    }
    EXPECT_EQ(documented, published);
    const Setting range = shipped_game().setting("hunter.chase_range");
    EXPECT_EQ(range.on(1), (NightValue{8, Source::documented}));
    EXPECT_EQ(range.on(3).source, Source::assumed);
    EXPECT_EQ(range.on(6), (NightValue{13, Source::documented}));
}

TEST(ShippedSweeps, ResolveAndReadBackFromTheirStoredText) {
    const std::vector<Path> files = shipped_files("sweeps");
    ASSERT_GE(files.size(), 4);
    for (const Path& file : files) {
        const SweepSpec spec = resolve_sweep(read_sweep_file(file));
        const SweepSpec copy = parse_stored_sweep(game_text(spec.game), sweep_text(spec), "stored");
        EXPECT_EQ(copy.name, spec.name);
        EXPECT_EQ(copy.run_count(), spec.run_count());
        EXPECT_EQ(spec_hash(copy), spec_hash(spec)) << file;
    }
}

}  // namespace
}  // namespace aislelab
