#pragma once

#include <QMainWindow>

#include "simcore/formats/files.h"

// What the window remembers from one run to the next.
namespace aislelab {

/// The program's own data folder, or one inside it, made if need be.
Path own_folder(const std::string& name = {});

/// The newest first.
std::vector<Path> recent_files();
void note_recent_file(const Path& file);
void forget_recent_files();

/// What was open when the window last closed; empty at first.
struct LastWork {
    Path results;
    /// A shipped name, or a path.
    std::string game;
};

LastWork last_work();
void note_last_work(const LastWork& work);

/// Nothing until the user has chosen.
std::optional<bool> prefers_dark();
void set_prefers_dark(bool dark);

/// The window's size and place, and where its named splitters are.
void save_layout_of(const QMainWindow& window);
void restore_layout_of(QMainWindow& window);

}  // namespace aislelab
