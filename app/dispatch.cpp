#include <filesystem>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <CLI/Version.hpp>

#include "app/command.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/output_guard.h"

namespace aislelab {
namespace {

/// What was typed for each command.
using Typed = std::map<const Command*, Arguments>;

void declare(CLI::App& parser, const Command& command, Typed& typed) {
    for (const Command& subcommand : command.subcommands) {
        declare(*parser.add_subcommand(subcommand.name, subcommand.summary), subcommand, typed);
    }
    parser.require_subcommand(0, 1);
    Arguments& arguments = typed[&command];
    for (const Option& option : command.options) {
        std::vector<std::string>& slot = arguments.slot(option.name);
        if (option.kind == Option::Kind::flag) {
            parser.add_flag_callback(option.name, [&slot] { slot = {"true"}; }, option.help);
            continue;
        }
        CLI::Option* added = parser.add_option(
            option.name,
            [&slot](const CLI::results_t& values) {
                slot = values;
                return true;
            },
            option.help);
        added->option_text(option.value_name.empty() ? " " : option.value_name)
            ->required(option.kind == Option::Kind::required);
        if (option.kind == Option::Kind::repeated) {
            added->take_all();
        } else if (option.kind == Option::Kind::rest) {
            added->required()->expected(1, -1)->allow_extra_args()->take_all();
        }
    }
    std::string footer = "Examples:";
    for (const std::string& example : command.examples) {
        footer += "\n  " + std::string(trim("aislelab " + example));
    }
    parser.footer(footer);
#if CLI11_VERSION_MAJOR > 2 || CLI11_VERSION_MINOR >= 6
    parser.get_formatter()->enable_footer_formatting(false);  // It would break the examples' lines.
#endif
}

/// The parser's own message for these names no cause, and offers nothing.
void refuse_leftovers(const CLI::App& parser, const Command& command) {
    const std::vector<std::string> leftovers = parser.remaining();
    if (leftovers.empty()) {
        return;
    }
    if (!leftovers.front().starts_with("-")) {
        throw InputError("unexpected argument '" + leftovers.front() + "'; see --help");
    }
    std::vector<std::string> known{"--help"};
    for (const Option& option : command.options) {
        known.push_back(option.name);
    }
    const std::string name = leftovers.front().substr(0, leftovers.front().find('='));
    throw InputError("unknown option '" + name + "'" + suggestion(name, known));
}

std::vector<std::string> names_of(const std::vector<Command>& commands) {
    std::vector<std::string> names;
    std::ranges::transform(commands, std::back_inserter(names), &Command::name);
    return names;
}

/// A first word that is neither a file nor a command is most likely a misspelt command.
void refuse_unknown_command(const std::string& word, const std::vector<Command>& commands) {
    const std::vector<std::string> names = names_of(commands);
    std::error_code ignored;
    if (word.find_first_of("-./\\") == std::string::npos && std::ranges::count(names, word) == 0 &&
        !std::filesystem::exists(word, ignored)) {
        throw InputError("unknown command '" + word + "'" + suggestion(word, names));
    }
}

/// The command itself, or the one of its subcommands that was named.
const Command* chosen_command(const CLI::App& parser, const Command& command) {
    for (const Command& subcommand : command.subcommands) {
        if (parser.got_subcommand(subcommand.name)) {
            refuse_leftovers(parser, command);
            return chosen_command(*parser.get_subcommand(subcommand.name), subcommand);
        }
    }
    if (!command.subcommands.empty()) {
        const std::vector<std::string> names = names_of(command.subcommands);
        const std::vector<std::string> words = parser.remaining();
        throw InputError(words.empty() ? command.name + " needs one of " + join(names, ", ")
                                       : "unknown command '" + command.name + " " + words.front() +
                                             "'" + suggestion(words.front(), names));
    }
    refuse_leftovers(parser, command);
    return &command;
}

}  // namespace

ExitStatus dispatch(int argc, char** argv, const std::vector<Command>& commands,
                    const Command& window) {
    if (argc > 1) {
        refuse_unknown_command(argv[1], commands);
    }
    CLI::App parser(window.summary, "aislelab");
    parser.allow_extras()->set_version_flag("--version", "aislelab " AISLELAB_VERSION);
    Typed typed;
    for (const Command& command : commands) {
        declare(*parser.add_subcommand(command.name, command.summary), command, typed);
    }
    declare(parser, window, typed);
    try {
        parser.parse(argc, argv);
    } catch (const CLI::Success& request) {
        parser.exit(request);
        return ExitStatus::done;
    } catch (const CLI::ParseError& error) {
        throw InputError(std::string(error.what()) + "; see --help");
    }

    refuse_leftovers(parser, window);
    for (const Command& command : commands) {
        if (parser.got_subcommand(command.name)) {
            const Command* chosen = chosen_command(*parser.get_subcommand(command.name), command);
            if (typed[&window].has("FILE")) {
                throw InputError("unexpected argument '" + typed[&window].get("FILE") +
                                 "'; see --help");
            }
            protect_every_input();
            return chosen->run(typed[chosen]);
        }
    }
    return window.run(typed[&window]);
}

}  // namespace aislelab
