#pragma once

#include <QAction>

#include "ui/shell/main_window.h"

namespace aislelab {

/// Picks it from the File menu.
inline void open_shipped_game(MainWindow& window, const QString& name) {
    const QList<QAction*> actions = window.findChildren<QAction*>();
    const auto entry = std::ranges::find(actions, name, &QAction::text);
    if (entry == actions.end()) {
        throw std::logic_error("no shipped game named " + name.toStdString());
    }
    (*entry)->trigger();
}

}  // namespace aislelab
