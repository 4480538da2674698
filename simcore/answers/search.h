#pragma once

#include "simcore/stats/designs.h"
#include "simcore/stats/fitting.h"
#include "simcore/tuning/span.h"
#include "simcore/tuning/sweep_spec.h"

namespace aislelab {

/// A parameter that may move.
struct Lever {
    Span span;
    /// It gets a value for each chosen night, and not one for all.
    bool per_night = false;
    /// Its nights must go on rising, or falling, as they do in the game.
    bool monotone = false;
    /// If not 0, its operand is a multiple of this.
    double step = 0;

    /// Span::at(), on the nearest multiple inside the span.
    [[nodiscard]] double at(double place) const;
};

/// Whether it is solved for each night unless the user says otherwise.
inline bool differs_by_night(const Setting& setting) {
    return !setting.same_every_night() || setting.parameter->defaults.size() > 1;
}

/// Where one response should lie, or the first less a second.
struct Aim {
    std::size_t response = 0;
    std::optional<std::size_t> less = {};
    /// The search heads for `best`, and where aims compete keeps each inside `allowed` first.
    Interval best;
    Interval allowed;
    /// A change is not worth making for a miss of `best` as small as this.
    double slack = 0;
    /// What a miss of `allowed` costs, against one of `best`.
    double weight = 3;
    /// For a sentence, such as "the band of novice bots on night 2".
    std::string name = {};
};

/// Why an aim is not moved further: the lever that would move it most spoils another.
struct Conflict {
    std::size_t lever = 0;
    bool raises = false;
    /// The aim that would suffer most. It is the same one if a step overshoots.
    std::size_t aim = 0;
};

struct Goal {
    /// The nights whose own values may move.
    std::vector<int> nights;
    /// The night of each response: a number, such as a rate, that depends on that night's values.
    std::vector<int> response_nights = {};
    std::vector<Aim> aims = {};
};

/// Looks for the smallest change that meets a goal, on a surrogate for each response that is fitted
/// to the readings that it is told. A change is measured in shares of each lever's span.
class Search {
public:
    /// Its proposal starts as the game as it is.
    Search(Game game, std::vector<Lever> levers, Goal goal);

    /// The axes of a listed sweep that has the levers at these places.
    [[nodiscard]] std::vector<Axis> axes_through(const std::vector<UnitPoint>& points) const;

    /// A reading of a response: with each lever at a place in its span, or as the proposal has
    /// them.
    void learn(std::size_t response, const UnitPoint& places, const Estimate& reading);
    void learn(std::size_t response, const Estimate& reading);

    /// Fits the surrogates, and moves the proposal to their best answer.
    void improve();

    [[nodiscard]] Game proposal() const;
    [[nodiscard]] double predicted(std::size_t response) const {
        return predicted(place_, response);
    }
    [[nodiscard]] bool keeps_ramp(std::size_t lever) const;
    /// By the surrogates. Nothing if no lever can move the aim that way, or no aim would suffer.
    [[nodiscard]] std::optional<Conflict> conflict(std::size_t aim, bool needs_higher) const;

    /// The points of an even grid over the spans whose steps, near the proposal, move no response
    /// by more than the tolerance.
    [[nodiscard]] double grid_points(double tolerance) const;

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
    /// A lever that does not move on the response's night is in the middle of its span.
    [[nodiscard]] UnitPoint places_on(const Places& place, std::size_t response) const;
    [[nodiscard]] bool moves_on(std::size_t lever, int night) const;
    /// Each aim's value.
    [[nodiscard]] std::vector<double> aimed(const Places& place) const;
    [[nodiscard]] std::vector<double> inputs_at(const UnitPoint& places) const;
    [[nodiscard]] double predicted(const Places& place, std::size_t response) const;
    /// For every night of the game. `exact` leaves a continuous operand unrounded.
    [[nodiscard]] std::vector<double> operands(const Places& place, std::size_t lever,
                                               bool exact) const;
    /// How far each night's value steps against the ramp from the night before; 0 for night 1.
    [[nodiscard]] std::vector<double> backsteps(const Places& place, std::size_t lever,
                                                bool exact) const;
    [[nodiscard]] std::vector<double> residuals(const Places& place) const;
    [[nodiscard]] std::vector<std::size_t> smooth_unknowns() const;
    double descend(Places& place) const;
    void round_to_steps();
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
