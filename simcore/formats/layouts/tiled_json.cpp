#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "simcore/base/error.h"
#include "simcore/formats/layouts/tile_data.h"

namespace aislelab {
namespace {

/// Builds elements as the parser goes, which keeps their lines and never holds a tile as a JSON
/// value. An object is an element tagged with its key, or its list's. Any other value is an
/// attribute, and a list of such values is one attribute in CSV.
class JsonConverter final : public nlohmann::json::json_sax_t {
public:
    JsonConverter(std::string_view text, const std::string& file)
        : in_(std::string(text)), lines_(text), file_(std::make_shared<std::string>(file)) {}

    TiledElement convert() {
        try {
            nlohmann::json::sax_parse(in_, this);
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}: {}", *file_, line(), error.what()));
        }
        return std::move(holder_.children.front());
    }

    bool null() override { return !in_list() || add_value("null"); }
    bool boolean(bool value) override { return add_value(value ? "1" : "0"); }
    bool number_integer(std::int64_t value) override {
        return add_value(fmt::format_int(value).c_str());
    }
    bool number_unsigned(std::uint64_t value) override {
        return add_value(fmt::format_int(value).c_str());
    }
    // The parser's own spelling of the number has the locale's decimal mark.
    bool number_float(double value, const std::string& /*spelling*/) override {
        return add_value(fmt::to_string(value));
    }
    bool string(std::string& value) override { return add_value(value); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool key(std::string& name) override {
        // Each object in a list takes a copy of its key, and none of Tiled's is this long.
        open_.back().key = name.substr(0, 64);
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        check_tiled_growth(open_.size(), ++elements_);
        Open& parent = open_.back();
        parent.element->children.push_back({parent.key, file_, line()});
        open_.push_back({&parent.element->children.back()});
        return true;
    }

    bool end_object() override {
        open_.pop_back();
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        Open& parent = open_.back();
        check_tiled_growth(++parent.lists, elements_);
        if (parent.lists == 1) {
            parent.element->add_attribute(parent.key, "");
        }
        return true;
    }

    bool end_array() override {
        --open_.back().lists;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // Keep the cause, without the library's prefix and its quotation of the input.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
        throw InputError(fmt::format("this is not valid JSON: {:.100}", cause));
    }

private:
    struct Open {
        TiledElement* element;
        std::string key = {};
        /// How many lists are open under the key.
        std::size_t lists = 0;
    };

    [[nodiscard]] bool in_list() const { return open_.back().lists > 0; }

    int line() { return lines_.line_at(in_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in)); }

    bool add_value(std::string_view value) {
        TiledElement& element = *open_.back().element;
        if (!in_list()) {
            element.add_attribute(open_.back().key, value);
            return true;
        }
        check_tile_count(++listed_values_);
        element.attributes.back().second.append(value) += ',';
        return true;
    }

    std::istringstream in_;
    LineCounter lines_;
    std::shared_ptr<const std::string> file_;
    TiledElement holder_;
    std::vector<Open> open_{{&holder_}};
    std::size_t elements_ = 0;
    std::uint64_t listed_values_ = 0;
};

/// Before Tiled 1.2, properties were an object from names to values.
void add_properties_from_old_form(const TiledElement& values, std::vector<TiledElement>& list) {
    for (const auto& [name, value] : values.attributes) {
        list.push_back({"property", values.file, values.line, {{"name", name}, {"value", value}}});
    }
}

/// Before Tiled 1.2, `tiles` and `tileproperties` were objects with tile ids as keys.
void add_tiles_from_old_form(TiledElement& by_id, std::vector<TiledElement>& tiles) {
    for (TiledElement& tile : by_id.children) {
        if (by_id.tag == "tileproperties") {
            tile.children.clear();
            add_properties_from_old_form(tile, tile.children);
            tile.attributes.clear();
        }
        tile.attributes.emplace_back("id", std::exchange(tile.tag, "tile"));
        tiles.push_back(std::move(tile));
    }
}

std::string tmx_tag(const TiledElement& element) {
    if (element.tag == "layers") {
        return element.text("type") == "tilelayer" ? "layer" : element.label("type");
    }
    if (element.tag == "properties") {
        return "property";
    }
    const bool plural = element.tag == "tilesets" || element.tag == "tiles" ||
                        element.tag == "objects" || element.tag == "chunks";
    return plural ? element.tag.substr(0, element.tag.size() - 1) : element.tag;
}

void give_tmx_shape(TiledElement& element) {
    std::vector<TiledElement> children;
    std::string points;
    const bool lists_tiles = element.has("tiles");
    const bool lists_properties = element.has("properties");
    for (TiledElement& child : element.children) {
        if (child.tag == "polygon" || child.tag == "polyline") {
            points += fmt::format("{},{} ", child.number("x"), child.number("y"));
        } else if (child.tag == "tileproperties" || (child.tag == "tiles" && !lists_tiles)) {
            add_tiles_from_old_form(child, children);
        } else if (child.tag == "properties" && !lists_properties) {
            add_properties_from_old_form(child, children);
        } else {
            child.tag = tmx_tag(child);
            give_tmx_shape(child);
            children.push_back(std::move(child));
        }
    }
    element.children = std::move(children);
    if (!points.empty()) {
        element.attributes.emplace_back("shape", element.has("polygon") ? "polygon" : "polyline");
        element.attributes.emplace_back("points", std::move(points));
    } else if (element.text("ellipse") == "1") {
        element.attributes.emplace_back("shape", "ellipse");
    }
}

/// Old files do not say what they are.
std::string json_root_tag(const TiledElement& root) {
    if (root.has("type")) {
        return root.label("type");
    }
    if (root.has("layers")) {
        return "map";
    }
    return root.has("tilewidth") ? "tileset" : "";
}

}  // namespace

TiledElement parse_tiled_json(std::string_view text, const std::string& file) {
    if (text.find_first_not_of(" \t\r\n") != text.find('{') ||
        text.find('{') == std::string::npos) {
        throw InputError(fmt::format("{}:1: expected a JSON object", file));
    }
    TiledElement root = JsonConverter(text, file).convert();
    root.tag = json_root_tag(root);
    give_tmx_shape(root);
    return root;
}

}  // namespace aislelab
