#include "simcore/formats/layouts/drawing/drawing.h"

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// Room for a rectangle on every square of the largest plan, several times over.
constexpr std::int64_t most_corners = 8'000'000;
/// What a marker or place counts for.
constexpr std::size_t corners_in_a_thing = 24;
constexpr double furthest_in_drawing = 1e12;

/// Whether two rectangles side by side make one.
bool continues(const Paint& before, const Paint& paint) {
    const Box& a = before.box;
    const Box& b = paint.box;
    return before.letter == paint.letter && before.mark == paint.mark &&
           before.is_collision == paint.is_collision && before.source == paint.source &&
           ((a.high.x == b.low.x && a.low.y == b.low.y && a.high.y == b.high.y) ||
            (a.high.y == b.low.y && a.low.x == b.low.x && a.high.x == b.high.x)) &&
           before.shape.is_upright_rectangle() && paint.shape.is_upright_rectangle();
}

/// Lists are joined by semicolons, so none is left in an entry.
std::vector<std::string> tally_in_words(const NameTally& tally, bool with_counts) {
    std::vector<std::string> words;
    for (const Unmapped& entry : tally.names()) {
        words.push_back(replace_all(entry.name, ";", ",") +
                        (with_counts && entry.count > 1
                             ? fmt::format(" ({})", grouped_text(entry.count))
                             : ""));
    }
    return words;
}

}  // namespace

bool is_obstacle(const Fixture& fixture) {
    return !fixture.player_crosses || !fixture.hunter_crosses || fixture.blocks_sight;
}

void Drawing::add(const Meaning& meaning, const Thing& thing) {
    const std::optional<PartKind> part = meaning.part();
    if (!meaning.letter) {
        import_->legend.add_unmapped(meaning.label, thing.line);
    } else if (meaning.letter == Legend::ignored) {
        if (meaning.from == Meaning::From::catch_all) {
            leave_out(fmt::format("'{}', by *=ignore", shown_name(meaning.label)));
        }
    } else if (const std::optional<PlanLayer> layer = part ? layer_of_part(*part) : std::nullopt) {
        add_marks(*layer, meaning, thing);
    } else if (part || is_marker_letter(*meaning.letter)) {
        grow(corners_in_a_thing + thing.path.size());
        check_in_reach({thing.at});
        check_in_reach(thing.path);
        for (const Shape& shape : thing.shapes) {
            grow(shape.corners.size());
            check_in_reach(shape.corners);
        }
        for (const auto& [name, property] : thing.properties) {
            grow(corners_in_a_thing + property.path.size());
            check_in_reach(property.path);
        }
        things_.push_back(thing);
        things_.back().meaning = meaning;
    } else {
        for (const Shape& shape : thing.shapes) {
            add_paint({shape, {}, *meaning.letter});
        }
    }
}

void Drawing::add_marks(PlanLayer layer, const Meaning& meaning, const Thing& thing) {
    const std::string_view name = plan_layer_names[static_cast<std::size_t>(layer)];
    const Properties properties =
        located(thing.origin, [&] { return translated(thing.properties, import_->rules); });
    const auto own = properties.find("value");
    std::string value = own != properties.end() ? own->second.text : meaning.word;
    value = layer == PlanLayer::forbidden ? "x" : value;
    if (value.size() == 1 && is_mark_of(layer, value[0])) {
        for (const Shape& shape : thing.shapes) {
            add_paint({shape, {}, *meaning.letter, value[0]});
        }
    } else if (value.empty() && !meaning.is_mapped()) {
        // A layer's name with no value is as likely to be artwork, so the user is asked about it.
        import_->legend.add_unmapped(meaning.label, thing.line);
    } else if (fault_.empty()) {
        fault_ = value.empty()
                     ? fmt::format(
                           "{0}: a tile or object of the layer {1} needs a property named "
                           "value, or a mapping such as {1}:2",
                           thing.origin, name)
                     : fmt::format(
                           "{}: '{}' is not a value of the layer {}; give {}", thing.origin,
                           shown_name(value), name,
                           std::array{
                               "0 to 9",
                               "one letter or digit"}[static_cast<int>(layer == PlanLayer::areas)]);
    }
}

Meaning Drawing::collision_meaning(const Scopes& scopes, const std::vector<std::string>& kinds) {
    std::vector<std::string> names = kinds;
    names.emplace_back("collision");
    Meaning first;
    for (const std::string& name : names) {
        Meaning meaning =
            import_->legend.meaning_in_map(name, scopes, NameMap::Patterns::of_layers);
        first = first.letter ? first : std::move(meaning);
    }
    if (!first.letter) {
        return {located(import_->path.string(), [&] { return legend().wall(); }), "collision"};
    }
    if (first.letter == Legend::ignored && first.label == "collision" && !kinds.empty()) {
        first = {Legend::ignored, kinds.front(), {}, Meaning::From::catch_all};
    }
    return first;
}

void Drawing::add_collision(const Meaning& meaning, Shape shape) {
    if (!meaning.is_mapped() && meaning.label == "collision") {
        note("collision shapes are walls, unless --map collision=FIXTURE says otherwise");
    }
    if (legend().fixture(*meaning.letter) != nullptr) {
        add_paint({std::move(shape), {}, *meaning.letter, unpainted, true});
    } else if (meaning.label == "collision" || meaning.from == Meaning::From::catch_all) {
        leave_out(fmt::format("shapes of '{}'", shown_name(meaning.label)));
    }
}

void Drawing::add_paint(Paint paint) {
    if (paint.shape.corners.empty()) {
        return;
    }
    check_in_reach(paint.shape.corners);
    paint.box = paint.shape.box();
    paint.source = sources_.size() - 1;
    if (!paints_.empty() && continues(paints_.back(), paint)) {
        paints_.back().box = paints_.back().box.with(paint.box);
        paints_.back().shape = Shape::rectangle(paints_.back().box);
    } else {
        grow(paint.shape.corners.size() + 4);
        paints_.push_back(std::move(paint));
    }
}

void Drawing::grow(std::size_t corners) {
    corners_ += corners;
    if (corners_ > most_corners) {
        throw InputError(fmt::format("{}: the shapes and places are past the limit of {} corners",
                                     import_->path.string(), grouped_text(most_corners)));
    }
}

void Drawing::check_in_reach(const std::vector<Vec2>& points) const {
    const auto is_near = [](Vec2 point) {
        return std::abs(point.x) < furthest_in_drawing && std::abs(point.y) < furthest_in_drawing;
    };
    if (!std::ranges::all_of(points, is_near)) {
        throw InputError(fmt::format("{}: a position or scale is too large to be part of a level",
                                     import_->path.string()));
    }
}

bool Drawing::stops_player(const Paint& paint) const {
    const Fixture* fixture = legend().fixture(paint.letter);
    return fixture != nullptr && !fixture->player_crosses;
}

void Drawing::write_remarks(ImportRecord& record) const {
    record.left_out = tally_in_words(left_out_, true);
    record.notes = tally_in_words(notes_, false);
}

}  // namespace aislelab
