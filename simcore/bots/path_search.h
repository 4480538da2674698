#pragma once

#include "simcore/bots/errands.h"
#include "simcore/bots/threat_map.h"

namespace aislelab {

/// One move of a path: into a square, or the work at its errand. Times are seconds into the run.
struct PathStep {
    Square square = no_square;
    Posture posture = Posture::upright;
    bool sprints = false;
    /// It must not start before `depart`.
    bool waits = false;
    bool works = false;
    double depart = 0;
    double arrive = 0;
    /// The detections expected of it, and of the wait before it.
    double risk = 0;
};

/// A way through squares and time.
struct TimedPath {
    std::vector<PathStep> steps;
    /// In seconds, with an estimate for whatever it leaves of the way.
    double cost = 0;
    double risk = 0;
};

/// What a search is asked for. Costs are in seconds, and a second of moving costs 1.
struct Journey {
    const Observation* now = nullptr;
    Errand errand = {};
    /// Of one expected detection, of a second's wait, and of a second in full light or in the open.
    double risk_cost = 0;
    double wait_cost = 1;
    double light_cost = 0;
    double openness_cost = 0;
    /// Of opening a door, with no telling who is behind it.
    double door_cost = 0;
    /// With more expected detections than this from what will pass, it looks for a refuge.
    double risk_accepted = 0;
    /// After its errand, a path ends in a square that is quiet for this long.
    double quiet_seconds = 0;
    bool may_wait = true;
    /// Waiting is cheaper with a view of this square.
    Square worth_watching = no_square;
    /// How many places and times it weighs before it settles for a rougher answer.
    int breadth = 0;
};

/// Safe-interval path planning (Phillips and Likhachev, 2011), with a cost on exposure. From each
/// square it tries setting off at once, and at the start of each later spell in which the next
/// square is unwatched. A path goes on past its errand until it is somewhere safe. Where the way
/// that it finds is risky, it also tries waiting in the nearest safe place for all that it foresees
/// to pass.
class PathSearch {
public:
    static constexpr std::size_t most_steps = 2048;

    /// Keeps references to all three.
    PathSearch(const PlayerModel& player, const KnownLayout& known, const ThreatMap& threats);

    /// The path has no steps, and an infinite cost, if the bot knows no way. So it may have if no
    /// way costs less than `limit`.
    void find(const Journey& journey, TimedPath& path, double limit = for_good);
    /// Works out the times and costs again, for the steps from `first` on, and drops those before.
    /// False if they no longer lead on from where the bot is.
    bool reprice(const Journey& journey, TimedPath& path, std::size_t first);
    /// What the journey would cost with nobody about.
    [[nodiscard]] double least_cost(const Journey& journey) const;

private:
    /// What one search has found out about a square.
    struct Node {
        const ThreatMap::Cell* cell = nullptr;
        Square square = no_square;
        /// The latest of its labels that are not beaten, or -1.
        int latest = -1;
        /// With nobody about, to the errand.
        float cost_left = 0;
        /// For each second of moving into it, on top of the second itself.
        float toll = 0;
        /// Seconds to open its door.
        float door_time = 0;
        /// For each second; negative until it is asked for.
        float wait_cost = -1;

        [[nodiscard]] const ThreatMap::Watch& in(Posture posture) const {
            return (*cell)[static_cast<std::size_t>(posture)];
        }
    };

    /// Being at the centre of a square at some time, by the threat map's clock.
    struct Label {
        Node* node = nullptr;
        int parent = -1;
        /// The next of the square's labels that are not beaten.
        int sibling = -1;
        float time = 0;
        float depart = 0;
        float cost = 0;
        float risk = 0;
        /// The chance, on its last step, of a hunter whose course is unsure.
        float chance_taken = 0;
        float stamina = 0;
        /// The last that it took; -1 before the first.
        std::int8_t step = -1;
        Posture posture = Posture::upright;
        bool sprints = false;
        bool worked = false;
        bool beaten = false;
    };

    /// Setting off from a label into the next square.
    struct Move {
        Node* next;
        int step;
        float depart;
    };

    // path_costs.cpp
    [[nodiscard]] Label first_label(const Journey& journey);
    Node& node_at(Square square) {
        return places_[square] != 0 ? nodes_[places_[square] - 1] : add_node(square);
    }
    Node& add_node(Square square);
    [[nodiscard]] Label moved(const Label& from, const Move& move, Posture posture) const;
    [[nodiscard]] Label worked(const Label& from) const;
    [[nodiscard]] float wait_cost_at(Node& node) const;
    [[nodiscard]] static float cost_left(const Label& label) {
        return label.worked ? 0 : label.node->cost_left;
    }
    [[nodiscard]] bool is_end(const Label& label) const;
    [[nodiscard]] bool beats(const Label& one, const Label& other) const;
    [[nodiscard]] PathStep step_of(const Label& label, const Label& parent) const;

    void begin(const Label& first, float greed);
    /// The next open label, or -1.
    int take_best();
    /// The label that ends the best path from the open ones, or else the one that got furthest. -1
    /// once no open label can lead to a path that costs less than `limit`.
    int search(float limit = for_good);
    /// The label in which it is cheapest to wait until the threat map has settled, and that cost.
    std::pair<int, float> find_refuge(const Label& first);
    /// Of the path to this label, leaving out the squares that are always watched.
    [[nodiscard]] float passing_risk(int end) const;
    void write_path(int end, TimedPath& path) const;
    void grow_greedier();
    [[nodiscard]] std::uint64_t rank_of(int index) const;
    [[nodiscard]] bool is_pointless(const Label& from, const Move& move) const;
    void expand(int index);
    void try_move(int index, const Move& move);
    void offer(const Label& label, int parent);

    const PlayerModel* player_;
    const KnownLayout* known_;
    const ThreatMap* threats_;
    const Journey* journey_ = nullptr;
    // Seconds a metre.
    float walk_pace_ = 0;
    float sprint_pace_ = 0;
    float low_pace_ = 0;
    float best_pace_ = 0;
    // The journey's and the threat map's, in the precision of a label.
    float risk_cost_ = 0;
    float wait_cost_ = 0;
    float settled_ = 0;
    float first_cost_left_ = 0;
    std::array<float, Route::arrived> step_metres_{};
    float greed_ = 1;
    /// By square: 0 until it has a node, and then the place of that, from 1.
    std::vector<std::uint32_t> places_;
    /// Neither outgrows its first room, so pointers into them hold.
    std::vector<Node> nodes_;
    std::vector<Label> labels_;
    /// A heap of rank_of().
    std::vector<std::uint64_t> open_;
};

}  // namespace aislelab
