#pragma once

#include "simcore/formats/layouts/layout_file.h"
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
