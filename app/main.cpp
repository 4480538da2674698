#include <iostream>

#include "app/command.h"
#include "app/terminal.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/unmapped.h"
#include "simcore/results/database.h"
#include "simcore/system/system.h"
#include "ui/shell/application.h"

namespace aislelab {
namespace {

Command window_command() {
    return {"",
            "Tunes and balances stealth games by playing them with bots. With no command, opens "
            "the window.",
            {{"FILE", "", "A game, sweep, layout or results file to open"}},
            {"", "sweep chase-speed --db results.db",
             "chart results.db --x hunter.chase_speed --out speed.png", "sweep --help"},
            [](const Arguments& arguments) {
                show_window(arguments.get("FILE"));
                return ExitStatus::done;
            }};
}

ExitStatus report(const std::exception& error, ExitStatus status) {
    // A message may quote input that has line ends in it.
    std::cerr << "aislelab: " << replace_all(replace_all(error.what(), "\n", "\\n"), "\r", "\\r")
              << '\n';
    return status;
}

ExitStatus run(int argc, char** argv) {
    os::prepare_process();
    end_tidily_on_signals();
    Database::before_upgrade = [](const Path& path) {
        std::cerr << "Upgrading " << path.string()
                  << " to this release's format; earlier releases will no longer open it.\n";
    };
    try {
        const ExitStatus status = dispatch(
            argc, argv,
            {params_command(),    sweep_command(),       study_command(),   compare_command(),
             why_command(),       sensitivity_command(), solve_command(),   assumptions_command(),
             calibrate_command(), check_command(),       summary_command(), chart_command(),
             report_command(),    export_command(),      merge_command(),   sweeps_command(),
             playtest_command(),  drill_command(),       replay_command(),  layout_command(),
             senses_command(),    bench_command()},
            window_command());
        if (!std::cout.flush()) {
            throw IoError("cannot write to standard output");
        }
        return status;
    } catch (const UnmappedError& error) {
        const ExitStatus status = report(error, ExitStatus::bad_input);
        std::cerr
            << "To map them once for every level, correct this and paste it at the end of the "
               "game file:\n\n"
            << error.import_to_paste();
        return status;
    } catch (const InputError& error) {
        return report(error, ExitStatus::bad_input);
    } catch (const CheckFailed& error) {
        return report(error, ExitStatus::check_failed);
    } catch (const std::exception& error) {
        return report(error, ExitStatus::io_failure);
    }
}

}  // namespace
}  // namespace aislelab

int main(int argc, char** argv) {
    return static_cast<int>(aislelab::run(argc, argv));
}
