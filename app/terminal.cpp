#include "app/terminal.h"

#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace aislelab {
namespace {

std::atomic<bool> stop_requested = false;

void request_stop(int signal) {
    stop_requested = true;
    std::signal(signal, SIG_DFL);
}

}  // namespace

RunControl interruptible(int threads) {
    std::signal(SIGINT, request_stop);
    std::signal(SIGTERM, request_stop);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, as a full disk does.
#endif
    return {threads, &stop_requested};
}

ProgressReport terminal_progress(const std::string& name) {
    const bool in_place = isatty(2) != 0;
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
