#pragma once

#include <QMenu>
#include <QTabBar>

#include "simcore/formats/layouts/layout_file.h"
#include "ui/documents/workbench.h"

namespace aislelab {

/// A tab for each night of the game, and the menu that adds, imports, moves and removes them.
class LevelBar : public QWidget {
public:
    explicit LevelBar(Workbench& bench);

    /// In place of the plan of night `replaced`, or for 0 as a new last night. Asks what any
    /// unknown names stand for.
    void import_plan(const Path& file, int replaced);

private:
    void fill_menu();
    void show_nights();
    /// A file of checks goes by number, and is not the window's to change.
    void warn_of_checks();
    void ask_to_import(int replaced);
    void ask_to_rename();
    void ask_to_export();

    Workbench* bench_;
    GameDocument* document_;
    QTabBar* tabs_ = new QTabBar;
    QMenu* menu_ = new QMenu(this);
    BackgroundTask checks_;
};

}  // namespace aislelab
