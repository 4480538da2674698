#include "simcore/formats/layouts/tiled_plan.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/outline.h"
#include "simcore/formats/layouts/tiled_meanings.h"
#include "simcore/formats/layouts/tiled_parts.h"

namespace aislelab {
namespace {

/// Bounds the time that objects take to draw, in tests of an edge against a row. The largest plan
/// with a rectangle on every square takes a tenth of it.
constexpr std::int64_t most_drawing_work = 20'000'000;

/// A tile or object, with all that is needed to draw it.
struct TiledBrush {
    TiledMeaning meaning;
    LabelChain labels;
    int line = 0;
    /// For a post.
    std::string name = {};
    std::optional<PartKind> part = {};
    /// For one of the plan's layers.
    std::optional<char> mark = {};

    [[nodiscard]] char letter() const { return meaning.letter.value_or(Legend::ignored); }
    [[nodiscard]] std::optional<PlanLayer> layer() const {
        return part ? layer_of_part(*part) : std::nullopt;
    }
    /// Whether an object covers squares, and is not a point or a path.
    [[nodiscard]] bool fills() const {
        return part ? layer() || part == PartKind::door : !is_marker_letter(letter());
    }
};

class TiledPainter {
public:
    TiledPainter(const TiledMap& map, Legend& legend)
        : map_(&map),
          legend_(&legend),
          fixtures_(static_cast<std::size_t>(map.width) * map.height, Legend::ignored),
          markers_(fixtures_),
          parts_(map.width, map.height) {}

    Layout paint() {
        for (const TiledLayer& layer : map_->layers) {
            const TiledMeaning fallback = layer_meaning(layer, *legend_);
            paint_tiles(layer, fallback);
            for (const TiledObject& object : layer.objects) {
                paint_object(object, layer, fallback);
            }
        }
        // Names come first: the user may well map the fault away.
        if (!fault_.empty() && legend_->unmapped().empty()) {
            throw InputError(fault_);
        }
        for (std::size_t square = 0; square < fixtures_.size(); ++square) {
            if (markers_[square] != Legend::ignored) {
                fixtures_[square] = markers_[square];
            }
        }
        if (fixtures_.find(Legend::ignored) != std::string::npos) {
            std::ranges::replace(fixtures_, Legend::ignored,
                                 located(map_->file, [&] { return legend_->floor(); }));
        }
        Layout layout{{}, map_->width, map_->height, std::move(fixtures_)};
        if (legend_->unmapped().empty()) {
            parts_.finish(layout, map_->file);
        }
        return layout;
    }

private:
    /// A layer's name with no value is as likely to be artwork, so the user is asked about it.
    TiledBrush brush_for(const TiledMeaning& meaning, LabelChain labels, int line) {
        TiledBrush brush{meaning, std::move(labels), line};
        brush.part = part_of_letter(brush.letter());
        if (const std::optional<PlanLayer> layer = brush.layer()) {
            attempt(line, [&] {
                brush.mark = TiledParts::mark_of(*layer, brush.labels);
                if (!brush.mark && (meaning.name.empty() || legend_->mapped(meaning.name))) {
                    throw InputError(
                        fmt::format("a tile or object of the layer {} needs a property named value",
                                    plan_layer_names[static_cast<std::size_t>(*layer)]));
                }
                brush.meaning.letter = brush.mark ? meaning.letter : std::nullopt;
            });
        }
        return brush;
    }

    void paint_tiles(const TiledLayer& layer, const TiledMeaning& fallback) {
        const Vec2 shift{std::round(layer.offset.x / map_->cell_size.x) - map_->origin.column,
                         std::round(layer.offset.y / map_->cell_size.y) - map_->origin.row};
        Gid last = 0;
        TiledBrush brush;
        layer.for_each_tile([&](Coord at, Gid gid) {
            if (gid != std::exchange(last, gid)) {
                const TileRef tile = find_tile(map_->tilesets, gid);
                const TiledMeaning own = tile_meaning(tile, *legend_);
                brush = brush_for(own.is_stated() ? own : fallback,
                                  {{&tile.labels(), &layer.labels}}, layer.line);
            }
            if (draws(brush)) {
                put(std::array{Vec2{at.column + 0.5, at.row + 0.5} + shift}, brush);
            }
        });
    }

    void paint_object(const TiledObject& object, const TiledLayer& layer,
                      const TiledMeaning& fallback) {
        const TiledLabels& labels = object.labels;
        TiledMeaning own = object_meaning(object, *legend_);
        // On a layer of places, a name is the thing's own.
        if (!own.letter && own.name.data() == labels.name.data() &&
            part_of_letter(fallback.letter.value_or(Legend::ignored)) >= PartKind::post) {
            own = {};
        }
        const TiledLabels& of_tile = object.tile.value_or(TileRef()).labels();
        TiledBrush brush = brush_for(own.is_stated() ? own : fallback,
                                     {{&labels, &of_tile, &layer.labels}}, object.line);
        brush.name = own.name.data() == labels.name.data() ? "" : labels.name;
        if (!draws(brush)) {
            return;
        }
        const Outline outline(object, layer, *map_);
        charge(outline.corner_count(), object.line);
        const bool is_path = brush.part ? !brush.fills() && object.points
                                        : brush.letter() == marker::hunter &&
                                              object.shape == TiledObject::Shape::polyline;
        if (is_path) {
            put(outline.corners(), brush);
        } else if (!brush.fills() || !fill(outline, object, brush)) {
            put(std::array{outline.centre()}, brush);
        }
    }

