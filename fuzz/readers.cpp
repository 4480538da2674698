// One entry point for each reader; the linker makes one of them libFuzzer's. A reader may refuse
// its input. It must not crash, hang, throw anything else, or give a plan that it cannot read back.

#include <cstdlib>

#include "fuzz/workspace.h"
#include "simcore/formats/drill_file.h"
#include "simcore/formats/game_file.h"
#include "simcore/formats/layout_text.h"
#include "simcore/formats/layouts/moving_ai.h"
#include "simcore/formats/layouts/spreadsheet.h"
#include "simcore/formats/layouts/tiled_plan.h"
#include "simcore/formats/sweep_file.h"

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
    return try_toml_reader(data, size, [](const std::string& text, const Path& folder) {
        write_file(folder / "sweep.toml", text);
        // Decoding a second time must not bring out a path that was hidden the first time.
        if (read_text_file(folder / "sweep.toml") == text) {
            resolve_sweep(read_sweep_file(folder / "sweep.toml"));
        }
    });
}

int fuzz_drill(const std::uint8_t* data, std::size_t size) {
    return try_toml_reader(data, size, [](const std::string& text, const Path& folder) {
        read_drill(parse_document(text, "input"), folder);
    });
}
}

}  // namespace aislelab
