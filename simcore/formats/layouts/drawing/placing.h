#pragma once

#include "simcore/formats/layouts/drawing/canvas.h"

namespace aislelab {

/// One thing on its way into the plan. Properties are taken out as they are read, so that the rest
/// can be listed as left out.
class Placing {
public:
    /// Keeps references to all three.
    Placing(const Thing& thing, Drawing& drawing, PlanCanvas& canvas);

    [[nodiscard]] const Thing& thing() const { return *thing_; }
    [[nodiscard]] Drawing& drawing() const { return *drawing_; }
    [[nodiscard]] PlanCanvas& canvas() const { return *canvas_; }
    [[nodiscard]] PlanParts& parts() const { return canvas_->plan().parts; }
    [[nodiscard]] const Properties& properties() const { return properties_; }

    /// Empty if it has no such property.
    Property take(std::string_view name);

    /// Its own name, or the one that a property or its mapping gives; it may be empty.
    std::string take_name();

    /// Throws InputError for a point outside the plan.
    [[nodiscard]] Coord square_for(Vec2 point, Mover mover,
                                   const std::function<bool(Coord)>& is_taken = {}) const;

    /// The squares that its shapes cover, as few rectangles.
    [[nodiscard]] std::vector<Patch> patches(Coverage coverage) const;

    /// "the hunter 'Ann'".
    [[nodiscard]] std::string in_words() const;

    void list_unread_properties() const;

private:
    const Thing* thing_;
    Drawing* drawing_;
    PlanCanvas* canvas_;
    Properties properties_;
};

/// `name`, or else the first of NAME_2, NAME_3 and so on that none of the places has.
template <typename Place>
std::string unused_name(const std::vector<Place>& places, const std::string& name) {
    std::string tried = name;
    for (int number = 2; !name.empty() && std::ranges::count(places, tried, &Place::name) > 0;
         ++number) {
        tried = name + "_" + std::to_string(number);
    }
    return tried;
}

/// Adds a hunter or camera. `route` is one that was drawn apart from it, or null.
void place_hunter(Placing& placing, const Thing* route);

}  // namespace aislelab
