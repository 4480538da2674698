// One entry point for each reader; the linker makes one of them libFuzzer's. A reader may refuse
// its input. It must not crash, hang, throw anything else, or give a plan that it cannot read back.

#include <cstdlib>
#include <fstream>

#include <zstd.h>

#include "fuzz/workspace.h"
#include "simcore/answers/check_file.h"
#include "simcore/answers/playtest.h"
#include "simcore/formats/game/drill_file.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/formats/layouts/plan_import.h"
#include "simcore/formats/layouts/spreadsheet.h"
#include "simcore/replay/pin_format.h"

namespace aislelab {
namespace {

template <typename Read>
int try_reader(const std::uint8_t* data, std::size_t size, const Read& read) {
    const Workspace& workspace = Workspace::instance();
    try {
        read(decode_text({reinterpret_cast<const char*>(data), size}), workspace);
    } catch (const InputError&) {
        return 0;
    } catch (const IoError&) {
        return 0;
    }
    return 0;
}

/// Form feeds divide the input into a level and the files that it links to, which never touch the
/// disk: a template, scene or level; a tileset; and a project.
std::string part_of_input(std::string_view text, int index) {
    for (int i = 0; i < index && !text.empty(); ++i) {
        text.remove_prefix(std::min(text.find('\f'), text.size() - 1) + 1);
    }
    return std::string(text.substr(0, text.find('\f')));
}

int part_for_file(const Path& path) {
    const std::string extension = extension_of(path);
    if (extension == "tsx" || extension == "tsj" || extension == "tres") {
        return 2;
    }
    return path.string().find("project") != std::string::npos ? 3 : 1;
}

/// The extension chooses the reader.
int try_plan_reader(const std::uint8_t* data, std::size_t size, const std::string& extension) {
    return try_reader(data, size, [&](const std::string& text, const Workspace& workspace) {
        const ImportRules rules{.map = {{"crate", "shelf"},
                                        {"decor/*", "ignore"},
                                        {"q", "$"},
                                        {"guard*", "hunter"},
                                        {"player", "start"},
                                        {"gate", "door"},
                                        {"walls", "wall"},
                                        {"collision:2", "produce"}},
                                .properties = {{"speed", {"chase_speed/64"}}},
                                .subdivide = 1 + static_cast<int>(size % 2),
                                .clearance = size % 3 == 0 ? 0.2 : 0};
        const LinkedFiles links(
            [&](const Path& path) { return part_of_input(text, part_for_file(path)); });
        Layout plan = PlanImport("input." + extension, part_of_input(text, 0), links,
                                 workspace.fixtures(), rules)
                          .draft();
        if (std::ssize(plan.letters) != plan.width * plan.height || plan.letters.empty()) {
            std::abort();
        }
        // The largest plans would only slow the fuzzer down.
        Legend legend(workspace.fixtures());
        if (plan.letters.size() < 1000 &&
            parse_spreadsheet(spreadsheet_text(plan, ','), "output", legend).letters !=
                plan.letters) {
            std::abort();
        }
    });
}

template <typename Read>
int try_toml_reader(const std::uint8_t* data, std::size_t size, const Read& read) {
    return try_reader(data, size, [&](const std::string& text, const Workspace& workspace) {
        if (stays_in_workspace(parse_document(text, "input"))) {
            read(text, workspace.folder());
        }
    });
}

template <typename Read>
int try_toml_file_reader(const std::uint8_t* data, std::size_t size, const Read& read) {
    return try_toml_reader(data, size, [&](const std::string& text, const Path& folder) {
        const Path file = folder / "input.toml";
        std::ofstream(file, std::ios::binary) << text;
        // Decoding a second time must not bring out a path that was hidden the first time.
        if (read_text_file(file) == text) {
            read(file);
        }
    });
}

}  // namespace

extern "C" {

int fuzz_text(const std::uint8_t* data, std::size_t size) {
    return try_plan_reader(data, size, "txt");
}

int fuzz_table(const std::uint8_t* data, std::size_t size) {
    return try_plan_reader(data, size, "csv");
}

int fuzz_moving_ai(const std::uint8_t* data, std::size_t size) {
    return try_plan_reader(data, size, "map");
}

int fuzz_tmx(const std::uint8_t* data, std::size_t size) {
    return size > 0 && data[0] == '<' ? try_plan_reader(data, size, "tmx") : -1;
}

int fuzz_tiled_json(const std::uint8_t* data, std::size_t size) {
    return size > 0 && data[0] == '{' ? try_plan_reader(data, size, "tmj") : -1;
}

int fuzz_godot(const std::uint8_t* data, std::size_t size) {
    return try_plan_reader(data, size, "tscn");
}

int fuzz_ldtk(const std::uint8_t* data, std::size_t size) {
    return try_plan_reader(data, size, "ldtk");
}

int fuzz_game(const std::uint8_t* data, std::size_t size) {
    return try_toml_reader(data, size, [](const std::string& text, const Path& folder) {
        parse_game(text, "input", folder);
    });
}

int fuzz_sweep(const std::uint8_t* data, std::size_t size) {
    return try_toml_file_reader(data, size,
                                [](const Path& file) { resolve_sweep(read_sweep_file(file)); });
}

int fuzz_drill(const std::uint8_t* data, std::size_t size) {
    return try_toml_reader(data, size, [](const std::string& text, const Path& folder) {
        read_drill(parse_document(text, "input"), folder);
    });
}

int fuzz_checks(const std::uint8_t* data, std::size_t size) {
    return try_toml_file_reader(data, size, [](const Path& file) {
        read_checks({"check"}, Given{file.string(), "input"});
    });
}

int fuzz_playtest(const std::uint8_t* data, std::size_t size) {
    return try_reader(data, size, [](const std::string& text, const Workspace& /*workspace*/) {
        for (const auto& [night, tally] : parse_playtest(text, "input", 6)) {
            if (night < 1 || night > 6 || tally.escapes < 0 || tally.escapes > tally.attempts) {
                std::abort();
            }
        }
    });
}

/// The input is the CBOR, as few changes to a compressed pin would get past zstd.
int fuzz_pin(const std::uint8_t* data, std::size_t size) {
    std::string bytes(ZSTD_compressBound(size), '\0');
    bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), data, size, 1));
    try {
        parse_pin(bytes);
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
}

}  // namespace aislelab
