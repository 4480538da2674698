#include "simcore/answers/question.h"

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/document.h"
#include "simcore/formats/game/sweep_command_line.h"

namespace aislelab {
namespace {

/// With a space in front. Nothing for an option that changes no answer.
std::string option_words(const std::string& name, const std::string& value) {
    if (name == "--chart" || name == "--threads") {
        return {};
    }
    if (!name.starts_with('-')) {
        return ' ' + shell_quoted(value.starts_with('-') ? "./" + value : value);
    }
    if (value.empty()) {
        return ' ' + name;
    }
    return fmt::format(" {}{}{}", name, value.starts_with('-') ? '=' : ' ', shell_quoted(value));
}

}  // namespace

std::vector<Given> Question::all(const std::string& name) const {
    std::vector<Given> values;
    if (const auto found = own.find(name); found != own.end()) {
        for (const std::string& text : found->second) {
            values.push_back({text, fmt::format("{} {}", name, text)});
        }
    }
    return values;
}

std::optional<Given> Question::one(const std::string& name) const {
    const std::vector<Given> values = all(name);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

Game Question::resolved_game() const {
    if (!game) {
        return resolve_game(sweep);
    }
    Game held = *game;
    apply_settings(held, sweep.set);
    return held;
}

SweepSpec Question::plain_sweep(std::int64_t usual_runs) const {
    SweepOptions options = sweep;
    options.vary.clear();
    options.runs = options.runs.value_or(Given{std::to_string(usual_runs), {}});
    options.events = options.events.value_or(Given{"none", {}});
    return resolve_sweep(options, resolved_game());
}

std::vector<Path> Question::game_files() const {
    const Given named = sweep.game.value_or(Given{std::string(default_game), {}});
    std::vector<Path> files{locate_game(named.text, named.folder)};
    while (files.size() <= limits::nesting) {
        const Node root = read_document(files.back());
        const Node* base = root.find("base");
        if (base == nullptr) {
            break;
        }
        files.push_back(located(
            base->place(), [&] { return locate_game(base->text(), files.back().parent_path()); }));
    }
    return files;
}

std::string Question::command() const {
    std::string text = "aislelab " + method;
    for (const bool positional : {true, false}) {
        for (const auto& [name, values] : own) {
            for (std::size_t i = 0; i < values.size() && name.starts_with('-') != positional; ++i) {
                text += option_words(name, values[i]);
            }
        }
    }
    for (const auto& [name, values] :
         {std::pair("--vary", &sweep.vary), std::pair("--set", &sweep.set),
          std::pair("--map", &sweep.map), std::pair("--place", &sweep.place)}) {
        for (const Given& given : *values) {
            text += option_words(name, given.text);
        }
    }
    for (const SingleOption& option : single_options) {
        if (const std::optional<Given>& given = sweep.*option.member; given) {
            std::error_code ignored;
            const Path file = given->folder / given->text;
            text += option_words(
                fmt::format("--{}", option.name),
                std::filesystem::is_regular_file(file, ignored) ? file.string() : given->text);
        }
    }
    return text;
}

}  // namespace aislelab
