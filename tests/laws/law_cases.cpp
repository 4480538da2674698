#include "tests/laws/law_cases.h"

#include <fmt/format.h>

#include "simcore/base/random.h"
#include "simcore/formats/game/game_file.h"
#include "tests/support/encounter.h"
#include "tests/support/floors.h"
#include "tests/support/guard_level_generator.h"
#include "tests/support/store_generator.h"

namespace aislelab {
namespace {

const std::vector<LawChange>& store_changes(Law law) {
    static const std::vector<LawChange> inert{
        {"", "hunters.unused.pursuit=last_known hunters.unused.vision.shape=cone"},
        {"", "vision.angle=40 vision.width=30 awareness.threshold=3"},
        {"", "search.stale_time=5 search.radius=3 hunter.door_time=9"},
        {"", "decoy.range=30 bot.throws_decoys=0 bot.takes_down=0 bot.shuts_doors=0"},
        {"", "bot.learns_patrols=0 bot.waits_for_gaps=0 bot.exposure_weight=1"}};
    static const std::vector<LawChange> equivalent{
        {"", "vision.shape=cone vision.angle=360"},
        {"", "awareness.model=meter awareness.acquire_time=0 awareness.confirm_time=0"},
        {"", "awareness.model=timer awareness.threshold=0"}};
    static const std::vector<LawChange> easier{
        {"", "hunter.chase_speed*=0.85"},
        {"", "hunter.chase_range*=0.7"},
        {"", "hunter.sight_range*=0.6"},
        {"", "hunter.lose_time*=0.6"},
        {"", "vision.shape=cone vision.angle=120"},
        {"", "awareness.model=meter awareness.acquire_time=0.2 awareness.confirm_time=0.2"},
        {"", "hearing.acuity=0.5"},
        {"", "player.sprint_speed*=1.2"},
        {"", "player.stamina*=2"},
        {"", "noise.walk*=0.5 noise.sprint*=0.5"}};
    static const std::vector<LawChange> able{
        {"bot.can_gaze=false", "bot.can_gaze=true"},
        {"player.backward_factor=0.3 bot.can_gaze=false", "bot.can_gaze=true"},
        {"player.backward_factor=0.6 bot.can_gaze=false", "bot.can_gaze=true"},
        {"bot.can_sprint=false", "bot.can_sprint=true"},
        {"bot.can_use_cover=false", "bot.can_use_cover=true"},
        {"", "bot.foresight=15"},
        {"stance.low_noise=0.3 bot.crouches=0", "bot.crouches=1"}};
    return *std::array{&inert, &equivalent, &easier, &able}.at(static_cast<std::size_t>(law));
}

const std::vector<LawChange>& guard_changes(Law law) {
    static const std::vector<LawChange> inert{
        {"", "hunters.unused.pursuit=leash hunters.unused.chase_speed=20"},
        {"", "vision.width=30 vision.near_zone=0.9 awareness.threshold=3"},
        {"", "hunter.leash=2 gaze.lunge_after=0.5 noise.scanner=50"},
        {"decoy.count=0", "decoy.range=30 bot.throws_decoys=0"}};
    static const std::vector<LawChange> equivalent{
        {"vision.shape=all_round hunter.sight_range=6", "vision.shape=cone vision.angle=360"},
        {"awareness.model=instant",
         "awareness.model=meter awareness.acquire_time=0 awareness.confirm_time=0"}};
    static const std::vector<LawChange> easier{
        {"", "hunter.chase_speed*=0.8"},
        {"", "hunter.sight_range*=0.7"},
        {"", "hunter.sight_range*=0.5"},
        {"", "vision.peripheral_angle=80 vision.angle=70"},
        {"", "awareness.acquire_time*=3 awareness.confirm_time*=3"},
        {"", "hearing.acuity=0.5"},
        {"", "search.stale_time=10 hunter.lose_time=1"},
        {"", "player.walk_speed*=1.2 player.sprint_speed*=1.2"},
        {"", "noise.walk*=0.5 noise.sprint*=0.5"}};
    static const std::vector<LawChange> able{{"bot.throws_decoys=0", "bot.throws_decoys=1"},
                                             {"bot.waits_for_gaps=0", "bot.waits_for_gaps=1"},
                                             {"bot.crouches=0", "bot.crouches=1"},
                                             {"bot.takes_down=0", "bot.takes_down=1"},
                                             {"bot.shuts_doors=0", "bot.shuts_doors=1"},
                                             {"bot.learns_patrols=0", "bot.learns_patrols=1"},
                                             {"bot.can_sprint=false", "bot.can_sprint=true"},
                                             {"bot.knows_cones=0", "bot.knows_cones=1"},
                                             {"bot.minds_noise=0", "bot.minds_noise=1"},
                                             {"bot.foresight=2.5", "bot.foresight=15"}};
    return *std::array{&inert, &equivalent, &easier, &able}.at(static_cast<std::size_t>(law));
}

/// Beside those for any guard level.
const std::vector<LawChange>& heist_changes(Law law) {
    static const std::vector<LawChange> inert{
        {"objective.on_failure=end", "checkpoint.mercy=5 checkpoint.resets_hunters=false"},
        {"hiding.enabled=false", "hiding.search_chance=1 bot.hides=0"}};
    static const std::vector<LawChange> equivalent{
        {"hiding.search_chance=0", "hiding.search_chance=1 hiding.search_radius=0"}};
    static const std::vector<LawChange> easier{
        {"", "pickups.loot.while_carried.player.walk_speed=1"},
        {"", "objective.steps.power.seconds=0.5"},
        {"", "objective.steps.power.noise=0"},
        {"", "player.unlock_time=0"},
        {"", "hiding.search_chance=0"},
        {"", "checkpoint.most_respawns=2"}};
    static const std::vector<LawChange> able{{"bot.hides=0", "bot.hides=1"},
                                             {"hiding.enabled=false", "hiding.enabled=true"},
                                             {"bot.remembers=0", "bot.remembers=1"}};
    return *std::array{&inert, &equivalent, &easier, &able}.at(static_cast<std::size_t>(law));
}

const LawChange& any_change(Law law, LevelKind kind, Random& random) {
    const auto any_of = [&](const std::vector<LawChange>& changes) -> const LawChange& {
        return changes[random.below(static_cast<int>(changes.size()))];
    };
    if (kind == LevelKind::store) {
        return any_of(store_changes(law));
    }
    return any_of(kind == LevelKind::heist && random.chance(0.4) ? heist_changes(law)
                                                                 : guard_changes(law));
}

constexpr std::string_view heist_rules = R"(
base = "blank"
objective.steps = [
  { name = "power", do = "use", at = "switch", seconds = 2, noise = 4 },
  { name = "theft", do = "take", at = "loot", seconds = 1, after = ["power"] }]
pickups.loot.while_carried = ["player.walk_speed*=0.8"]
hunters.camera.vision.angle = 70
)";

LawCase guarded_case(std::uint64_t seed, LevelKind kind) {
    static const Game harbor = load_game("harbor-siege");
    static const Game heist = parse_game(heist_rules, "heist.toml");
    const bool is_heist = kind == LevelKind::heist;
    Random random(mix_bits(seed + 1));
    const int wait = 2 + random.below(4);
    const double speed = random.between(1.2, 2);
    Game game = game_with(
        is_heist ? heist : harbor,
        fmt::format("objective.ends_on=alarm decoy.count=0 player.takedown_reach=0 "
                    "shift.time_limit=900 hunters.camera.pan_angle=90 hunter.sight_range={} "
                    "hunter.patrol_speed={:.1f} hunter.wait_time={}",
                    10 + random.below(9), speed, wait));
    game.set_layout(1, std::make_shared<Layout>(is_heist ? generate_heist_level(seed)
                                                         : generate_guard_level(seed)));
    return {{fmt::format("{} {}", is_heist ? "heist" : "guard level", seed), game, 1, "expert"},
            kind};
}

const char* any_skill(Random& random) {
    return std::array{"novice", "average", "expert"}[random.below(3)];
}

}  // namespace

