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
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/formats/layouts/moving_ai.h"
#include "simcore/formats/layouts/spreadsheet.h"
#include "simcore/formats/layouts/tiled_plan.h"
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

template <typename Parse>
int try_plan_reader(const std::uint8_t* data, std::size_t size, const Parse& parse) {
    return try_reader(data, size, [&](const std::string& text, const Workspace& workspace) {
        Legend legend(workspace.fixtures(), {{"crate", "shelf"}, {"decor", "ignore"}, {"q", "$"}});
        const Layout plan = parse(text, "input", legend);
        // The largest plans would only slow the fuzzer down.
        if (std::ssize(plan.letters) != plan.width * plan.height || plan.letters.empty() ||
            (plan.letters.size() < 1000 &&
             parse_spreadsheet(spreadsheet_text(plan, ','), "output", legend) != plan)) {
            std::abort();
        }
    });
}

/// Form feeds divide the input into the map and the files that it links to, which never touch the
/// disk: one template, and one tileset.
Layout parse_linked_map(std::string_view text, const std::string& file, Legend& legend) {
    const auto part = [&](int index) {
        std::string_view rest = text;
        for (int i = 0; i < index; ++i) {
            rest.remove_prefix(rest.find('\f') + 1);
        }
        return std::string(rest.substr(0, rest.find('\f')));
    };
    const auto read_link = [&](const Path& path) {
        return part(extension_of(path).starts_with("ts") ? 2 : 1);
    };
    return plan_of(parse_tiled_map(part(0), file, read_link), legend);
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
    return try_plan_reader(data, size, parse_text_plan);
}

int fuzz_table(const std::uint8_t* data, std::size_t size) {
    return try_plan_reader(data, size, parse_spreadsheet);
}

int fuzz_moving_ai(const std::uint8_t* data, std::size_t size) {
    return try_plan_reader(data, size, parse_moving_ai);
}

int fuzz_tmx(const std::uint8_t* data, std::size_t size) {
    return size > 0 && data[0] == '<' ? try_plan_reader(data, size, parse_linked_map) : -1;
}

int fuzz_tiled_json(const std::uint8_t* data, std::size_t size) {
    return size > 0 && data[0] == '{' ? try_plan_reader(data, size, parse_linked_map) : -1;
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
