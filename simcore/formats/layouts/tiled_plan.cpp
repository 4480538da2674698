#include "simcore/formats/layouts/tiled_plan.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/outline.h"

namespace aislelab {
namespace {

/// Bounds the time that objects take to draw, in tests of an edge against a row. The largest plan
/// with a rectangle on every square takes a tenth of it.
constexpr std::int64_t most_drawing_work = 20'000'000;

/// What a tile or object stands for, or else the name to ask the user about.
struct Meaning {
    std::optional<char> letter;
    std::string_view name;

    [[nodiscard]] bool is_stated() const { return letter || !name.empty(); }
};

class TiledPainter {
public:
    TiledPainter(const TiledMap& map, Legend& legend)
        : map_(&map),
          legend_(&legend),
          fixtures_(static_cast<std::size_t>(map.width) * map.height, Legend::ignored),
          markers_(fixtures_) {}

    Layout paint() {
        for (const TiledLayer& layer : map_->layers) {
            const Meaning fallback = layer_meaning(layer);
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
        return {{}, map_->width, map_->height, std::move(fixtures_)};
    }

private:
    /// A `fixture` property has the last word. Of a class and a name, the user's map may pick
    /// either; otherwise the class comes first.
    Meaning meaning_of(std::string_view fixture, std::string_view class_name,
                       std::string_view name) {
        if (!fixture.empty()) {
            return {legend_->spelt(fixture), fixture};
        }
        for (const auto lookup : {&Legend::mapped, &Legend::named}) {
            const std::optional<char> by_class = (legend_->*lookup)(class_name);
            const std::optional<char> by_name = (legend_->*lookup)(name);
            if (by_class || by_name) {
                return {by_class ? by_class : by_name, {}};
            }
        }
        return {std::nullopt, class_name.empty() ? name : class_name};
    }

    Meaning layer_meaning(const TiledLayer& layer) {
        const TiledLabels& labels = layer.labels;
        const Meaning meaning = meaning_of(labels.fixture, labels.class_name, labels.name);
        return meaning.is_stated() ? meaning : meaning_of({}, {}, "unnamed layer");
    }

    /// The user's map may single out a tile as TILESET:ID.
    std::optional<char> singled_out(const TileRef& tile) {
        return tile.tileset && legend_->has_map()
                   ? legend_->mapped(fmt::format("{}:{}", tile.tileset->name, tile.id))
                   : std::nullopt;
    }

    Meaning tile_meaning(const TileRef& tile) {
        if (const std::optional<char> letter = singled_out(tile)) {
            return {letter, {}};
        }
        return meaning_of(tile.labels().fixture, tile.labels().class_name, {});
    }

    Meaning object_meaning(const TiledObject& object) {
        const TiledLabels& own = object.labels;
        const Meaning meaning = meaning_of(own.fixture, own.class_name, own.name);
        if (meaning.letter || !object.tile || !own.fixture.empty() || !own.class_name.empty()) {
            return meaning;
        }
        const Meaning inherited = tile_meaning(*object.tile);
        return inherited.is_stated() ? inherited : meaning;
    }

    void paint_tiles(const TiledLayer& layer, const Meaning& fallback) {
        const Vec2 shift{std::round(layer.offset.x / map_->cell_size.x) - map_->origin.column,
                         std::round(layer.offset.y / map_->cell_size.y) - map_->origin.row};
        Gid last = 0;
        Meaning meaning;
        layer.for_each_tile([&](Coord at, Gid gid) {
            if (gid != std::exchange(last, gid)) {
                const Meaning own = tile_meaning(find_tile(map_->tilesets, gid));
                meaning = own.is_stated() ? own : fallback;
            }
            if (draws(meaning, layer.line)) {
                put(Vec2{at.column + 0.5, at.row + 0.5} + shift, *meaning.letter, layer.line);
            }
        });
    }

    void paint_object(const TiledObject& object, const TiledLayer& layer, const Meaning& fallback) {
        const Meaning own = object_meaning(object);
        const Meaning& meaning = own.is_stated() ? own : fallback;
        if (!draws(meaning, object.line)) {
            return;
        }
        const Outline outline(object, layer, *map_);
        charge(outline.corner_count(), object.line);
        if (is_marker_letter(*meaning.letter) || !fill(outline, object, *meaning.letter)) {
            put(outline.centre(), *meaning.letter, object.line);
        }
    }

    /// Whether there is anything to draw. What is unmapped is counted.
    bool draws(const Meaning& meaning, int line) {
        if (!meaning.letter) {
            legend_->add_unmapped(meaning.name, line);
        }
        return meaning.letter.value_or(Legend::ignored) != Legend::ignored;
    }

    /// False if it covers the centre of no square.
    bool fill(const Outline& outline, const TiledObject& object, char letter) {
        if (object.shape == TiledObject::Shape::polyline) {
            add_fault(object.line, "a polyline has no area to fill; draw a rectangle or a polygon");
            return true;
        }
        bool covers_any = false;
        const auto [top, bottom] = outline.rows(map_->height);
        for (int row = top; row < bottom; ++row) {
            charge(outline.corner_count(), object.line);
            for (const auto& [left, right] : outline.runs(row, map_->width)) {
                std::fill_n(fixtures_.begin() + row * map_->width + left, right - left, letter);
                covers_any = true;
            }
        }
        return covers_any;
    }

    void put(Vec2 place, char letter, int line) {
        const Vec2 at{std::floor(place.x) + 0.0, std::floor(place.y) + 0.0};  // Never -0.
        if (at.x < 0 || at.y < 0 || at.x >= map_->width || at.y >= map_->height) {
            add_fault(line, "the '{}' at square {},{} is outside the plan of {} x {}", letter, at.x,
                      at.y, map_->width, map_->height);
            return;
        }
        const auto square = static_cast<std::size_t>(at.y * map_->width + at.x);
        if (!is_marker_letter(letter)) {
            fixtures_[square] = letter;
            return;
        }
        if (markers_[square] != Legend::ignored && markers_[square] != letter) {
            add_fault(line, "square {},{} has two markers, '{}' and '{}'", at.x, at.y,
                      markers_[square], letter);
        }
        markers_[square] = letter;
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
    return TiledPainter(map, legend).paint();
}

}  // namespace aislelab
