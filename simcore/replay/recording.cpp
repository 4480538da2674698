#include "simcore/replay/recording.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/replay/wall_cut.h"
#include "simcore/sweep/world_cache.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

std::string bot_title(const Game& game, const RunKey& key) {
    return phrase(game.words, "{Level} {}, {} bot {}{}", key.night, key.persona, key.bot,
                  key.attempt > 1 ? fmt::format(", attempt {}", key.attempt) : "");
}

}  // namespace

Snapshot Recording::snapshot(std::size_t frame) const {
    const FilmFrame& held = frames[std::min(frame, frames.size() - 1)];
    Snapshot shot{held.blackout, held.players, held.hunters, {}};
    for (const std::uint32_t item : held.sketch) {
        shot.sketch.push_back(items[item]);
    }
    cut_at_walls(scenery, shot);
    return shot;
}

Scenery scenery_of(const Game& game, int night) {
    return {game.layout(night)->width, game.layout(night)->letters, game.fixtures(night),
            game.resolve(night, {}).world.square_size};
}

Filming::Filming(const Game& game, int night, std::string title, std::string subtitle)
    : recording_{std::move(title),
                 std::move(subtitle),
                 scenery_of(game, night),
                 game.resolve(night, {}).sim.tick_rate,
                 {},
                 {},
                 {},
                 game.words} {}

void Filming::add_tick(const Simulation& night, const Driver* driver) {
    if (recording_.frames.empty()) {
        recording_.hunter_names = hunter_names(night.floor().grid(), night.tuning());
    }
    story_.note_tick(night);
    Snapshot shot = snapshot_of(night, driver, &shapes_);
    FilmFrame frame{shot.blackout, std::move(shot.players), std::move(shot.hunters), {}};
    const std::vector<std::uint32_t> none;
    const std::vector<std::uint32_t>& before =
        recording_.frames.empty() ? none : recording_.frames.back().sketch;
    for (SketchItem& item : shot.sketch) {
        const auto same = std::ranges::find_if(
            before, [&](std::uint32_t old) { return recording_.items[old] == item; });
        if (same != before.end()) {
            frame.sketch.push_back(*same);
        } else {
            frame.sketch.push_back(static_cast<std::uint32_t>(recording_.items.size()));
            recording_.items.push_back(std::move(item));
        }
    }
    recording_.frames.push_back(std::move(frame));
}

Recording Filming::finish(const Simulation& night) && {
    if (recording_.frames.empty()) {
        throw InputError("it is over before its first tick, so there is nothing to show");
    }
    recording_.moments = story_.moments(night);
    return std::move(recording_);
}

Recording record_replay(Replay& replay, const std::function<void()>& after_tick) {
    const StoredRun& run = replay.stored();
    const SweepSpec& spec = replay.sweep().spec;
    std::vector<std::string> conditions{spec.game.name, fmt::format("sweep {}", run.sweep_id)};
    const std::vector<double> values = spec.values_at(run.cell.point);
    for (std::size_t i = 0; i < values.size(); ++i) {
        conditions.push_back(Axis{spec.axes[i].key, spec.axes[i].op, {values[i]}}.text(spec.game));
    }
    Filming filming(replay.game(), run.cell.night,
                    bot_title(spec.game, {spec.seed, run.cell.night, run.cell.persona,
                                          run.played.bot, run.played.attempt}),
                    join(conditions, " · "));
    replay.play([&] {
        filming.add_tick(replay.night(), &replay.driver());
        if (after_tick) {
            after_tick();
        }
    });
    return std::move(filming).finish(replay.night());
}

Recording record_bot(const Game& game, const RunKey& key, std::string subtitle) {
    BotRun run(game, WorldCache().world_for(game, key.night), key);
    Filming filming(game, key.night, bot_title(game, key), std::move(subtitle));
    for (bool going = true; going;) {
        going = run.tick();
        filming.add_tick(run.night(), &run.driver());
    }
    return std::move(filming).finish(run.night());
}

Recording record_drill(const Drill& drill, const std::string& name) {
    DrillRun run(drill);
    Filming filming(drill.game, drill.night, "Drill: " + name,
                    phrase(drill.game.words, "{} · {level} {}", drill.game.name, drill.night));
    while (run.tick()) {
        filming.add_tick(run.night());
    }
    return std::move(filming).finish(run.night());
}

std::size_t parting_frame(const Recording& a, const Recording& b) {
    const auto same_places = [](const auto& these, const auto& those) {
        const auto place = [](const auto& body) { return body.position; };
        return std::ranges::equal(these, those, {}, place, place);
    };
    const auto parted = std::ranges::mismatch(a.frames, b.frames,
                                              [&](const FilmFrame& one, const FilmFrame& other) {
                                                  return same_places(one.players, other.players) &&
                                                         same_places(one.hunters, other.hunters);
                                              });
    return parted.in1 - a.frames.begin();
}

}  // namespace aislelab
