#include "tests/support/scene.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/drill_file.h"

namespace aislelab {
namespace {

Drill drill_of(const Scene& scene) {
    const std::string text = fmt::format(
        "night = {}\nseconds = {}\nseed = {}\nplan = '''\n{}\n'''\nstep = [{}]\n[set]\n{}",
        scene.night, scene.seconds, scene.seed, scene.plan, scene.steps,
        replace_all(scene.settings, " ", "\n"));
    return read_drill(parse_document(text, "scene.toml"));
}

Trace trace_of(const Drill& drill) {
    DrillRun run(drill);
    return {run.night(), [&] { return run.tick(); }};
}

class ScriptedDriver final : public Driver {
public:
    ScriptedDriver(const Script& script, const Simulation& night, const Grid& grid)
        : script_(&script), night_(&night), grid_(&grid) {}

    Intent decide(const Observation& now) override {
        return (*script_)(night_->ticks_played(), now, *grid_);
    }

private:
    const Script* script_;
    const Simulation* night_;
    const Grid* grid_;
};

}  // namespace

Scene Scene::with(const std::string& more_settings) const {
    Scene scene = *this;
    scene.settings += " " + more_settings;
    return scene;
}

Scene Scene::doing(const std::string& more_steps) const {
    Scene scene = *this;
    scene.steps += (steps.empty() ? "" : ", ") + more_steps;
    return scene;
}

Scene Scene::lasting(double duration) const {
    Scene scene = *this;
    scene.seconds = duration;
    return scene;
}

Scene Scene::on_night(int number) const {
    Scene scene = *this;
    scene.night = number;
    return scene;
}

Scene Scene::blind() const {
    return with("hunter.sight_range=0");
}

Scene Scene::frozen() const {
    return with("hunter.patrol_speed=0 hunter.stalk_speed=0 hunter.chase_speed=0");
}

Scene Scene::without_chases() const {
    return with("hunter.chase_range=0 noise.chase_range=0");
}

Scene Scene::behind_glass() const {
    return with("fixtures.produce.hunter_crosses=false");
}

Scene apart(double metres, char between) {
    return Scene{{'E', between, '@'}}.with(fmt::format("world.square_size={}", metres / 2));
}

Scene window_with_cover() {
    return Scene{"EP@...\n##.###"}.behind_glass();
}

Trace play_drill(const Scene& scene) {
    return trace_of(drill_of(scene));
}

Trace play_shipped_drill(const std::string& name) {
    return trace_of(read_drill(read_document(locate_file(name, "drills"))));
}

Trace play_shift(const Scene& scene, const Script& script) {
    const Game game = drill_of(scene.with(fmt::format("shift.time_limit={}", scene.seconds))).game;
    const Tuning tuning = game.resolve(scene.night, {});
    const Floor floor(std::make_shared<World>(*game.layout(scene.night), game.fixtures(scene.night),
                                              tuning.vision.seal_diagonals),
                      tuning.world.square_size);
    Simulation night(floor, tuning);
    night.start({.seed = scene.seed, .night = scene.night, .persona = {}}, RunKind::full);
    ScriptedDriver driver(script, night, floor.grid());
    return {night, [&] { return night.tick(driver); }};
}

Intent go_shopping(int /*tick*/, const Observation& now, const Grid& grid) {
    const Markers& markers = grid.markers();
    const Square till_or_door = now.scanned ? markers.exits.front() : markers.scanners.front();
    return {
        .go = now.list.empty() ? till_or_door : now.list.front(), .look_at = {}, .interact = true};
}

Intent face_right(int /*tick*/, const Observation& now, const Grid& /*grid*/) {
    return {.look_at = now.position + Vec2{1, 0}};
}

}  // namespace aislelab
