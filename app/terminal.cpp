#include "app/terminal.h"

#include <csignal>
#include <iostream>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/atomic_file.h"
#include "simcore/system/system.h"

namespace aislelab {
namespace {

std::atomic<bool> stop_requested = false;

void end_program(int signal) {
    remove_temporaries();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// Schedulers and `timeout` send TERM more than once, so only a second Ctrl-C ends the program.
void request_stop(int signal) {
    stop_requested = true;
    if (signal == SIGINT) {
        std::signal(signal, end_program);
    }
}

/// A signal that the caller had ignored, as nohup does, stays ignored.
void handle_unless_ignored(int signal, void (*handler)(int)) {
    if (std::signal(signal, handler) == SIG_IGN) {
        std::signal(signal, SIG_IGN);
    }
}

}  // namespace

void end_tidily_on_signals() {
    for (const int signal : os::ending_signals()) {
        handle_unless_ignored(signal, end_program);
    }
}

RunControl interruptible(int threads) {
    std::signal(SIGINT, request_stop);
    std::signal(SIGTERM, request_stop);
    handle_unless_ignored(os::hang_up_signal(), request_stop);
    return {threads, &stop_requested};
}

bool user_agrees(const std::string& action) {
    if (!os::is_terminal(0)) {
        throw InputError("there is no terminal to ask on; give --yes to " + action);
    }
    std::cerr << "Really " << action << "? This cannot be undone. [y/N] ";
    std::string reply;
    std::getline(std::cin, reply);
    reply = lower_case(trim(reply));
    return reply == "y" || reply == "yes";
}

ProgressReport terminal_progress(const std::string& name) {
    const bool in_place = os::is_terminal(2);
    return [name, in_place, next_time = 0.5](const Progress& progress) mutable {
        if (progress.seconds < next_time && !progress.complete()) {
            return;
        }
        next_time = progress.seconds + (in_place ? 0.2 : 5);
        std::cerr << (in_place ? "\x1b[K" : "") << name << ": " << progress.text()
                  << (in_place && !progress.complete() ? '\r' : '\n');
    };
}

}  // namespace aislelab
