// What the comment at the top of each shipped drill of the senses and the guards claims.
#include <map>

#include <gmock/gmock.h>

#include "simcore/formats/datasets.h"
#include "simcore/formats/game/drill_file.h"
#include "tests/support/encounter.h"

namespace aislelab {
namespace {

struct DrillClaim {
    EventKind kind;
    Ticks ticks;
    int hunter = 0;
};

TEST(ShippedDrills, OfSensesAndGuardsDoWhatTheySay) {
    using enum EventKind;
    const std::map<std::string, std::vector<DrillClaim>> claims{
        {"senses-cone", {{heard, {61}}, {sight_gained, {93}}}},
        {"senses-ledge", {{sight_gained, {1}}, {sight_lost, {53}}}},
        {"senses-rays", {{sight_lost, {61}}}},
        {"senses-foliage", {{sight_gained, {180}}}},
        {"senses-meter", {{cue, {125, 212}}, {sight_gained, {234}}}},
        {"senses-flare", {{sight_gained, {61}}}},
        {"senses-disguise", {{sight_gained, {61}}}},
        {"senses-round-the-wall", {{heard, {61}}}},
        {"senses-off-screen", {{heard, {61}}}},
        {"guards-before-miss", {{missed, {60}}, {alarm, {}}}},
        {"guards-central-sight", {{suspicious, {12}}, {alarm, {24}}}},
        {"guards-peripheral-sight", {{suspicious, {72}}}},
        {"guards-search", {{sight_lost, {28}}, {flare, {148}}, {searching, {148}}}},
        {"guards-radio", {{radio_heard, {83}, 2}, {radio_heard, {}, 3}}},
        {"guards-camera", {{alarm, {24}}, {reinforcement, {144}}}},
        {"guards-door", {{door_shut, {7}}, {glimpsed, {1}}, {cue, {}}}},
        {"guards-decoy", {{suspicious, {37}}, {alarm, {}}}},
        {"guards-takedown", {{takedown, {1}}, {searching, {1}, 2}}},
        {"rules-key", {{picked_up, {36}}, {door_unlocked, {201}}}},
        {"rules-steps", {{heard, {1}}, {step_done, {180, 455}}, {escaped, {455}}}},
        {"rules-hiding", {{hid, {1}}, {left_hiding, {481}}, {glimpsed, {481}}}},
        {"rules-checkpoint", {{checkpoint_reached, {19}}, {respawned, {121}}, {alarm, {121, 208}}}},
        {"rules-watchman", {{alarm, {48}}, {sting, {}}, {caught, {}}}},
        {"rules-patrol", {{glimpsed, {}}}}};
    std::size_t played_count = 0;
    for (const Path& file : shipped_files("drills")) {
        const std::string name = file.stem().string();
        if (name.starts_with("senses-") || name.starts_with("guards-") ||
            name.starts_with("rules-")) {
            PlayedEncounter played(read_drill(read_document(file)));
            played.until(1000);
            for (const DrillClaim& claim : claims.at(name)) {
                EXPECT_EQ(played.ticks_of(claim.kind, claim.hunter), claim.ticks)
                    << name << ": " << name_in(event_kind_names, claim.kind);
            }
            ++played_count;
        }
    }
    EXPECT_EQ(played_count, claims.size());
}

}  // namespace
}  // namespace aislelab
