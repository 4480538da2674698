#pragma once

#include "simcore/formats/layouts/drawing/properties.h"
#include "simcore/formats/layouts/plan_import.h"

// A level as shapes with meanings, before there are any squares. Tiled, Godot and LDtk each make
// one, and drawn_plan() turns it into a plan.
namespace aislelab {

/// A tile, object, entity or node.
struct Thing {
    /// "FILE:LINE", and the line alone.
    std::string origin = {};
    int line = 0;
    /// Its own name, apart from the label that gave it its meaning.
    std::string name = {};
    /// What references call it.
    std::string id = {};
    /// Where it stands.
    Vec2 at = {};
    std::vector<Shape> shapes = {};
    /// If it is drawn as a polyline or polygon: the corners.
    std::vector<Vec2> path = {};
    RouteOrder order = RouteOrder::loop;
    Properties properties = {};
    /// Set by the drawing.
    Meaning meaning = {};
};

/// A shape that is filled with a fixture, or with a mark on one of the plan's layers.
struct Paint {
    Shape shape;
    Box box;
    char letter = '\0';
    char mark = unpainted;
    /// It changes only squares that the player could otherwise cross, whatever lies over it.
    bool is_collision = false;
    /// Its place in Drawing::sources().
    std::size_t source = 0;
};

/// Whether the fixture stops anyone, or their sight.
bool is_obstacle(const Fixture& fixture);

class Drawing {
public:
    /// Keeps a reference to the import.
    explicit Drawing(PlanImport& import) : import_(&import) {}

    /// In the level's units: the size of a tile, and the level's bounds, which are whole tiles.
    Vec2 tile;
    Box bounds;
    /// The level has no size of its own, so the plan is cut down to what bears on play.
    bool crops = false;
    /// What the file says of its tiles: that this many lie along one `world.square_size`.
    int subdivision = 1;

    /// Draws a fixture or mark over what is there, or adds a marker or place, or counts a name as
    /// unmapped.
    void add(const Meaning& meaning, const Thing& thing);

    /// What the mapping makes of collision shapes on this layer. `kinds` are more exact names for
    /// them, such as `collision:5`, the most telling first.
    Meaning collision_meaning(const Scopes& scopes, const std::vector<std::string>& kinds = {});
    /// A meaning that is no fixture draws nothing.
    void add_collision(const Meaning& meaning, Shape shape);

    /// What the user could map the shapes by that are added from now on.
    void set_source(std::string name) { sources_.push_back(std::move(name)); }
    /// The first is empty.
    [[nodiscard]] const std::vector<std::string>& sources() const { return sources_; }

    /// Things of one description are counted.
    void leave_out(std::string_view what) { left_out_.add(what); }
    void note(std::string_view text) { notes_.add(text); }
    /// Counts what takes memory. Throws InputError past the limit.
    void grow(std::size_t corners);

    [[nodiscard]] const PlanImport& import() const { return *import_; }
    SourceFacts& facts() { return import_->facts; }
    [[nodiscard]] const Legend& legend() const { return import_->legend; }
    [[nodiscard]] const std::vector<Paint>& paints() const { return paints_; }
    [[nodiscard]] const std::vector<Thing>& things() const { return things_; }
    /// Whether the paint is of a fixture that the player cannot cross.
    [[nodiscard]] bool stops_player(const Paint& paint) const;
    /// The first thing that cannot be drawn, and why; "" if there is none. It waits until every
    /// name has a meaning, as the user may well map it away.
    [[nodiscard]] const std::string& fault() const { return fault_; }
    void write_remarks(ImportRecord& record) const;

private:
    void add_paint(Paint paint);
    void add_marks(PlanLayer layer, const Meaning& meaning, const Thing& thing);
    void check_in_reach(const std::vector<Vec2>& points) const;

    PlanImport* import_;
    std::vector<Paint> paints_;
    std::vector<Thing> things_;
    std::vector<std::string> sources_{""};
    NameTally left_out_;
    NameTally notes_;
    std::string fault_;
    std::size_t corners_ = 0;
};

/// The plan, with `imported` filled in.
Layout drawn_plan(Drawing& drawing);

}  // namespace aislelab
