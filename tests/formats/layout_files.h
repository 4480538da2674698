#pragma once

#include "simcore/formats/game/game_file.h"
#include "simcore/formats/layouts/layout_facts.h"
#include "simcore/formats/layouts/layout_file.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/formats/layouts/layout_text.h"
#include "tests/support/floors.h"
#include "tests/support/refusal.h"
#include "tests/support/scratch_folder.h"

namespace aislelab {

/// Reads plans from files in a scratch folder, with the shipped fixtures.
class LayoutFiles : public testing::Test {
protected:
    /// Saves the bytes under this name, and gives the plan that they read as, in text.
    [[nodiscard]] std::string plan(const Path& name, std::string_view bytes,
                                   const LetterMap& map = {}) const {
        folder.write(name, bytes);
        return layout_text(read_layout(folder / name, shipped_game().fixtures(1), map));
    }

    /// What the file leaves unmapped, as "NAME COUNT;" for each.
    [[nodiscard]] std::string unmapped(const Path& name, std::string_view bytes) const {
        std::string list;
        try {
            static_cast<void>(plan(name, bytes));
        } catch (const UnmappedError& error) {
            for (const Unmapped& entry : error.unmapped()) {
                list += entry.name + " " + std::to_string(entry.count) + ";";
            }
        }
        return list;
    }

    /// The plan as the commands read it, with a game whose file holds `rules`.
    [[nodiscard]] Layout imported(const Path& file, const std::vector<std::string>& map = {},
                                  const std::string& rules = {}, int subdivide = 0) const {
        PlanOptions options;
        for (const std::string& entry : map) {
            options.map.push_back({entry, "--map"});
        }
        if (subdivide > 0) {
            options.subdivide = {std::to_string(subdivide), "--subdivide"};
        }
        return import_plan(
            rules.empty() ? shipped_game() : parse_game("base = 'aisle7'\n" + rules, "g.toml"),
            folder / file, options, PlanUse::inspect);
    }

    /// The player's shortest route, in squares.
    static std::optional<double> route(const Layout& layout, Coord from, Coord to) {
        return route_length(Grid(layout, shipped_game().fixtures(1)), from, to);
    }

    ScratchFolder folder;
};

/// A TMX map of 3 x 2 tiles of 10 pixels, whose body starts on line 2.
inline std::string small_tmx(const std::string& body) {
    return R"(<map orientation="orthogonal" width="3" height="2" tilewidth="10" tileheight="10">)"
           "\n" +
           body + "</map>";
}

inline std::string csv_layer(const std::string& name, const std::string& gids) {
    return "<layer name='" + name + "'><data encoding='csv'>" + gids + "</data></layer>";
}

}  // namespace aislelab
