// When runs are meant to change, give core_version the next number, pin the new signatures here,
// and say why in the commit. Stored runs replay only under the version that made them.
#include "simcore/sweep/signature.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/results/record_fields.h"
#include "simcore/sim/core_version.h"
#include "simcore/sim/simulation.h"
#include "simcore/sweep/world_cache.h"
#include "tests/support/encounter.h"
#include "tests/support/random_games.h"

namespace aislelab {
namespace {

struct Pin {
    const char* game;
    const char* settings;
    const char* signature;
};

/// Of 12 runs by a player who does everything at random, so that it owes nothing to the bots.
std::string signature_of_rules(const Game& game) {
    Hash hash;
    const auto add = [&](const auto& record) {
        for_each_field(record, [&](const char* /*name*/, auto value) {
            hash.add(static_cast<std::int64_t>(value));
        });
    };
    const int night = game.night_count();
    const Tuning tuning = game.resolve(night, {});
    const Floor floor(WorldCache().world_for(game, night), tuning.world.square_size);
    Simulation run(floor, tuning);
    for (int number = 1; number <= 12; ++number) {
        RandomPlayer player(floor, number);
        run.start({.persona = {}, .bot = number}, RunKind::full);
        const RunRecord& record = run.play(player);
        hash.add(record.summary.ticks)
            .add(record.summary.closest_mm)
            .add(record.summary.sense_tests);
        std::ranges::for_each(record.chases, add);
        std::ranges::for_each(record.events, add);
    }
    return fmt::format("{:016x}", hash.value());
}

TEST(Signature, IsPinnedToTheCoreVersion) {
    EXPECT_EQ(core_version, "3");
    EXPECT_EQ(core_signature(), "12d50ff2dcf10710");
}

TEST(Signature, OfBotsInEachOtherGameIsPinned) {
    for (const Pin& pin : std::initializer_list<Pin>{
             {"harbor-siege", "", "af788a6aeb7a15d0"},
             {"harbor-siege/before", "", "5885af639d9f3390"},
             {"harbor-siege", "team.size=2", "c2fe104a05e98210"},
         }) {
        SweepSpec spec;
        spec.game = game_with(load_game(pin.game), pin.settings);
        spec.nights = {spec.game.night_count()};
        spec.personas = {"novice", "expert"};
        spec.runs = 3;
        EXPECT_EQ(signature_of(spec), pin.signature) << pin.game << " " << pin.settings;
    }
}

TEST(Signature, OfEachRuleAndSenseIsPinned) {
    for (const Pin& pin : std::initializer_list<Pin>{
             {"aisle7", "", "7428f4711d6eace0"},
             {"harbor-siege", "", "64c62fc8796e57a5"},
             {"harbor-siege/before", "", "2af30aa4431ca02d"},
             {"harbor-siege", "team.size=3 team.latency=0.2 team.grace=0.1", "1ea54a247ba688cd"},
             {"harbor-siege", "hunter.opens_doors=false", "cf48afd42ea664d6"},
             {"harbor-siege", "decoy.kind=position decoy.count=20", "4ff08a41b8b7dc79"},
             {"harbor-siege", "vision.shape=cone vision.occlusion=single_ray", "e91dcc32bd5b774b"},
             {"harbor-siege", "vision.shape=tapered vision.occlusion=grid", "51e3b9a19018fedf"},
             {"harbor-siege", "vision.shape=coffin vision.ray_rule=graded", "151adc7f9f3ceba4"},
             {"harbor-siege", "vision.shape=bubble awareness.model=timer", "0faa002c0ae55613"},
             {"harbor-siege", "hearing.model=path", "7fa230290fe874d6"},
             {"harbor-siege", "hearing.model=areas", "4e9d4b9d01595c0f"},
             {"harbor-siege", "hearing.model=snr", "632be81f3fc1439c"},
             {"heist", "", "28290a95c21f0d96"},
             {"heist",
              "checkpoint.most_respawns=20 objective.ends_on=alarm hunter.walks_straight=true",
              "a9e11efca70e1f68"},
         }) {
        EXPECT_EQ(signature_of_rules(game_with(load_game(pin.game), pin.settings)), pin.signature)
            << pin.game << " " << pin.settings;
    }
}

}  // namespace
}  // namespace aislelab
