#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/drill_file.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/replay/human_run.h"
#include "simcore/replay/pin_format.h"
#include "simcore/results/pins.h"
#include "tests/support/pattern.h"
#include "tests/support/refusal.h"
#include "tests/support/results_file.h"

namespace aislelab {
namespace {

Recording shipped_drill_recording(const std::string& name) {
    return record_drill(read_drill(read_document(locate_file(name, "drills"))), name);
}

std::vector<SketchItem> items_on(const Snapshot& shot, SketchLayer layer, SketchShape shape) {
    std::vector<SketchItem> items = shot.sketch;
    std::erase_if(
        items, [&](const SketchItem& item) { return item.layer != layer || item.shape != shape; });
    return items;
}

TEST(Recording, ItsFormulaMultipliesOutToTheSpeedOnEveryTick) {
    for (const char* name : {"lunge", "eye-bonus", "outrun", "leash"}) {
        for (const FilmFrame& frame : shipped_drill_recording(name).frames) {
            const HunterShot& hunter = frame.hunters.at(0);
            double product = 1;
            for (const std::string& term : split(replace_all(hunter.formula, "×", "|"), '|')) {
                product *= to_number(split(term, ' ')[0]).value();
            }
            ASSERT_NEAR(product, hunter.speed, 0.01) << hunter.formula;
        }
    }
}

TEST(Recording, ShowsWhatBlocksTheSightLineAndOnlyWhenSomethingDoes) {
    const Recording hidden = shipped_drill_recording("table-hides");
    const std::vector<SketchItem> blockers =
        items_on(hidden.snapshot(0), SketchLayer::sight_line, SketchShape::squares);
    ASSERT_EQ(blockers.size(), 1);
    const Vec2 at = blockers[0].points.at(0) * (1 / hidden.scenery.square_size);
    EXPECT_EQ(hidden.scenery
                  .letters[static_cast<int>(at.y) * hidden.scenery.width + static_cast<int>(at.x)],
              'T');

    const Snapshot seen = shipped_drill_recording("produce-does-not-hide").snapshot(0);
    EXPECT_TRUE(seen.hunters[0].sees);
    EXPECT_THAT(items_on(seen, SketchLayer::sight_line, SketchShape::squares), testing::IsEmpty());
    EXPECT_THAT(items_on(seen, SketchLayer::view, SketchShape::squares).at(0).points,
                testing::Contains(seen.players[0].position));
}

TEST(Recording, TwoTuningsPartWhereTheChangeFirstTells) {
    const RunKey key{1, 4, "novice", 1};
    const Recording usual = record_bot(load_game("aisle7"), key, {});
    const Recording slower = record_bot(sweep_of("--set hunter.stare_time=3").game, key, {});
    EXPECT_EQ(parting_frame(usual, usual), usual.frames.size());
    const std::size_t parting = parting_frame(usual, slower);
    EXPECT_GE(parting, std::ranges::find(usual.moments, "sting", &Moment::kind)->tick);
    EXPECT_NE(usual.frames.at(parting), slower.frames.at(parting));
}

TEST(Pins, APinnedRunPlaysAfterTheCoreChanges) {
    const ResultsFile file("--nights 5 --personas novice --runs 6");
    const auto id = static_cast<std::int64_t>(
        file.number("SELECT min(run_id) FROM runs WHERE outcome = 'caught'"));
    const Recording played = record_run(file.database(), id);
    EXPECT_EQ(played.frames.size(),
              file.number(fmt::format("SELECT max(tick) FROM detections WHERE run_id = {}", id)));
    EXPECT_THAT(std::ranges::find(played.moments, "caught", &Moment::kind)->why,
                testing::HasSubstr(" m"));

    pin_run(file.database(), id);
    file.change("UPDATE sweeps SET core_version = '0'");
    EXPECT_TRUE(record_run(file.database(), id) == played);
    const auto heading_of = [&](std::int64_t run) {
        const Recording shown = record_run(file.database(), run);
        return shown.title + shown.subtitle;
    };
    EXPECT_THAT(heading_of(id % 6 + 1), has_pattern("[Ss]tored events"));
    remove_pin(file.database(), id);
    EXPECT_THAT(heading_of(id), has_pattern("[Ss]tored events"));
}

TEST(Pins, ADamagedOneIsRefused) {
    PinnedRun pin{shipped_drill_recording("stare"), {}, {}};
    const std::string bytes = pin_bytes(pin);
    EXPECT_REFUSED(parse_pin(bytes.substr(0, bytes.size() / 2)), "damaged");
    EXPECT_REFUSED(parse_pin(""), "damaged");
    pin.recording.items.pop_back();
    EXPECT_REFUSED(parse_pin(pin_bytes(pin)), "damaged");
}

TEST(Pins, NoChangedByteGivesAnotherRun) {
    PinnedRun pin{shipped_drill_recording("stare"), {}, "It stared."};
    pin.recording.frames.resize(1);
    const std::string bytes = pin_bytes(pin);
    int misread = 0;
    for (std::size_t i = 0; i < bytes.size(); i += 7) {
        std::string changed = bytes;
        changed[i] = static_cast<char>(changed[i] ^ 1);
        try {
            misread += parse_pin(changed).recording == pin.recording ? 0 : 1;
        } catch (const InputError& error) {
            EXPECT_THAT(error.what(), mentions("damaged"));
        }
    }
    EXPECT_EQ(misread, 0);
}

/// A zstd frame of one block, which repeats a byte 100,000 times.
std::string zstd_run_of(char byte) {
    return std::string("\x28\xb5\x2f\xfd\xa0\xa0\x86\x01\x00\x03\x35\x0c", 12) + byte;
}

TEST(Pins, EndlessNestingIsRefused) {
    EXPECT_REFUSED(parse_pin(zstd_run_of('\x81')), "nest too deeply");
    for (const char opener : {'\x9f', '\x7f', '\xa1'}) {
        EXPECT_REFUSED(parse_pin(zstd_run_of(opener)), "unknown sort");
    }
}

TEST(Pins, OneThatCannotBeShownIsRefused) {
    const Recording sound = shipped_drill_recording("stare");
    const auto read_after = [&](void (*damage)(Recording&)) {
        PinnedRun pin{sound, {}, {}};
        damage(pin.recording);
        return parse_pin(pin_bytes(pin));
    };
    EXPECT_REFUSED(read_after([](Recording& film) { film.items[0].layer = SketchLayer{200}; }),
                   "unknown layer");
    EXPECT_REFUSED(read_after([](Recording& film) { film.scenery.letters += '.'; }), "rectangle");
    EXPECT_REFUSED(read_after([](Recording& film) { film.tick_rate = 2'000'000'000; }),
                   "tick rate");
}

TEST(HumanRun, APersonShopsScansAndLeavesUnderTheBotsRules) {
    const Game game = parse_game(
        "base = 'aisle7'\nshift.items = 1\nblackout.count = 0\nworld.square_size = 2\n"
        "layout = {name = 'a', plan = '@*.$..X#E'}",
        "");
    HumanRun run(game, 1, 1);
    const auto play = [&](Coord move, std::optional<Vec2> go_to, bool sprint, int ticks) {
        Controls controls;
        controls.move = move;
        controls.go_to = go_to;
        controls.sprint = sprint;
        while (ticks > 0 && run.tick(controls)) {
            --ticks;
        }
        return ticks;
    };
    play({1, -1}, {}, false, 10);  // It slides along the wall, at 4.2 m/s.
    EXPECT_NEAR(run.view(false).players[0].position.x, 1 + 4.2 / 6, 1e-9);
    EXPECT_THAT(run.view(false).hunters, testing::IsEmpty());
    EXPECT_EQ(run.view(true).hunters.size(), 1);
    play({}, Vec2{3, 1}, false, 300);
    EXPECT_THAT(run.prompt(), testing::HasSubstr("scanner"));
    play({}, Vec2{7, 1}, false, 600);
    EXPECT_THAT(run.prompt(), testing::HasSubstr("exit"));
    EXPECT_NEAR(100 - play({1, 0}, {}, true, 100), 6 / 6.3 * 60, 2);
    const std::vector<Moment> moments = std::move(run).finish().moments;
    EXPECT_EQ(std::ranges::count(moments, "escaped", &Moment::kind), 1);
}

TEST(HumanRun, AStrokePointsToAHunterThatIsHeardAndNotSeen) {
    const auto strokes = [](std::string_view plan) {
        HumanRun run(
            parse_game(fmt::format("base = 'aisle7'\nlayout = {{name = 'a', plan = '{}'}}", plan),
                       ""),
            1, 1);
        run.tick({});
        std::vector<Vec2> ways;
        for (const SketchItem& item : run.view(false).sketch) {
            if (item.layer == SketchLayer::things && item.shape == SketchShape::line) {
                ways.push_back(direction_of(item.points.back() - item.points.front(), {}));
            }
        }
        return ways;
    };
    EXPECT_EQ(strokes("E#@*.$..X"), (std::vector<Vec2>{{-1, 0}}));
    EXPECT_THAT(strokes("@.E*.$..X"), testing::IsEmpty());
    EXPECT_THAT(strokes("E#*.$..X........@"), testing::IsEmpty());
}

TEST(QueryPage, GoesNoFurtherThanItsRowsAndCanBeStopped) {
    const ResultsFile file;
    const std::string endless =
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT ";
    std::atomic<bool> stop = false;
    const Database database(file.database().path(), Database::Access::read);
    const TablePage page = query_page(database, endless + "i FROM n", 4, 2, stop);
    EXPECT_EQ(page.rows, (std::vector<std::vector<Field>>{{std::int64_t{5}}, {std::int64_t{6}}}));
    EXPECT_TRUE(page.more);
    EXPECT_FALSE(query_page(database, endless + "i FROM n LIMIT 6", 4, 2, stop).more);
    EXPECT_REFUSED(query_page(database, "DELETE FROM sweeps", 0, 1, stop),
                   "only a query that reads");
    stop = true;
    EXPECT_THROW(query_page(database, endless + "max(i) FROM n", 0, 1, stop), IoError);
}

TEST(Recording, TellsAHeistInPlainWords) {
    const Game heist = load_game("heist");
    std::string told;
    for (int bot = 1; bot <= 12; ++bot) {
        const Recording run = record_bot(heist, {1, 1, "novice", bot}, {});
        for (const Moment& moment : run.moments) {
            told += moment.sentence + ' ' + moment.why + '\n';
        }
        EXPECT_EQ(run.frames.front().hunters.front().formula, "1.5 m/s patrol speed");
    }
    EXPECT_THAT(told, mentions("% of the way to spotting the thief", "% of its usual speed",
                               "gets no warning", "You met almost as soon as the chase began"));
}

}  // namespace
}  // namespace aislelab
