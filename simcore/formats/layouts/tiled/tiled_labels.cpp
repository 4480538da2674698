#include "simcore/formats/layouts/tiled/tiled_labels.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/tiled/tiled_file.h"

namespace aislelab {
namespace {

constexpr std::size_t most_properties = 256;
constexpr int deepest_class = 4;

}  // namespace

std::string TiledLabels::property(std::string_view wanted) const {
    std::vector<std::shared_ptr<const Properties>> all = properties;
    all.push_back(defaults);
    for (const std::shared_ptr<const Properties>& some : all) {
        if (some && some->contains(wanted)) {
            return some->find(wanted)->second.text;
        }
    }
    return {};
}

Labels TiledLabels::for_legend() const {
    return {property("fixture"), property("part"), {class_name}, name};
}

void TiledLabels::override_with(TiledLabels own) {
    if (!own.class_name.empty()) {
        class_name = std::move(own.class_name);
        defaults = std::move(own.defaults);
    }
    if (!own.name.empty()) {
        name = std::move(own.name);
    }
    properties.insert(properties.begin(), own.properties.begin(), own.properties.end());
    properties.resize(std::min<std::size_t>(properties.size(), 2));
}

TiledLabels TiledLabelReader::read(const Element& owner, const std::string& class_name) {
    TiledLabels labels{class_name, owner.label("name"), {}, defaults_of(class_name, 0)};
    Properties own;
    add_properties(owner, "", 0, own);
    if (!own.empty()) {
        labels.properties.push_back(std::make_shared<Properties>(std::move(own)));
    }
    return labels;
}

const Element* TiledLabelReader::custom_type(const std::string& name) {
    if (name.empty()) {
        return nullptr;
    }
    if (!types_) {
        types_.emplace();
        // A map is whole without its project, so one that cannot be read does not stop it.
        try {
            if (const std::optional<Path> file = files_->find_above(map_, ".tiled-project")) {
                Element project = parse_tiled(files_->read(*file, map_.string()), file->string());
                for (Element& type : project.children) {
                    if (type.tag == "propertyTypes") {
                        types_->emplace(type.label("name"), std::move(type));
                    }
                }
            }
        } catch (const std::runtime_error& error) {
            left_out_.insert(fmt::format("the project's classes ({})", error.what()));
        }
    }
    const auto found = types_->find(name);
    return found != types_->end() ? &found->second : nullptr;
}

std::shared_ptr<const Properties> TiledLabelReader::defaults_of(const std::string& class_name,
                                                                int depth) {
    const Element* type = custom_type(class_name);
    if (type == nullptr || depth > deepest_class) {
        return nullptr;
    }
    // The empty entry ends a class that holds itself.
    if (defaults_.emplace(class_name, nullptr).second) {
        Properties members;
        add_properties(*type, "", depth, members);
        defaults_[class_name] = std::make_shared<Properties>(std::move(members));
    }
    return defaults_[class_name];
}

void TiledLabelReader::add_properties(const Element& owner, const std::string& prefix, int depth,
                                      Properties& into) {
    for (const Element& property : owner.children) {
        if (property.tag != "property" || into.size() >= most_properties) {
            continue;
        }
        const std::string name =
            prefix + lower_case(property.text("name").substr(0, longest_label));
        const std::string type_name =
            property.label(property.has("propertyType") ? "propertyType" : "propertytype");
        if (property.text("type") == "class" || property.child("property") != nullptr) {
            add_properties(property, name + ".", depth + 1, into);
            if (const auto members = defaults_of(type_name, depth + 1)) {
                for (const auto& [member, value] : *members) {
                    into.emplace(fmt::format("{}.{}", name, member), value);
                }
            }
        } else if (const std::string value = value_of(property, type_name); !value.empty()) {
            into[name] = {value, property.text("type") == "object" ? value : ""};
        }
    }
}

std::string TiledLabelReader::value_of(const Element& property, const std::string& type_name) {
    // Another program's property may be of any length.
    std::string value(trim(property.text("value")).substr(0, longest_label));
    if (property.text("type") == "object" && value == "0") {
        return {};
    }
    if (property.text("type") != "int" || type_name.empty()) {
        return value;
    }
    const Element* type = custom_type(type_name);
    const double number = to_number(value).value_or(-1);
    if (type == nullptr || number < 0 || number > 0xffff'ffffU) {
        left_out_.insert(fmt::format(
            "the property '{}', as no project says what {} is in the enum '{}'",
            shown_name(property.text("name")), shown_name(value), shown_name(type_name)));
        return {};
    }
    const bool flags = type->text("valuesAsFlags") == "1";
    const auto stored = static_cast<std::uint64_t>(number);
    std::vector<std::string> chosen;
    const std::vector<std::string> names = split(type->text("values").substr(0, 16'384), ',');
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (flags ? i < 32 && ((stored >> i) & 1U) != 0 : i == stored) {
            chosen.push_back(names[i]);
        }
    }
    return join(chosen, ",").substr(0, longest_label);
}

}  // namespace aislelab
