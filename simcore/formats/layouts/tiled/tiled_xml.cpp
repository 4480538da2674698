#include <fmt/format.h>
#include <pugixml.hpp>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/tiled/tiled_file.h"

namespace aislelab {
namespace {

/// The tiles of a `data` or `chunk`: its text, or its `tile` children as CSV.
std::string xml_tile_data(const pugi::xml_node& node) {
    std::string data;
    for (const pugi::xml_node& child : node.children()) {
        if (std::string_view(child.name()) == "tile") {
            data.append(child.attribute("gid").as_string("0")) += ',';
        } else {
            data += child.value();
        }
    }
    return data;
}

/// An upper bound, but for tiles. It is taken before parsing, which would need up to 750 MB.
std::size_t count_xml_elements(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = text.find('<'); at != std::string_view::npos;
         at = text.find('<', at + 1)) {
        const std::string_view tag = text.substr(at + 1);
        count += tag.starts_with('/') || tag.starts_with("tile") ? 0 : 1;
    }
    return count;
}

class XmlConverter {
public:
    XmlConverter(std::string_view text, const std::string& file)
        : file_(std::make_shared<std::string>(file)), lines_(text) {}

    Element convert(const pugi::xml_node& node, std::size_t depth) {
        Element element{node.name(), file_, lines_.line_at(node.offset_debug())};
        try {
            check_element_growth(depth, ++elements_);
        } catch (const InputError& error) {
            element.refuse(error.what());
        }
        copy_attributes(node, element);
        if (element.tag == "chunk") {
            element.attributes.emplace_back("data", xml_tile_data(node));
        } else if (element.tag == "property" && !element.has("value")) {
            element.attributes.emplace_back("value", node.child_value());
            add_children(node, element, depth);
        } else {
            add_children(node, element, depth);
        }
        return element;
    }

private:
    static void copy_attributes(const pugi::xml_node& node, Element& element) {
        for (const pugi::xml_attribute& attribute : node.attributes()) {
            try {
                element.add_attribute(attribute.name(), attribute.value());
            } catch (const InputError& error) {
                element.refuse(error.what());
            }
        }
    }

    void add_children(const pugi::xml_node& node, Element& element, std::size_t depth) {
        for (const pugi::xml_node& child : node.children()) {
            const std::string_view tag = child.name();
            if (tag == "properties") {
                add_each(child, "property", element, depth);
            } else if (tag == "data") {
                copy_attributes(child, element);
                element.attributes.emplace_back("data", xml_tile_data(child));
                add_each(child, "chunk", element, depth);
            } else if (tag == "ellipse" || tag == "capsule" || tag == "polygon" ||
                       tag == "polyline") {
                element.attributes.emplace_back("shape", tag);
                copy_attributes(child, element);
            } else if (tag == "text") {
                element.attributes.emplace_back("shape", tag);
            } else if (child.type() == pugi::node_element) {
                element.children.push_back(convert(child, depth + 1));
            }
        }
    }

    void add_each(const pugi::xml_node& node, const char* tag, Element& element,
                  std::size_t depth) {
        for (const pugi::xml_node& child : node.children(tag)) {
            element.children.push_back(convert(child, depth + 1));
        }
    }

    std::shared_ptr<const std::string> file_;
    LineCounter lines_;
    std::size_t elements_ = 0;
};

}  // namespace

Element parse_tiled_xml(std::string_view text, const std::string& file) {
    located(file, [&] { check_element_growth(1, count_xml_elements(text)); });
    pugi::xml_document document;
    // The text has been decoded, whatever its declaration says. pugixml expands no entity that a
    // file defines, and opens no other file.
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        throw InputError(fmt::format("{}:{}: this is not valid XML: {}", file,
                                     LineCounter(text).line_at(result.offset),
                                     lower_case(result.description())));
    }
    return XmlConverter(text, file).convert(document.document_element(), 1);
}

}  // namespace aislelab
