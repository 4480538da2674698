#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

// Commands describe themselves as data, so that only one file has to include the parser.
namespace aislelab {

enum class ExitStatus : std::uint8_t {
    done = 0,
    check_failed = 1,
    bad_input = 2,
    io_failure = 3,
    interrupted = 130
};

struct Option {
    /// `rest` takes all the remaining positional arguments, and needs at least one.
    enum class Kind : std::uint8_t { optional, required, repeated, rest, flag };

    /// "--name", or "NAME" for a positional argument.
    std::string name;
    /// What the value is called in the help.
    std::string value_name;
    std::string help;
    Kind kind = Kind::optional;
};

/// What the user typed, by option name.
class Arguments {
public:
    std::vector<std::string>& slot(const std::string& name) { return values_[name]; }

    [[nodiscard]] std::vector<std::string> all(const std::string& name) const {
        const auto found = values_.find(name);
        return found != values_.end() ? found->second : std::vector<std::string>();
    }

    [[nodiscard]] bool has(const std::string& name) const { return !all(name).empty(); }

    [[nodiscard]] std::string get(const std::string& name, const std::string& fallback = {}) const {
        return has(name) ? all(name).back() : fallback;
    }

private:
    std::map<std::string, std::vector<std::string>> values_;
};

struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    /// Each follows "aislelab ".
    std::vector<std::string> examples;
    std::function<ExitStatus(const Arguments&)> run;
    /// A command with these only groups them: it has no options or `run` of its own.
    std::vector<Command> subcommands = {};
};

Command params_command();
Command sweep_command();
Command study_command();
Command compare_command();
Command why_command();
Command sensitivity_command();
Command solve_command();
Command assumptions_command();
Command calibrate_command();
Command check_command();
Command summary_command();
Command chart_command();
Command report_command();
Command export_command();
Command merge_command();
Command sweeps_command();
Command playtest_command();
Command drill_command();
Command replay_command();
Command layout_command();
Command layout_audit_command();
Command layout_prove_command();
Command senses_command();
Command bench_command();

/// Parses the command line and runs what it names: one of `commands`, or `window` when it names
/// none.
ExitStatus dispatch(int argc, char** argv, const std::vector<Command>& commands,
                    const Command& window);

}  // namespace aislelab
