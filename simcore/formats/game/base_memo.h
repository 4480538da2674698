#pragma once

#include <map>

#include "simcore/formats/files.h"
#include "simcore/tuning/game.h"

namespace aislelab {

/// While one exists, its thread reads each shipped game that is a `base` only once. Saving reads a
/// file's text back many times, and never writes to a shipped game. They may nest.
class BaseMemo {
public:
    BaseMemo() : is_outermost_(current() == nullptr) {
        if (is_outermost_) {
            current() = &games_;
        }
    }
    ~BaseMemo() {
        if (is_outermost_) {
            current() = nullptr;
        }
    }
    BaseMemo(const BaseMemo&) = delete;
    BaseMemo& operator=(const BaseMemo&) = delete;

    /// The games read so far, by file; null while this thread has no memo.
    static std::map<Path, Game>* games() { return current(); }

private:
    static std::map<Path, Game>*& current() {
        thread_local std::map<Path, Game>* games = nullptr;
        return games;
    }

    bool is_outermost_;
    std::map<Path, Game> games_;
};

}  // namespace aislelab
