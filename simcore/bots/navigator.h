#pragma once

#include "simcore/bots/beliefs.h"
#include "simcore/bots/path_search.h"
#include "simcore/bots/plan.h"

namespace aislelab {

/// Finds and follows a bot's way past the hunters that are not after it, and through what it does
/// not know. Where neither is in question it has no path, and the shortest route will do.
class Navigator {
public:
    /// Keeps references to all of them. `bare` is from SenseTables::bare().
    Navigator(const PlayerModel& player, const Mind& mind, const KnownLayout& known,
              Beliefs& beliefs, SenseTables& tables, const Surroundings& bare);

    void start();
    /// Forgets its path, as when a chase begins.
    void drop();
    /// A piece of work is done, which restores its patience.
    void note_progress() { held_up_ = 0; }

    /// `hurry` is the least impatience that the time limit allows.
    void think(const Observation& now, const Errand& errand, double hurry);
    /// Sets where the player goes, and how, and shortens the hold to the next change of those.
    void steer(const Observation& now, Intent& intent, bool is_startled);
    /// It has stopped short of a blind corner, to look both ways.
    [[nodiscard]] bool is_peeking() const { return is_peeking_; }
    [[nodiscard]] bool has_just_peeked(double time) const {
        return is_peeking_ && time >= peeks_until_;
    }

    [[nodiscard]] bool has_path() const { return !path_.steps.empty(); }
    /// It has strayed from its path or come to the end, and must think again.
    [[nodiscard]] bool is_adrift() const { return adrift_; }
    /// The time for which it has got no nearer, as a multiple of its patience.
    [[nodiscard]] double impatience() const;
    [[nodiscard]] std::span<const PathStep> steps() const {
        return std::span(path_.steps).subspan(next_);
    }
    /// The start of the path, for a rollout.
    [[nodiscard]] Plan outline(const Observation& now, const Errand& errand) const;

private:
    /// What a detection costs.
    enum class Stakes : std::uint8_t { a_chase, a_respawn, the_run };

    [[nodiscard]] Manner usual_manner() const;
    /// Scales its fear and its patience: 1 until it has been sent back, and more each time.
    [[nodiscard]] double wariness() const;
    [[nodiscard]] Stakes stakes_at(const Observation& now) const;
    [[nodiscard]] Journey journey_to(const Observation& now, const Errand& errand) const;
    void count_delay(const Observation& now, Square goal);
    /// Without the hunter `ignored`, unless that is null.
    void map_threats(const Observation& now, Manner manner, const Belief* ignored = nullptr);
    void choose_path(const Journey& journey, bool same_goal);
    void choose_where_to_hold(const Journey& journey);
    void pass_steps(const Observation& now);
    void keep_still(const Observation& now, Intent& intent) const;
    [[nodiscard]] bool can_spare(const Observation& now, double seconds) const;
    void choose_whether_to_peek(const Observation& now, bool is_startled);
    /// It has got behind its victim, and creeps straight at them.
    [[nodiscard]] bool is_closing_in() const {
        return victim_ != nullptr && (steps().empty() || steps().front().works);
    }

    // navigator_options.cpp
    void weigh_options(const Journey& journey, bool is_urgent);
    /// Takes the path that the threat map now allows, if it saves more than `price`.
    bool adopts(const Journey& journey, double price);
    bool tries_manner(const Journey& journey, Manner manner);
    bool tries_decoy(const Journey& journey, const Belief& blocker, Manner manner);
    bool tries_takedown(const Journey& journey, const Belief& blocker);
    [[nodiscard]] const Belief* find_blocker(const Observation& now) const;
    [[nodiscard]] bool would_lure(const Belief& hunter, Square spot) const;
    [[nodiscard]] Square square_behind(const Belief& victim) const;

    const PlayerModel* player_;
    const Mind* mind_;
    const KnownLayout* known_;
    Beliefs* beliefs_;
    ThreatMap threats_;
    PathSearch search_;
    TimedPath path_;
    TimedPath other_path_;
    /// The step that it is on, and the one before which it holds back, if any.
    std::size_t next_ = 0;
    std::optional<std::size_t> hold_before_;
    /// The square that this step starts from.
    Square from_ = no_square;
    bool adrift_ = false;
    Square goal_ = no_square;
    /// The versions of the beliefs and of the layout that the threat map shows.
    std::pair<int, int> mapped_{-1, -1};

    double thought_at_ = 0;
    double hurry_ = 0;
    Stakes stakes_ = Stakes::a_chase;
    /// Seconds that it has been held up, and the least distance to its goal so far.
    double held_up_ = 0;
    std::int32_t least_left_ = 0;

    /// Whether it looks round corners, the last step that it thought of doing so for, and when.
    bool peeks_ = false;
    bool is_peeking_ = false;
    Square peeked_before_ = no_square;
    double peeks_until_ = 0;

    double next_search_ = 0;
    double next_options_ = 0;
    /// Until then it keeps to the threat map's manner.
    double manner_until_ = 0;
    std::optional<Vec2> throw_at_;
    const Belief* victim_ = nullptr;
};

}  // namespace aislelab