LawCase stealth_case(std::uint64_t seed) {
    return guarded_case(seed, seed % 3 == 2 ? LevelKind::heist : LevelKind::guards);
}

LawCase corridor_case() {
    const Game game = parse_game(R"(
base = "harbor-siege"
player.takedown_reach = 0
decoy.count = 0
objective.ends_on = "alarm"
layout = { name = "corridor", plan = """
#########################
#@..###.######.#####...*#
#...###.######.#####....#
#.......................#
#X..######.#######.#....#
#...######.#######.#....#
#########################

[places]
hunter 19,3 facing=west route=5,3
""" })",
                                 "corridor.toml");
    return {{"the corridor", game, 1, "expert"}, LevelKind::guards};
}

LawCase law_case(std::uint64_t seed) {
    Random random(mix_bits(seed));
    const auto kind = static_cast<LevelKind>(seed % 3);
    if (kind != LevelKind::store) {
        LawCase level = guarded_case(seed, kind);
        const char* const ends_on = random.chance(0.5) ? "alarm" : "catch";
        level.side.name += fmt::format(" with decoys, lost on {}", ends_on);
        level.side.game = game_with(
            level.side.game,
            fmt::format("decoy.count=3 player.takedown_reach=2 objective.ends_on={} {}", ends_on,
                        kind == LevelKind::heist
                            ? "objective.on_failure=checkpoint checkpoint.most_respawns=1"
                            : ""));
        level.side.persona = any_skill(random);
        return level;
    }
    const int night = 1 + random.below(6);
    const double lose_time = random.between(1, 2);
    const int stamina = 3 + random.below(4);
    Game game = game_with(
        shipped_game(),
        fmt::format("hunter.chase_speed*={:.2f} player.stamina={} hunter.lose_time={:.1f}",
                    random.between(0.85, 1.1), stamina, lose_time));
    game.set_layout(night, std::make_shared<Layout>(generate_store(seed)));
    return {{fmt::format("store {}, night {}", seed, night), game, night, any_skill(random)}, kind};
}

LawPair pair_of(LawSide side, const LawChange& change) {
    const std::string name =
        fmt::format("{}, {}, {} -> {}", side.name, side.persona,
                    change.first.empty() ? "as it is" : change.first, change.second);
    side.name += change.first;
    side.game = game_with(side.game, change.first);
    LawSide second = side;
    if (change.second.starts_with("hunters.unused")) {
        second.game.define_archetype("unused");
    }
    second.name += " -> " + change.second;
    second.game = game_with(second.game, change.second);
    if (change.second == half_squares) {
        second.game.set_layout(
            side.night, std::make_shared<Layout>(with_half_squares(*side.game.layout(side.night))));
    }
    return {name, side, second};
}

LawPair law_pair(Law law, std::uint64_t seed) {
    LawCase level = law_case(seed);
    Random random(mix_bits(seed) + 1);
    if (law == Law::resolution) {
        return pair_of(level.side, {"", random.chance(0.5) ? half_squares : "sim.tick_rate=120"});
    }
    level.side.persona = law == Law::able ? "expert" : level.side.persona;
    return pair_of(level.side, any_change(law, level.kind, random));
}

}  // namespace aislelab
