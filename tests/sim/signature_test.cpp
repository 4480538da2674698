// When runs are meant to change, give core_version the next number, pin the new signatures here,
// and say why in the commit. Stored runs replay only under the version that made them.
#include "simcore/sweep/signature.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "simcore/formats/game/game_file.h"
#include "simcore/sim/core_version.h"
#include "simcore/sim/record_fields.h"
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
        for_each_stored_field(record, [&](const char* /*name*/, auto value) {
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
    EXPECT_EQ(core_signature(), "a698d0ece340cb2b");
}

TEST(Signature, OfBotsInEachOtherGameIsPinned) {
    for (const Pin& pin : std::initializer_list<Pin>{
             {"harbor-siege", "", "0663e10952b4634e"},
             {"harbor-siege/before", "", "d878f84f98257c98"},
             {"harbor-siege", "team.size=2", "4ed9cda307b01c1d"},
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
             {"aisle7", "", "2907b09c794bfff4"},
             {"harbor-siege", "", "48421d1089b7345d"},
             {"harbor-siege/before", "", "75bc9958192c006b"},
             {"harbor-siege", "team.size=3 team.latency=0.2 team.grace=0.1", "83b873590c3bba5f"},
             {"harbor-siege", "hunter.opens_doors=false", "224e4b60d6e918f4"},
             {"harbor-siege", "decoy.kind=position decoy.count=20", "ae7dea2a25781270"},
             {"harbor-siege", "vision.shape=cone vision.occlusion=single_ray", "32ee439811ed0d55"},
             {"harbor-siege", "vision.shape=tapered vision.occlusion=grid", "dc1f59d8765dfc68"},
             {"harbor-siege", "vision.shape=coffin vision.ray_rule=graded", "5c3ac4c4fb752e50"},
             {"harbor-siege", "vision.shape=bubble awareness.model=timer", "2d72022c9f3a10b2"},
             {"harbor-siege", "hearing.model=path", "bdfbe5acb28fe596"},
             {"harbor-siege", "hearing.model=areas", "70e1aebb931314e6"},
             {"harbor-siege", "hearing.model=snr", "47ef451498e0ac99"},
             {"heist", "", "e0eb4894929fc82c"},
             {"heist",
              "checkpoint.most_respawns=20 objective.ends_on=alarm hunter.walks_straight=true",
              "4f620ca695f656e2"},
         }) {
        EXPECT_EQ(signature_of_rules(game_with(load_game(pin.game), pin.settings)), pin.signature)
            << pin.game << " " << pin.settings;
    }
}

}  // namespace
}  // namespace aislelab
