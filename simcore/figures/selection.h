#pragma once

#include <map>
#include <tuple>

#include "simcore/figures/chart_request.h"
#include "simcore/results/queries.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {

/// One measure over a sweep, for looking up by cell.
class MeasureValues {
public:
    MeasureValues(const Database& database, std::int64_t sweep_id, const Measure& measure);

    /// Null where no bot has played, or no run had anything to add.
    [[nodiscard]] const CellValue* find(const Cell& cell) const;

    /// Appends the cell's value, if it has one.
    void plot(const Cell& cell, double x, Series& series) const;

    /// The game's audience: its personas' values, weighted. Nothing unless it has several and all
    /// have played.
    [[nodiscard]] std::optional<PlotPoint> audience_mix(const Game& game, std::int64_t point,
                                                        int night) const;

private:
    std::map<std::tuple<std::int64_t, int, std::string>, CellValue> values_;
};

/// For a chart's footer. Only a game rebuilt from published values has plans that are guesses.
std::string_view bots_caveat(const Game& game);

/// A persona keeps its colour from chart to chart.
int persona_colour(const Game& game, std::string_view persona);

Scale scale_of_nights(const std::vector<int>& nights, const GameWords& words = {});

/// The game's targets for a persona's escape rate; none if it has none.
std::vector<TargetBand> target_bands(const Game& game, const std::vector<int>& nights,
                                     std::string_view persona);

/// The part of a sweep that a chart shows, and the words that say so. It keeps references to the
/// database and the sweep.
class Selection {
public:
    Selection(const Database& database, const StoredSweep& sweep, const ChartRequest& request);

    [[nodiscard]] const Database& database() const { return *database_; }
    [[nodiscard]] const StoredSweep& sweep() const { return *sweep_; }
    [[nodiscard]] std::int64_t sweep_id() const { return sweep_->info.id; }
    [[nodiscard]] const SweepSpec& spec() const { return sweep_->spec; }
    [[nodiscard]] const GameWords& words() const { return spec().game.words; }
    [[nodiscard]] const std::vector<int>& nights() const { return nights_; }
    [[nodiscard]] const std::vector<std::string>& personas() const { return personas_; }

    /// The request was for the audience as one player.
    [[nodiscard]] bool as_audience() const { return as_audience_; }

    /// The plotted axes: x, and then y for a heat map.
    [[nodiscard]] const Axis& plotted(std::size_t which) const {
        return spec().axes[plotted_[which]];
    }

    /// The point where the named axes have these values and all others are held.
    [[nodiscard]] std::int64_t point(const std::map<std::string, double>& values = {}) const;

    [[nodiscard]] MeasureValues values_of(const Measure& measure) const {
        return {*database_, sweep_id(), measure};
    }

    [[nodiscard]] int colour_of(std::string_view persona) const {
        return persona_colour(spec().game, persona);
    }

    /// The operand that leaves the game as it is.
    [[nodiscard]] double current_value(const Axis& axis, int night, std::string_view persona) const;

    /// A figure with its words filled in. `notes` open the subtitle; axes in `explained` are left
    /// out of it.
    [[nodiscard]] Figure start_figure(std::string title, std::vector<std::string> notes,
                                      const std::vector<std::string>& explained = {}) const;

    /// One panel for each persona, holding what `series_for(persona)` gives.
    void add_persona_panels(
        Figure& figure,
        const std::function<std::vector<Series>(const std::string&)>& series_for) const;

    [[nodiscard]] Scale night_scale() const { return scale_of_nights(nights_, words()); }

private:
    [[nodiscard]] std::size_t axis_index(std::string_view key) const;
    void hold(const std::string& text);
    [[nodiscard]] std::string bots_played() const;
    [[nodiscard]] double worst_timeouts(const std::vector<std::string>& explained) const;

    const Database* database_;
    const StoredSweep* sweep_;
    std::vector<int> nights_;
    std::vector<std::string> personas_;
    bool as_audience_;
    std::vector<std::size_t> plotted_;
    /// For each axis, the index of the value at which it is held.
    std::vector<std::size_t> held_;
};

/// "Chase speed (m/s)", "Change in chase range (m)".
std::string axis_label(const Game& game, const Axis& axis);

/// A target is met or missed only where a rate's limits leave no doubt.
enum class TargetVerdict : std::uint8_t { met, missed, open };

TargetVerdict verdict_on_target(const Estimate& rate, Interval target);
/// "met", "missed" or "too close to call".
std::string_view words_for(TargetVerdict verdict);

/// The full 0 to 100% for an escape rate, and otherwise a scale that fits the figure's data.
Scale scale_for_measure(const Measure& measure, const Figure& figure);

}  // namespace aislelab
