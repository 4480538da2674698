#pragma once

#include "simcore/figures/selection.h"

// The charts. build_figure() chooses among them.
namespace aislelab {

/// A measure against the plotted parameter, with a mark at the game's value.
Figure parameter_figure(const Selection& selection, const Measure& measure,
                        bool lines_are_personas);

/// A measure over two plotted parameters. A share gets a contour: at `contour`, or else at the
/// middle of each panel's target.
Figure heat_figure(const Selection& selection, const Measure& measure,
                   std::optional<double> contour);

/// A measure on each night: with nights escaped, the difficulty curve.
Figure night_figure(const Selection& selection, const Measure& measure);

/// Nights lost, stacked by cause.
Figure causes_figure(const Selection& selection);

/// The course of a night: who has escaped, been caught, or not yet been detected by each time.
Figure course_figure(const Selection& selection, const Measure& measure);

/// Who is still in the campaign after each night, for each number of retries.
Figure funnel_figure(const Selection& selection);

/// The attempts that each night takes, for the bots that reach it.
Figure attempts_figure(const Selection& selection);

/// Whether the sweep has an ability both on and off.
bool restricts_play(const SweepSpec& spec);

/// The points of escape rate lost by the same bots without each ability.
Figure mechanics_figure(const Selection& selection);

/// The shares of runs that are detected, and lost, in each named area and by each hunter.
Figure areas_figure(const Selection& selection);
Figure hunters_figure(const Selection& selection);
bool has_named_areas(const SweepSpec& spec);

/// The ground that a full bar of sprint gains or loses, from the speed formula.
Figure sprint_figure(const Selection& selection);

/// A logistic curve through a series of rates, with `trials[i]` behind point i. Empty when there
/// are too few points to judge it by, or it fits them badly.
std::vector<PlotPoint> fitted_curve(const std::vector<PlotPoint>& points,
                                    const std::vector<double>& trials);

}  // namespace aislelab
