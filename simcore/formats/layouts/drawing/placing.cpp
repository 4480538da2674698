#include "simcore/formats/layouts/drawing/placing.h"

#include <fmt/format.h>

namespace aislelab {
namespace {

std::string_view kind_in_words(char letter) {
    return part_of_letter(letter) ? part_kind_names[letter - 1]
                                  : marker_names[marker::all.find(letter)];
}

}  // namespace

Placing::Placing(const Thing& thing, Drawing& drawing, PlanCanvas& canvas)
    : thing_(&thing),
      drawing_(&drawing),
      canvas_(&canvas),
      properties_(translated(thing.properties, drawing.import().rules)) {
    properties_.erase("fixture");
    properties_.erase("part");
}

Property Placing::take(std::string_view name) {
    const auto found = properties_.find(name);
    return found != properties_.end() ? std::move(properties_.extract(found).mapped()) : Property();
}

std::string Placing::take_name() {
    const std::string set = take("name").text;
    const std::optional<PartKind> part = thing_->meaning.part();
    // For a hunter, the word in its mapping is its archetype.
    const bool word_is_name = part && part != PartKind::post && part != PartKind::camera;
    if (word_is_name && set.empty() && !thing_->meaning.word.empty()) {
        return thing_->meaning.word;
    }
    return set.empty() ? thing_->name : set;
}

Coord Placing::square_for(Vec2 point, Mover mover,
                          const std::function<bool(Coord)>& is_taken) const {
    const Coord at = canvas_->square_for(point, mover, is_taken);
    const SquareFrame& frame = canvas_->frame();
    if (!frame.contains(at)) {
        throw InputError(fmt::format("the '{}' at square {},{} is outside the plan of {} x {}",
                                     kind_in_words(*thing_->meaning.letter), at.column, at.row,
                                     frame.width, frame.height));
    }
    if (length(frame.centre(at) - point) > 1.5 * drawing_->tile.x && at != frame.square_of(point)) {
        drawing_->note(fmt::format("{} is moved to the nearest open square, {},{}", in_words(),
                                   at.column, at.row));
    }
    return at;
}

std::vector<Patch> Placing::patches(Coverage coverage) const {
    std::vector<Patch> found;
    // By the first and last column of a patch: its index.
    std::map<std::pair<int, int>, std::size_t> latest;
    for (const Shape& shape : thing_->shapes) {
        for (const SquareRun& run :
             squares_under(shape, canvas_->frame(), coverage, canvas_->budget())) {
            const auto above = latest.find({run.first, run.end});
            if (above != latest.end() && found[above->second].last.row == run.row - 1) {
                ++found[above->second].last.row;
            } else {
                latest[{run.first, run.end}] = found.size();
                found.push_back({{run.first, run.row}, {run.end - 1, run.row}});
            }
        }
    }
    return found;
}

std::string Placing::in_words() const {
    return fmt::format("the {}{}", kind_in_words(*thing_->meaning.letter),
                       thing_->name.empty() ? "" : " '" + shown_name(thing_->name) + "'");
}

void Placing::list_unread_properties() const {
    for (const auto& [name, property] : properties_) {
        drawing_->leave_out(fmt::format("the {}'s property '{}'",
                                        kind_in_words(*thing_->meaning.letter), shown_name(name)));
    }
}

}  // namespace aislelab
