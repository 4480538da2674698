#pragma once

#include <QPushButton>
#include <QWidget>

#include "ui/documents/workbench.h"

namespace aislelab {

/// A variant's key is its name. Those of other versions start with a dot, which no name does.
inline constexpr std::string_view saved_key = ".saved";
inline constexpr std::string_view screen_key = ".screen";

using KeyedVersions = std::vector<std::pair<std::string, Variant>>;

/// The saved game, its variants, and what is on screen while that is none of them.
KeyedVersions versions_of(const GameDocument& document);

/// The key of the first version that plays as the game on screen does.
std::string key_on_screen(const KeyedVersions& versions, const GameDocument& document);

/// Asks for a name, keeps `game` under it, and shows it among the variants.
void ask_to_keep_variant(QWidget* parent, Workbench& bench, const Game& game,
                         const QString& suggested = {}, const std::function<void()>& then = {});

/// Replays, side by side, the first bot that escapes this night in only one of the two.
void watch_turned_bot(Workbench& bench, const Variant& before, const Variant& after,
                      const Origin& origin);

/// A button that offers to keep the game on screen as a variant.
QPushButton* keep_variant_button(const QString& name, Workbench& bench);

}  // namespace aislelab
