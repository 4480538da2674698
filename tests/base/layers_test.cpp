// Holds the folders to their layers. One order over all of them also rules out any circle.
#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "simcore/base/text.h"

namespace aislelab {
namespace {

/// From the bottom. A folder may include only itself and those before it.
const std::vector<std::string>& layers() {
    static const std::vector<std::string> all = split(
        "simcore/base simcore/stats simcore/world simcore/tuning simcore/senses simcore/rules "
        "simcore/hunters simcore/bots simcore/sim simcore/system simcore/formats "
        "simcore/formats/tables simcore/formats/layouts simcore/formats/game simcore/results "
        "simcore/sweep simcore/replay "
        "simcore/figures simcore/answers simcore/report simcore/embed ui/widgets ui/charts ui/plan "
        "ui/documents ui/panels ui/pages ui/shell app",
        ' ');
    return all;
}

/// The place in layers() of the deepest folder that holds the file, or -1.
int layer_of(const std::string& file) {
    int found = -1;
    for (int i = 0; i < std::ssize(layers()); ++i) {
        found = file.starts_with(layers()[i] + '/') ? i : found;
    }
    return found;
}

/// A statement, or a means to run one. A command's example may show a query, in escaped quotes.
bool has_sql(const std::string& line) {
    static const std::vector<std::string> signs = split(
        R"("SELECT,"INSERT,"UPDATE,"DELETE FROM,"CREATE,"PRAGMA,SQLiteCpp/,SQLite::,sqlite3.h,.connection(,for_each_row(,write_rows()",
        ',');
    return line.find(R"(--sql \")") == std::string::npos &&
           std::ranges::any_of(signs, [&](const std::string& sign) {
               return line.find(sign) != std::string::npos;
           });
}

/// Why `file` may not have this line; empty if it may.
std::string layer_fault(const std::string& file, const std::string& line) {
    if (!file.starts_with("simcore/results/") && !file.ends_with("CMakeLists.txt") &&
        has_sql(line)) {
        return "all SQL is in simcore/results";
    }
    if (line.starts_with("#include <Q")) {
        const bool is_chart = line.find("QtCharts") != std::string::npos ||
                              line.find("QChart") != std::string::npos ||
                              line.find("QLegend") != std::string::npos ||
                              line.ends_with("Series>") || line.ends_with("Axis>");
        if (is_chart && !file.starts_with("ui/charts/")) {
            return "only ui/charts uses Qt Charts";
        }
        return file.starts_with("simcore/") ? "simcore has no Qt" : "";
    }
    if (!line.starts_with("#include \"")) {
        return {};
    }
    const std::string header = split(line, '"')[1];
    if (layer_of(file) < 0 || layer_of(header) < 0) {
        return "the folder is in no layer";
    }
    if (file.starts_with("ui/pages/") && header.starts_with("ui/pages/")) {
        return split(file, '/')[2] == split(header, '/')[2] ? "" : "a page includes another";
    }
    return layer_of(header) > layer_of(file) ? "the include points upwards" : "";
}

TEST(Layers, EachKindOfFaultIsCaught) {
    for (const auto& [file, line] : std::vector<std::pair<std::string, std::string>>{
             {"simcore/senses/shapes/a.cpp", R"(#include "simcore/sim/a.h")"},
             {"simcore/formats/a.h", R"(#include "simcore/formats/game/a.h")"},
             {"simcore/formats/layouts/a.h", R"(#include "simcore/formats/game/a.h")"},
             {"simcore/other/a.h", R"(#include "simcore/base/a.h")"},
             {"simcore/report/a.h", "#include <QString>"},
             {"simcore/figures/a.cpp", R"(    "SELECT run_id FROM runs",)"},
             {"ui/plan/a.cpp", "Totals totals(database.connection());"},
             {"ui/plan/a.h", "#include <QLineSeries>"},
             {"ui/pages/map/a.h", R"(#include "ui/pages/tune/a.h")"}}) {
        EXPECT_NE(layer_fault(file, line), "") << file << ": " << line;
    }
}

TEST(Layers, NoIncludePointsUpwards) {
    const std::filesystem::path root = AISLELAB_SOURCE_DIR;
    std::vector<std::string> faults;
    int includes = 0;
    for (const char* top : {"simcore", "ui", "app"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(root / top)) {
            const std::string file = entry.path().lexically_relative(root).generic_string();
            std::ifstream source(entry.path());
            for (std::string line; entry.is_regular_file() && std::getline(source, line);) {
                includes += line.starts_with("#include") ? 1 : 0;
                if (const std::string fault = layer_fault(file, line); !fault.empty()) {
                    faults.push_back(fmt::format("{}: {}: {}", file, line, fault));
                }
            }
        }
    }
    EXPECT_GT(includes, 1000);
    EXPECT_THAT(faults, testing::IsEmpty());
}

}  // namespace
}  // namespace aislelab
