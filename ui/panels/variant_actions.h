#pragma once

#include <QPushButton>
#include <QWidget>

#include "ui/documents/workbench.h"

namespace aislelab {

/// Asks for a name, keeps `game` under it, and shows it among the variants.
void ask_to_keep_variant(QWidget* parent, Workbench& bench, const Game& game,
                         const QString& suggested = {});

/// Replays, side by side, the first bot that escapes this night in only one of the two.
void watch_turned_bot(Workbench& bench, const Variant& before, const Variant& after,
                      const Origin& origin);

/// A button that offers to keep the game on screen as a variant.
QPushButton* keep_variant_button(const QString& name, Workbench& bench);

}  // namespace aislelab
