#include "simcore/formats/layouts/ldtk/ldtk_entities.h"

#include <set>

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

struct LdtkEntity {
    const Element* element;
    const Element* layer;
    Box box;
    Meaning meaning;
};

std::string text_of_field(const Element& field) {
    return std::string(trim(field.text("__value")).substr(0, longest_label));
}

Labels labels_of_entity(const Element& entity) {
    Labels labels{.classes = {entity.label("__identifier")}};
    for (const std::string& tag : split(entity.text("__tags").substr(0, 4096), ',')) {
        labels.classes.push_back(tag);
    }
    for (const Element& field : entity.children) {
        const std::string name = lower_case(field.text("__identifier"));
        if (name == "fixture" || name == "part") {
            (name == "part" ? labels.part : labels.fixture) = text_of_field(field);
        }
    }
    return labels;
}

class EntityDrawer {
public:
    EntityDrawer(const Element& level, Legend& legend, Drawing& drawing) : drawing_(&drawing) {
        for (const Element& layer : level.children) {
            for (const Element& entity : layer.children) {
                if (entity.tag != "entityInstances") {
                    continue;
                }
                const Vec2 size{entity.number("width"), entity.number("height")};
                const Vec2 pivot = ldtk_pair(entity, "__pivot");
                const Vec2 low = LdtkGrid(layer).offset + ldtk_pair(entity, "px") -
                                 Vec2{pivot.x * size.x, pivot.y * size.y};
                by_id_[entity.label("iid")] = entities_.size();
                entities_.push_back({&entity,
                                     &layer,
                                     {low, low + size},
                                     meaning_of(entity, layer.label("__identifier"), legend)});
            }
        }
        by_id_.erase("");
    }

    void draw() {
        std::vector<Thing> things;
        things.reserve(entities_.size());
        for (const LdtkEntity& entity : entities_) {
            things.push_back(thing_of(entity));
        }
        for (std::size_t i = 0; i < things.size(); ++i) {
            if (!waypoints_.contains(i)) {
                drawing_->add(entities_[i].meaning, things[i]);
            }
        }
    }

private:
    /// An entity always has a kind, so its layer counts only if the user has mapped that.
    static Meaning meaning_of(const Element& entity, const std::string& layer, Legend& legend) {
        Meaning own = legend.meaning(labels_of_entity(entity), {layer});
        const Meaning of_layer = legend.meaning_in_map(layer, {}, NameMap::Patterns::anywhere);
        if (of_layer.letter && (!own.letter || own.from == Meaning::From::catch_all)) {
            return {of_layer.letter, own.label, of_layer.word, of_layer.from};
        }
        return own;
    }

    /// An entity stands on its pivot, which may be on the edge of its box or far from the middle.
    static Vec2 standing_point(const LdtkEntity& entity) {
        const Box& box = entity.box;
        const Vec2 pivot = ldtk_pair(*entity.element, "__pivot");
        const double side = LdtkGrid(*entity.layer).side;
        const bool stands = pivot.y == 1 && box.size().y > side;
        return {box.centre().x, stands ? box.high.y - side / 2 : box.centre().y};
    }

    void add_reference(const LdtkEntity& entity, const std::string& id, Property& property) {
        const auto found = by_id_.find(id);
        if (found == by_id_.end()) {
            property.text = "an entity of another level";
            return;
        }
        const LdtkEntity& target = entities_[found->second];
        property.target = id;
        property.text = target.element->label("__identifier");
        const bool walks =
            entity.meaning.letter == marker::hunter || entity.meaning.part() == PartKind::post;
        if (walks && (target.meaning.letter.value_or(Legend::ignored) == Legend::ignored ||
                      target.meaning.part() == PartKind::route)) {
            property.path.push_back(standing_point(target));
            waypoints_.insert(found->second);
        }
    }

    void add_field(const LdtkEntity& entity, const Element& field, Properties& properties) {
        const std::string name = lower_case(field.label("__identifier"));
        Property property{text_of_field(field)};
        for (const Element& value : field.children) {
            if (value.tag == "__value" && value.has("cx")) {
                property.path.push_back(LdtkGrid(*entity.layer)
                                            .cell({value.number("cx"), value.number("cy")})
                                            .centre());
            } else if (value.tag == "__value" && value.has("entityIid")) {
                // One key may open several doors.
                if (!property.target.empty() && property.path.empty()) {
                    properties[fmt::format("{}[{}]", name, properties.size())] = property;
                }
                add_reference(entity, value.label("entityIid"), property);
            }
        }
        if (!property.text.empty() || !property.path.empty()) {
            properties[name] = std::move(property);
        }
    }

    Thing thing_of(const LdtkEntity& entity) {
        const Element& element = *entity.element;
        Thing thing{element.place(),      element.line,           {},
                    element.label("iid"), standing_point(entity), {Shape::rectangle(entity.box)}};
        for (const Element& field : element.children) {
            if (field.tag == "fieldInstances") {
                add_field(entity, field, thing.properties);
            }
        }
        const std::optional<PartKind> part = entity.meaning.part();
        if (part == PartKind::door) {
            thing.properties.emplace("shut", Property{"true"});
        } else if (part == PartKind::searchlight || part == PartKind::route) {
            thing.path = {thing.at};
            std::erase_if(thing.properties, [&](const auto& entry) {
                thing.path.insert(thing.path.end(), entry.second.path.begin(),
                                  entry.second.path.end());
                return !entry.second.path.empty();
            });
        }
        return thing;
    }

    Drawing* drawing_;
    std::vector<LdtkEntity> entities_;
    std::map<std::string, std::size_t> by_id_;
    /// Entities that a hunter has taken as the stops of its route.
    std::set<std::size_t> waypoints_;
};

}  // namespace

LdtkGrid::LdtkGrid(const Element& layer)
    : side(static_cast<double>(layer.whole("__gridSize", 1, furthest_in_map))),
      offset{layer.number("__pxTotalOffsetX"), layer.number("__pxTotalOffsetY")} {}

void draw_ldtk_entities(const Element& level, Legend& legend, Drawing& drawing) {
    EntityDrawer(level, legend, drawing).draw();
}

}  // namespace aislelab
