#pragma once

#include "simcore/stats/designs.h"
#include "simcore/stats/fitting.h"
#include "simcore/tuning/span.h"

namespace aislelab {

/// A parameter that may move.
struct Lever {
    Span span;
    /// It gets a value for each chosen night, and not one for all.
    bool per_night = false;
    /// Its nights must go on rising, or falling, as they do in the game.
    bool monotone = false;
};

/// Whether it is solved for each night unless the user says otherwise.
inline bool differs_by_night(const Setting& setting) {
    return !setting.same_every_night() || setting.parameter->defaults.size() > 1;
}

struct Goal {
    std::vector<int> nights;
    /// The escape rate wanted on each.
    std::vector<double> targets;
    double tolerance = 0;
};

/// Looks for the smallest change that meets a goal, on a surrogate for each night that is fitted to
/// the rates that it is told. A change is measured in shares of each lever's span.
class Search {
public:
    /// Its proposal starts as the game as it is.
    Search(Game game, std::vector<Lever> levers, Goal goal);

    /// A rate on the night at this index of the goal: with each lever at a place in its span, or as
    /// the proposal has them.
    void learn(std::size_t night, const UnitPoint& places, const Estimate& rate);
    void learn(std::size_t night, const Estimate& rate);

    /// Fits the surrogates, and moves the proposal to their best answer.
    void improve();

    [[nodiscard]] Game proposal() const;
    [[nodiscard]] double predicted(std::size_t night) const { return predicted(place_, night); }
    [[nodiscard]] bool keeps_ramp(std::size_t lever) const;

    /// The points of an even grid over the spans whose steps, near the proposal, move no rate by
    /// more than the tolerance.
    [[nodiscard]] double grid_points() const;

private:
    /// A lever's place, on one night or on all.
    struct Unknown {
        std::size_t lever = 0;
        /// The operand that changes nothing, and its place.
        double usual = 0;
        double home = 0;
    };
    using Places = std::vector<double>;

    [[nodiscard]] std::size_t unknown_of(std::size_t lever, std::size_t night) const {
        return first_unknown_[lever] + (levers_[lever].per_night ? night : 0);
    }
    [[nodiscard]] UnitPoint places_on(const Places& place, std::size_t night) const;
    [[nodiscard]] std::vector<double> inputs_at(const UnitPoint& places) const;
    [[nodiscard]] double predicted(const Places& place, std::size_t night) const;
    /// For every night of the game. `exact` leaves a continuous operand unrounded.
    [[nodiscard]] std::vector<double> operands(const Places& place, std::size_t lever,
                                               bool exact) const;
    /// How far each night's value steps against the ramp from the night before; 0 for night 1.
    [[nodiscard]] std::vector<double> backsteps(const Places& place, std::size_t lever,
                                                bool exact) const;
    [[nodiscard]] std::vector<double> residuals(const Places& place) const;
    double descend(Places& place) const;
    void return_needless_changes();
    void mend_ramp(std::size_t lever);

    Game game_;
    std::vector<Lever> levers_;
    Goal goal_;
    /// For each lever: its values in the game, and its first unknown.
    std::vector<Setting> settings_;
    std::vector<std::size_t> first_unknown_;
    std::vector<Unknown> unknowns_;
    std::vector<std::vector<Sample>> samples_;
    std::vector<Surrogate> surrogates_;
    Places place_;
};

}  // namespace aislelab