    /// Whether there is anything to draw. What is unmapped is counted.
    bool draws(const TiledBrush& brush) {
        if (!brush.meaning.letter) {
            legend_->add_unmapped(brush.meaning.name, brush.line);
        }
        return brush.letter() != Legend::ignored;
    }

    /// False if it covers the centre of no square.
    bool fill(const Outline& outline, const TiledObject& object, const TiledBrush& brush) {
        if (object.shape == TiledObject::Shape::polyline) {
            add_fault(object.line, "a polyline has no area to fill; draw a rectangle or a polygon");
            return true;
        }
        bool covers_any = false;
        const auto [top, bottom] = outline.rows(map_->height);
        for (int row = top; row < bottom; ++row) {
            charge(outline.corner_count(), object.line);
            for (const auto& [left, right] : outline.runs(row, map_->width)) {
                fill_run({left, row}, right - left, brush);
                covers_any = true;
            }
        }
        return covers_any;
    }

    void fill_run(Coord first, int count, const TiledBrush& brush) {
        const std::size_t square = static_cast<std::size_t>(first.row) * map_->width + first.column;
        if (const std::optional<PlanLayer> layer = brush.layer()) {
            parts_.paint(*layer, square, count, brush.mark.value_or(unpainted));
        } else if (brush.part) {
            for (int i = 0; i < count && fault_.empty(); ++i) {
                add_place(*brush.part, {{first.column + i, first.row}}, brush);
            }
        } else {
            fixtures_.replace(square, count, count, brush.letter());
        }
    }

    /// Draws at the first of the places; the others are the rest of a path.
    void put(std::span<const Vec2> places, const TiledBrush& brush) {
        std::vector<Coord> squares;
        for (const Vec2 place : places) {
            const Vec2 at{std::floor(place.x) + 0.0, std::floor(place.y) + 0.0};  // Never -0.
            if (at.x < 0 || at.y < 0 || at.x >= map_->width || at.y >= map_->height) {
                add_fault(brush.line, "the '{}' at square {},{} is outside the plan of {} x {}",
                          brush.part ? std::string(part_kind_names[brush.letter() - 1])
                                     : std::string{brush.letter()},
                          at.x, at.y, map_->width, map_->height);
                return;
            }
            squares.push_back({static_cast<int>(at.x), static_cast<int>(at.y)});
        }
        if (brush.fills()) {
            fill_run(squares.front(), 1, brush);
        } else if (brush.part) {
            add_place(*brush.part, squares, brush);
        } else {
            put_marker(squares, brush);
        }
    }

    void put_marker(const std::vector<Coord>& squares, const TiledBrush& brush) {
        const Coord at = squares.front();
        const char letter = brush.letter();
        const char old = std::exchange(markers_[at.row * map_->width + at.column], letter);
        if (old != Legend::ignored && old != letter) {
            add_fault(brush.line, "square {},{} has two markers, '{}' and '{}'", at.column, at.row,
                      old, letter);
        }
        if (letter == marker::hunter && (squares.size() > 1 || brush.labels.describes_post())) {
            add_place(PartKind::post, squares, brush);
        }
    }

    void add_place(PartKind kind, const std::vector<Coord>& squares, const TiledBrush& brush) {
        attempt(brush.line,
                [&] { parts_.add_place(kind, squares, brush.name, brush.labels, brush.line); });
    }

    /// Keeps an error as the fault, and does nothing once there is one.
    template <typename Work>
    void attempt(int line, const Work& work) {
        try {
            if (fault_.empty()) {
                work();
            }
        } catch (const InputError& error) {
            add_fault(line, "{}", error.what());
        }
    }

    void charge(std::size_t work, int line) {
        work_ += static_cast<std::int64_t>(work);
        if (work_ > most_drawing_work) {
            throw InputError(
                fmt::format("{}:{}: the objects are past the limit of {} corners times rows",
                            map_->file, line, grouped_text(most_drawing_work)));
        }
    }

    /// Only the first is kept.
    template <typename... Values>
    void add_fault(int line, fmt::format_string<const Values&...> cause, const Values&... values) {
        if (fault_.empty()) {
            fault_ = fmt::format("{}:{}: {}", map_->file, line, fmt::format(cause, values...));
        }
    }

    const TiledMap* map_;
    Legend* legend_;
    // Apart, because markers lie over fixtures in whatever order the layers come.
    std::string fixtures_;
    std::string markers_;
    TiledParts parts_;
    std::int64_t work_ = 0;
    std::string fault_;
};

}  // namespace

Layout plan_of(const TiledMap& map, Legend& legend) {
    if (map.width == 0) {
        throw InputError(
            fmt::format("{}: the plan is empty: an infinite map takes its size from its tiles, and "
                        "this one has none",
                        map.file));
    }
    legend.accept_parts();
    return TiledPainter(map, legend).paint();
}

}  // namespace aislelab
