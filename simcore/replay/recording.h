#pragma once

#include "simcore/replay/replay.h"
#include "simcore/replay/snapshot.h"
#include "simcore/sim/drill.h"

// A whole run, laid out for playback. It needs no rules to be shown.
namespace aislelab {

/// A snapshot whose sketch is held apart, since most of it stays the same from tick to tick.
struct FilmFrame {
    bool blackout = false;
    std::vector<PlayerShot> players;
    std::vector<HunterShot> hunters;
    /// Indices into the recording's items.
    std::vector<std::uint32_t> sketch;

    friend bool operator==(const FilmFrame&, const FilmFrame&) = default;
};

/// The floor that a recording is played on.
struct Scenery {
    int width = 0;
    /// One for each square, row by row.
    std::string letters;
    std::vector<Fixture> fixtures;
    double square_size = 1;

    friend bool operator==(const Scenery&, const Scenery&) = default;
};

struct Recording {
    /// Who played, and under what.
    std::string title;
    std::string subtitle;
    Scenery scenery;
    int tick_rate = 1;
    /// FilmFrame i is the end of tick i + 1. There is at least one.
    std::vector<FilmFrame> frames;
    std::vector<SketchItem> items;
    std::vector<Moment> moments;
    GameWords words;
    /// Empty in a pin made by an earlier release.
    std::vector<std::string> hunter_names = {};

    [[nodiscard]] Snapshot snapshot(std::size_t frame) const;

    friend bool operator==(const Recording&, const Recording&) = default;
};

/// Makes a recording of a night as it is played.
class Filming {
public:
    Filming(const Game& game, int night, std::string title, std::string subtitle);

    /// Call after each tick.
    void add_tick(const Simulation& night, const Driver* driver = nullptr);
    [[nodiscard]] const Recording& so_far() const { return recording_; }
    [[nodiscard]] Recording finish(const Simulation& night) &&;

private:
    Recording recording_;
    Story story_;
    ShapeMemo shapes_;
};

Scenery scenery_of(const Game& game, int night);

/// Plays the replay, calling `after_tick` after each tick. Throws as Replay::play() does.
Recording record_replay(Replay& replay, const std::function<void()>& after_tick = {});

Recording record_bot(const Game& game, const RunKey& key, std::string subtitle);
Recording record_drill(const Drill& drill, const std::string& name);

/// The first frame on which anyone's place differs, or on which only one of the two goes on.
std::size_t parting_frame(const Recording& a, const Recording& b);

}  // namespace aislelab
