#include "simcore/formats/layouts/layout_file.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/atomic_file.h"
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/formats/layouts/plan_import.h"
#include "simcore/formats/layouts/spreadsheet.h"
#include "simcore/formats/layouts/tiled/tiled_writer.h"

namespace aislelab {
namespace {

std::string layout_bytes(const Layout& layout, std::span<const Fixture> fixtures,
                         const std::string& extension) {
    const Legend legend(fixtures);
    for (const char letter : layout.letters) {
        if (legend.known_letter(letter) != letter) {
            throw InputError(fmt::format("the letter '{}' is not a fixture or a marker", letter));
        }
    }
    if (extension == "txt") {
        return layout_text(layout);
    }
    if (extension == "csv" || extension == "tsv") {
        if (!layout.parts.empty()) {
            throw InputError(fmt::format(
                "a table cannot hold the plan's layers and places ({}); use .txt, .tmx or .tmj",
                join(parts_in_words(layout.parts), ", ")));
        }
        return spreadsheet_text(layout, extension == "csv" ? ',' : '\t');
    }
    if (extension == "tmx") {
        return tmx_text(layout, fixtures);
    }
    if (extension == "tmj" || extension == "json") {
        return tiled_json_text(layout, fixtures);
    }
    const bool only_read = extension == "map" || extension == "tscn" || extension == "ldtk";
    throw InputError(fmt::format(
        "{}a plan's file name ends in .txt, .csv, .tsv, .tmx, .tmj or .json",
        only_read ? "Moving AI maps, Godot scenes and LDtk projects are only read; " : ""));
}

}  // namespace

Layout read_layout(const Path& path, std::span<const Fixture> fixtures, const LetterMap& map) {
    PlanImport import(path, fixtures, {map});
    Layout plan = import.draft();
    import.legend.require_all_mapped(import.path.string());
    return plan;
}

std::vector<std::string> parts_in_words(const PlanParts& parts) {
    std::vector<std::string> words;
    for (std::size_t i = 0; i < plan_layer_names.size(); ++i) {
        if (!parts.layers[i].empty()) {
            words.emplace_back(plan_layer_names[i]);
        }
    }
    const auto add = [&](std::int64_t count, std::string_view noun) {
        if (count > 0) {
            words.push_back(counted(count, noun));
        }
    };
    add(std::ranges::count(parts.posts, false, &Post::camera), "post");
    add(std::ranges::count(parts.posts, true, &Post::camera), "camera");
    add(std::ssize(parts.doors), "door");
    add(std::ssize(parts.searchlights), "searchlight");
    add(std::ssize(parts.pickups), "pickup");
    add(std::ssize(parts.uses), "use");
    add(std::ssize(parts.hiding_places), "hiding place");
    add(std::ssize(parts.checkpoints), "checkpoint");
    add(std::ssize(parts.areas), "area");
    if (parts.subdivision > 1) {
        words.push_back(fmt::format("subdivided by {}", parts.subdivision));
    }
    return words;
}

void write_layout(const Layout& layout, std::span<const Fixture> fixtures, const Path& path) {
    write_file(
        path,
        located(path.string(), [&] { return layout_bytes(layout, fixtures, extension_of(path)); }),
        FileKind::layout);
}

}  // namespace aislelab
