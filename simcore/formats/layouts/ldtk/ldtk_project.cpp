#include "simcore/formats/layouts/ldtk/ldtk_project.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::size_t most_levels_named = 40;

struct ListedLevel {
    Element* element;
    /// WORLD/LEVEL; or LEVEL, in a project of one world.
    std::string name;
};

std::vector<ListedLevel> levels_of_project(Element& project) {
    std::vector<ListedLevel> levels;
    const bool several = std::ranges::count(project.children, "worlds", &Element::tag) > 1;
    const auto add_levels_of = [&](Element& world, const std::string& prefix) {
        for (Element& level : world.children) {
            if (level.tag == "levels") {
                levels.push_back({&level, prefix + level.label("identifier")});
            }
        }
    };
    add_levels_of(project, "");
    for (Element& world : project.children) {
        if (world.tag == "worlds") {
            add_levels_of(world, several ? world.label("identifier") + "/" : "");
        }
    }
    return levels;
}

Element& chosen_level(Element& project, const std::string& wanted) {
    const std::vector<ListedLevel> all = levels_of_project(project);
    if (all.empty()) {
        project.refuse("this is not an LDtk project with a level");
    }
    std::vector<ListedLevel> fitting = all;
    std::erase_if(fitting, [&](const ListedLevel& level) {
        const std::string name = lower_case(level.name);
        return !wanted.empty() && name != lower_case(wanted) &&
               !name.ends_with("/" + lower_case(wanted)) && level.element->text("iid") != wanted;
    });
    if (fitting.size() == 1) {
        return *fitting.front().element;
    }
    const std::vector<ListedLevel>& offered = fitting.empty() ? all : fitting;
    std::vector<std::string> names;
    std::ranges::transform(offered, std::back_inserter(names), &ListedLevel::name);
    const std::string message = fmt::format(
        "{}: {}; add # and one of these to the file's name: {}{}", *project.file,
        fitting.empty() ? fmt::format("there is no level '{}'", shown_name(wanted))
                        : fmt::format("there are {} levels to choose from", fitting.size()),
        fmt::join(std::span(names).first(std::min(names.size(), most_levels_named)), ", "),
        names.size() > most_levels_named ? ", and more" : "");
    throw UnchosenLevelError(message, std::move(names));
}

Element definitions_of(Element& project) {
    const auto found = std::ranges::find(project.children, "defs", &Element::tag);
    return found != project.children.end() ? std::move(*found) : Element();
}

}  // namespace

const Element* LdtkLevel::definition(std::string_view kind, std::string_view uid) const {
    const auto found = std::ranges::find_if(definitions.children, [&](const Element& one) {
        return one.tag == kind && one.text("uid") == uid;
    });
    return found != definitions.children.end() ? &*found : nullptr;
}

LdtkLevel read_ldtk_level(PlanImport& import) {
    Element root = parse_json_elements(import.text, import.path.string());
    const auto load = [&](const Path& path, const std::string& place) {
        return parse_json_elements(import.links.read(path, place), path.string());
    };
    if (root.has("pxWid") && !root.has("levels")) {
        // LDtk keeps the files of PROJECT.ldtk's levels in the folder PROJECT.
        std::error_code ignored;
        const Path project =
            std::filesystem::absolute(import.path, ignored).lexically_normal().parent_path() +=
            ".ldtk";
        Element whole = import.links.exists(project) ? load(project, root.place()) : Element();
        return {std::move(root), definitions_of(whole)};
    }
    Element level = std::move(chosen_level(root, import.level));
    if (level.has("externalRelPath") && !level.has("layerInstances")) {
        const std::string relative =
            replace_all(level.text("externalRelPath").substr(0, 4096), "\\", "/");
        level = load((import.path.parent_path() / relative).lexically_normal(), level.place());
    }
    return {std::move(level), definitions_of(root)};
}

std::vector<double> ldtk_numbers(const Element& element, std::string_view attribute) {
    std::vector<double> numbers;
    for (std::string_view rest = element.text(attribute); !rest.empty();) {
        const std::string_view text = rest.substr(0, rest.find(','));
        const std::optional<double> number = to_number(text);
        if (!number || std::abs(*number) > furthest_in_map) {
            element.refuse(
                fmt::format("{}: '{}' is not a number in a level", attribute, shown_name(text)));
        }
        numbers.push_back(*number);
        rest.remove_prefix(std::min(text.size() + 1, rest.size()));
    }
    return numbers;
}

Vec2 ldtk_pair(const Element& element, std::string_view attribute) {
    const std::vector<double> numbers = ldtk_numbers(element, attribute);
    if (numbers.size() != 2) {
        element.refuse(fmt::format("{} is not a list of two numbers", attribute));
    }
    return {numbers[0], numbers[1]};
}

}  // namespace aislelab
