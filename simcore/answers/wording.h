#pragma once

#include "simcore/answers/answer.h"
#include "simcore/answers/outcomes.h"
#include "simcore/figures/figure.h"
#include "simcore/tuning/phrasing.h"
#include "simcore/tuning/sweep_spec.h"

// The words and charts that the methods share.
namespace aislelab {

/// "42.5%".
std::string percent_text(double share);

/// A difference of two shares: "-3.2 points (-5.0 to -1.4)".
std::string points_text(const Estimate& difference);

/// "a, b and c", or past the most, "a, b and 4 more".
std::string listed_text(std::vector<std::string> parts, std::size_t most = 4);

/// "night 3", "nights 1-3,6".
std::string nights_phrase(const std::vector<int>& nights, const GameWords& words = {});

/// "Why night 3 differs from night 2".
inline std::string why_title(const GameWords& words, int from, int to) {
    return phrase(words, "Why {level} {} differs from {level} {}", to, from);
}

/// A value as a sentence names it: "chase speed", "sight range of sniper".
std::string plain_name(const Game& game, std::string_view key);

/// "4.5 m/s", "on".
std::string value_text(const Setting& setting, int night);

/// A figure of shares with its words filled in. `sample` says how many bots played.
Figure answer_figure(std::string title, std::string subtitle, const SweepSpec& spec,
                     const std::string& sample);

/// If over 5% of some night's and persona's attempts timed out, says so after the answer's first
/// sentence and on its chart. Returns the largest such share, over all the points.
double note_timeouts(Answer& answer, const Outcomes& outcomes);

/// Appends a column that holds one value on every row.
void add_column(AnswerTable& table, std::string name, const Field& value);

/// One line of a chart of intervals.
struct IntervalRow {
    std::string label;
    /// Each is an index into the figure's series, and that series' estimate on this row.
    std::vector<std::pair<std::size_t, Estimate>> marks;
};

/// A chart has room for this many.
inline constexpr std::size_t most_interval_rows = 18;

/// Draws the first rows from the top down, with dashed lines at `guides`. Series that no row uses
/// are left out.
void plot_intervals(Figure& figure, std::vector<IntervalRow> rows, std::vector<Series> series,
                    std::string scale_label, const std::vector<double>& guides);

/// Draws rates against the night.
void plot_by_night(Figure& figure, const SweepSpec& spec, std::vector<Series> series);

/// Indices into the palette of hues.
namespace hues {
inline constexpr int amber = 0;
inline constexpr int blue = 1;
inline constexpr int green = 2;
inline constexpr int red = 3;
inline constexpr int grey = 6;
}  // namespace hues

}  // namespace aislelab
