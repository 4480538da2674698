#pragma once

#include <QAbstractButton>
#include <QGridLayout>
#include <string>
#include <vector>

#include "simcore/tuning/game.h"

namespace aislelab {

/// A few things to switch on and off, in rows.
class ToggleGrid : public QWidget {
    Q_OBJECT

public:
    struct Toggle {
        std::string key;
        std::string tip;
        bool on = false;
    };

    /// A button's object name is `name`, a space and its key.
    ToggleGrid(const QString& name, int columns);

    void set_toggles(const std::vector<Toggle>& toggles);
    /// Does nothing if there is no such key.
    void choose_only(const std::string& key);

    [[nodiscard]] std::vector<std::string> chosen_keys() const;
    /// The keys that are on, joined by commas.
    [[nodiscard]] std::string chosen() const;

signals:
    void changed();

private:
    int columns_;
    QGridLayout* grid_ = new QGridLayout(this);
    std::vector<std::pair<std::string, QAbstractButton*>> buttons_;
};

/// The game's nights, all on.
std::vector<ToggleGrid::Toggle> night_toggles(const Game& game);

/// The game's personas, with its default ones on.
std::vector<ToggleGrid::Toggle> persona_toggles(const Game& game);

}  // namespace aislelab
