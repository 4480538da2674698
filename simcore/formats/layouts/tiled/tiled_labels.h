#pragma once

#include <set>

#include "simcore/formats/layouts/drawing/properties.h"
#include "simcore/formats/layouts/element.h"
#include "simcore/formats/layouts/legend.h"
#include "simcore/formats/layouts/linked_files.h"

namespace aislelab {

/// What the designer wrote on a tile, object or layer. Any part may be empty.
struct TiledLabels {
    std::string class_name = {};
    std::string name = {};
    /// Its own, then its template's. Many objects share a template's.
    std::vector<std::shared_ptr<const Properties>> properties = {};
    /// Those of its class, from the project.
    std::shared_ptr<const Properties> defaults = {};

    /// "" if it has none of this name.
    [[nodiscard]] std::string property(std::string_view wanted) const;
    [[nodiscard]] Labels for_legend() const;
    void override_with(TiledLabels own);
};

/// Reads labels, with the classes and enums of the nearest `.tiled-project` in or above the map's
/// folder. The members of a property whose type is a class become OUTER.INNER.
class TiledLabelReader {
public:
    /// Keeps a reference to the files.
    TiledLabelReader(Path map, LinkedFiles& files) : map_(std::move(map)), files_(&files) {}

    TiledLabels read(const Element& owner, const std::string& class_name);

    [[nodiscard]] std::vector<std::string> left_out() const {
        return {left_out_.begin(), left_out_.end()};
    }

private:
    /// Null if the project has no such class or enum.
    const Element* custom_type(const std::string& name);
    std::shared_ptr<const Properties> defaults_of(const std::string& class_name, int depth);
    void add_properties(const Element& owner, const std::string& prefix, int depth,
                        Properties& into);
    std::string value_of(const Element& property, const std::string& type_name);

    Path map_;
    LinkedFiles* files_;
    /// Read when it is first needed.
    std::optional<std::map<std::string, Element>> types_;
    std::map<std::string, std::shared_ptr<const Properties>> defaults_;
    std::set<std::string> left_out_;
};

}  // namespace aislelab
