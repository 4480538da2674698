#pragma once

#include "simcore/bots/stealth/lookout.h"
#include "simcore/world/wayfinder.h"

namespace aislelab {

/// A bot's stealth, laid over its usual play. Among guards it finds the way whenever the bot is not
/// being chased. Against a hunter on a leash it only adds what that hunter's senses allow, and so
/// nothing at all against the Employee.
class Sneak {
public:
    /// What the rest of the bot has in mind.
    struct Aims {
        Square target = no_square;
        Square errand = no_square;
        bool chased = false;
    };

    /// Keeps references to the first three.
    Sneak(const Terrain& terrain, const Tuning& tuning, const Mind& mind, Random lessons,
          Random decisions);

    // The members point at each other.
    Sneak(const Sneak&) = delete;
    Sneak& operator=(const Sneak&) = delete;

    /// The observation with this bot's share of the list, and the hunter that matters most.
    Observation narrowed(const Observation& now);
    Intent refine(const Observation& now, const Intent& usual, const Aims& purpose);

    [[nodiscard]] bool is_among_guards() const { return among_guards_; }
    /// The squares ahead of it, while it is finding the way.
    [[nodiscard]] std::span<const Square> way() const { return std::span(way_).subspan(passed_); }

private:
    enum class Move : std::uint8_t { usual, follow, wait };

    /// The detections that it expects from doing something, in the stance that has the fewest.
    struct Prospect {
        double trouble = 0;
        Stance stance = Stance::stand;
    };

    [[nodiscard]] const Floor& floor() const { return lookout_.world().floor(); }
    [[nodiscard]] double reaction_time();
    [[nodiscard]] bool must_duck(const Observation& now) const;
    void note_surprises(const Observation& now);
    [[nodiscard]] Square door_to_shut(const Observation& now, bool chased) const;
    [[nodiscard]] std::optional<Vec2> glance(const Observation& now);

    // sneak_plans.cpp
    void think(const Observation& now, const Intent& usual, const Aims& purpose);
    void note_progress(const Observation& now, Square goal);
    [[nodiscard]] double impatience() const {
        return held_up_ / std::max(mind_->traits().patience, 0.1);
    }
    void add_to_usual_play(const Observation& now, const Intent& usual, double trouble);
    /// Returns whether it is still creeping up on its victim.
    bool keeps_creeping(const Observation& now);
    void hold_back(const Observation& now, const Prospect& going, bool backs_off);
    [[nodiscard]] const Lookout::Memory* first_blocker(const Observation& now) const;
    void find_way(const Observation& now, Square goal);
    void take_shortest_way(Square from, Square goal);
    [[nodiscard]] double trouble_of(Square from, std::span<const Square> way, Stance stance,
                                    Gait gait, double stays) const;
    [[nodiscard]] Prospect prospect_of(Square from, std::span<const Square> way,
                                       double stays) const;
    /// Returns the trouble of the best place to be for a while, and takes the way there.
    double take_cover(const Observation& now);
    void deal_with_blocker(const Observation& now, const Lookout::Memory& blocker);
    [[nodiscard]] bool may_sprint(const Observation& now, double trouble_walking) const;

    const Tuning* tuning_;
    const Mind* mind_;
    StealthTuning lessons_;
    Random random_;
    Lookout lookout_;
    Wayfinder wayfinder_;
    bool among_guards_;
    /// Whether the hunters' senses or the plan leave it anything to use.
    bool has_openings_;

    Move move_ = Move::usual;
    std::vector<Square> way_;
    std::vector<Square> blocked_way_;
    std::size_t passed_ = 0;
    Stance stance_ = Stance::stand;
    Gait gait_ = Gait::walk;
    std::optional<Vec2> throw_at_;
    std::optional<Vec2> blocker_at_;
    Square goal_ = no_square;
    /// The last squares that it was in, the latest first.
    std::array<Square, 4> footsteps_{no_square, no_square, no_square, no_square};
    /// Seconds that it has been held up since it last finished a piece of work.
    double held_up_ = 0;
    /// The least route cost to its goal so far.
    std::int32_t least_left_ = 0;
    double thought_at_ = 0;
    double next_thought_ = 0;
    double next_throw_ = 0;
    double backing_off_until_ = 0;
    const Lookout::Memory* victim_ = nullptr;
    int cues_ = 0;
    int items_held_ = 0;

    /// In a team: the items that are its own to fetch, and those of them that are left.
    std::vector<Square> share_;
    std::vector<Square> share_left_;
    bool has_shared_ = false;
};

}  // namespace aislelab
