#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "simcore/stats/intervals.h"

// A chart as plain data, with every number and word decided. Drawing it adds only geometry and
// colour. All text is plain text.
namespace aislelab {

/// The runs behind a value, for going from a chart to a replay.
struct Origin {
    /// 0 for a value with no runs of its own.
    std::int64_t point = 0;
    int night = 0;
    /// Empty for the audience, or on a map for all the personas that it shows.
    std::string persona = {};
    /// Only the catches with this cause, if there is one.
    std::string cause = {};

    friend bool operator==(const Origin&, const Origin&) = default;
};

struct PlotPoint {
    double x = 0;
    Estimate y;
    /// The bots behind it; 0 for a value that is worked out and not measured.
    std::int64_t bots = 0;
    Origin origin = {};

    friend bool operator==(const PlotPoint&, const PlotPoint&) = default;
};

struct Series {
    std::string label;
    /// An index into the figure's palette, or `neutral`.
    int colour = 0;
    /// In order of x.
    std::vector<PlotPoint> points = {};
    /// A smooth curve that takes the place of the lines between the points; often empty.
    std::vector<PlotPoint> fit = {};
    /// It is there for comparison: drawn faint, with no band and no place in the legend.
    bool ghost = false;
    /// Drawn as diamonds with whiskers, and no line. A point's `bots` are then people's attempts.
    bool of_people = false;

    static constexpr int neutral = -1;
    friend bool operator==(const Series&, const Series&) = default;
};

/// A vertical line at the game's current value.
struct Mark {
    double x = 0;
    int colour = Series::neutral;

    friend bool operator==(const Mark&, const Mark&) = default;
};

/// The span that a series should lie in at one x.
struct TargetBand {
    double x = 0;
    double low = 0;
    double high = 0;
    int colour = 0;

    friend bool operator==(const TargetBand&, const TargetBand&) = default;
};

/// A place on a panel, in the units of its scales.
struct Place {
    double x = 0;
    double y = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

struct MapSquare {
    bool blocks_sight = false;
    /// To the player.
    bool closed = false;
    /// A marker's letter, or a space.
    char marker = ' ';
    double count = 0;
    /// For a rate, what it is out of.
    double visits = 0;

    friend bool operator==(const MapSquare&, const MapSquare&) = default;
};

/// One colour of a map that has its own key.
struct MapBand {
    std::string label;
    /// From 0, faint, to 1.
    double strength = 0;

    friend bool operator==(const MapBand&, const MapBand&) = default;
};

/// A square of such a map.
struct MapReading {
    /// Indices into the map's squares and its key.
    int square = 0;
    int band = 0;
    /// Written on the square if there is room, and shown on pointing at it.
    std::string label;
    std::string text;

    friend bool operator==(const MapReading&, const MapReading&) = default;
};

/// A hunter on a map. Places are in squares from the top left corner.
struct MapViewer {
    Place at;
    /// Degrees clockwise from the right.
    double facing = 0;
    /// Of its vision shape.
    std::vector<std::vector<Place>> outlines = {};

    friend bool operator==(const MapViewer&, const MapViewer&) = default;
};

/// Counts on a floor plan, row by row; or readings, with a key in place of the figure's heat scale.
struct FloorMap {
    int width = 0;
    std::vector<MapSquare> squares;
    Origin origin = {};
    std::vector<MapBand> key = {};
    std::vector<MapReading> readings = {};
    /// The key's word for open squares with no reading; empty for a map with no key.
    std::string unread = {};
    std::optional<MapViewer> viewer = {};
    /// Where people were caught, in squares from the top left corner.
    std::vector<Place> people = {};

    friend bool operator==(const FloorMap&, const FloorMap&) = default;
};

struct Panel {
    std::string title;
    /// In a heat map, one for each tick of the y axis.
    std::vector<Series> series = {};
    std::vector<Mark> marks = {};
    FloorMap map = {};
    std::vector<TargetBand> targets = {};
    /// On a heat map: the pieces of the line where the value meets its target, and the game's own
    /// place.
    std::vector<std::pair<Place, Place>> contour = {};
    std::optional<Place> here = {};

    friend bool operator==(const Panel&, const Panel&) = default;
};

struct Tick {
    double at = 0;
    std::string label;

    friend bool operator==(const Tick&, const Tick&) = default;
};

struct Scale {
    std::string label;
    double low = 0;
    double high = 1;
    std::vector<Tick> ticks = {};

    friend bool operator==(const Scale&, const Scale&) = default;
};

enum class FigureKind : std::uint8_t {
    /// Marked points with bands.
    points,
    /// Dense curves with bands and no markers.
    curves,
    stacked_bars,
    heat_map,
    floor_map,
    /// A dot and its interval on each row. A point's x is its row, a tick of the y scale, and its
    /// estimate is read along the x scale.
    intervals,
};

struct Figure {
    FigureKind kind = FigureKind::points;
    std::string title;
    std::string subtitle;
    /// The subtitle in brief, with the sample size: for a small copy of the figure.
    std::string caption;
    /// The plans played, and any values held or changed.
    std::string conditions;
    /// The game, the bots, the seed and the caveat.
    std::string footer;
    /// Shown in place of the data when there are none.
    std::string no_data;
    Scale x;
    Scale y;
    /// The colours of a heat map or a floor map.
    Scale heat;
    /// Values are shares, to be read as percentages.
    bool percent = false;
    /// The colours run along a ramp of this many steps; 0 for unrelated hues.
    int ramp_steps = 0;
    /// Panels in a row; 0 to fit the space.
    int columns = 0;
    std::vector<Panel> panels;

    [[nodiscard]] bool has_data() const;
    /// A measured value as this figure shows it: "42.5%" or "3.17".
    [[nodiscard]] std::string value_text(double value) const;

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// A scale with round ticks that spans at least low to high.
Scale round_scale(std::string label, double low, double high, bool percent);

/// A scale for these x values, with a little room at both ends.
Scale scale_for_values(std::string label, const std::vector<double>& values);

/// A scale from zero that holds all the figure's values and bands.
Scale scale_for_data(std::string label, const Figure& figure);

}  // namespace aislelab
