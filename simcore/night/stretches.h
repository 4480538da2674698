#pragma once

#include "simcore/night/night.h"

namespace aislelab {

/// Plays a night of one player and one leashed hunter faster than Night::tick() does, and to the
/// same last bit. On most ticks two bodies move and some timers run, and nothing else happens. This
/// works out how long that is sure to last, and plays such a stretch in a tight loop. Whatever else
/// happens, the night's own phases play it.
class Stretches {
public:
    /// Whether it can play this night.
    static bool suit(const Night& night);

    /// Keeps a reference to the night, which nothing else may then play.
    explicit Stretches(Night& night);

    /// Plays at least one tick, and none after `last_tick`. False when the night has ended.
    bool advance(Driver& driver, int last_tick);

    void play_to_end(Driver& driver);

private:
    /// What holds for the hunter until either body enters another square.
    struct Calm {
        /// The last tick on which none of its timers runs out.
        int until = 0;
        SoundSet sounds = 0;
        /// No range of sight, hearing or gaze that matters ends between these squared distances.
        double near = 0;
        double far = 0;
        /// The player has only to face it to hold it in their gaze.
        bool in_line = false;
        bool chasing = false;
        /// Its next move is not along the leg that it is on.
        bool must_steer = false;
        bool waits = false;
        /// The factors of its speed; the first is 0 while it stays where it is.
        double speed = 0;
        double lunge = 1;
        double slow = 1;
        double bonus_decay = 0;
    };

    /// What the player does until their next intent.
    struct Course {
        bool moving = false;
        bool sprinting = false;
        /// They would sprint if they faced the way that they go.
        bool would_sprint = false;
        bool turning = false;
    };

    /// The phase that the night has to play, on the tick after a stretch.
    enum class Phase : std::uint8_t { none, player, hunter_senses, hunter_move, catch_player };

    [[nodiscard]] Course course() const;
    /// How many ticks the player can keep to it with no event and the same sounds.
    [[nodiscard]] int steady_ticks(Course course) const;
    /// Plays as much as is sure to be quiet, which may be nothing.
    Phase play_stretch(int last_tick);
    /// False if the turn starts or ends a sprint.
    bool turn(Course course, const Body::Glide& walker, Vec2& facing, double& stride) const;
    /// Returns whether the hunter is watched.
    bool meet_eyes(Vec2 facing, Vec2 to_hunter);
    [[nodiscard]] double stride_of_hunter(bool watched) const;
    /// Plays up to `ticks` ticks, and sets it to the number that it played in full. Of one more, it
    /// has played the phases before the one that it returns.
    template <bool Turning, bool Eyes>
    Phase coast(Course course, int& ticks);
    void count_player_ticks(Course course, int ticks);
    void count_hunter_ticks(int ticks);

    void find_calm();
    void bound_distances();
    void find_way();

    // Each returns whether the night goes on.
    bool play_whole_tick(Driver& driver);
    bool play_from_player();
    bool play_from_hunter_senses();
    bool play_hunter_move();
    void ask_ahead(Driver& driver);

    Night* night_;
    Seat* seat_;
    Hunter* hunter_;
    /// By Sound.
    std::array<Range, 5> sound_ranges_;
    Range sight_range_;
    Range gaze_range_;
    double gaze_cosine_;
    /// The next tick on which the lights change or time runs out.
    int next_whole_tick_ = 0;
    Calm calm_;
};

}  // namespace aislelab
