#include "simcore/formats/layouts/moving_ai.h"

#include <limits>

#include <fmt/format.h>

#include "simcore/formats/layouts/lines.h"

namespace aislelab {
namespace {

void read_map_header(FilledLines& lines, Layout& layout) {
    for (std::string_view line = lines.next(); lower_case(line) != "map"; line = lines.next()) {
        const std::string key = lower_case(line.substr(0, line.find_first_of(" \t")));
        if (key == "width" || key == "height") {
            const std::int64_t side = parse_whole_number(trim(line.substr(key.size())), 1,
                                                         std::numeric_limits<int>::max());
            check_plan_size(side, side);
            (key == "width" ? layout.width : layout.height) = static_cast<int>(side);
        } else if (key != "type") {
            throw InputError("expected type, height, width or map in a Moving AI header");
        }
    }
    if (layout.width == 0 || layout.height == 0) {
        throw InputError("the header must give the height and the width before the map");
    }
}

char terrain_letter(char terrain, int line, Legend& legend) {
    const bool printable = terrain >= ' ' && terrain <= '~';
    if (!printable) {
        throw InputError("this row has a character that is not printable ASCII");
    }
    const std::string name(1, terrain);
    if (const std::optional<char> letter = legend.mapped(name)) {
        return *letter == Legend::ignored ? legend.floor() : *letter;
    }
    if (name.find_first_of("@OTWotw") == 0) {
        return legend.wall();
    }
    if (name.find_first_of(".GSgs") != 0) {
        legend.add_unmapped(name, line);
    }
    return legend.floor();
}

void read_map_rows(FilledLines& lines, Layout& layout, Legend& legend) {
    for (int row = 0; row < layout.height; ++row) {
        const std::string_view line = lines.next();
        if (line.empty()) {
            throw InputError(fmt::format("the map ends after {}, and the header says {}",
                                         counted(row, "row"), layout.height));
        }
        if (std::ssize(line) != layout.width) {
            throw InputError(fmt::format("this row has {} squares, and the header says {}",
                                         line.size(), layout.width));
        }
        for (const char terrain : line) {
            layout.letters += terrain_letter(terrain, lines.number(), legend);
        }
    }
    if (!lines.next().empty()) {
        throw InputError(
            fmt::format("the map has more rows than the {} that the header says", layout.height));
    }
}

}  // namespace

Layout parse_moving_ai(std::string_view text, const std::string& file, Legend& legend) {
    FilledLines lines(text);
    Layout layout;
    try {
        read_map_header(lines, layout);
        read_map_rows(lines, layout, legend);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}:{}: {}", file, lines.number(), error.what()));
    }
    return layout;
}

}  // namespace aislelab
