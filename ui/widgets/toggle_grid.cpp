#include "ui/widgets/toggle_grid.h"

#include <QToolButton>

#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {

ToggleGrid::ToggleGrid(const QString& name, int columns) : columns_(columns) {
    setObjectName(name);
    grid_->setContentsMargins({});
    grid_->setSpacing(4);
    for (int column = 0; column < columns; ++column) {
        grid_->setColumnStretch(column, 1);
    }
}

void ToggleGrid::set_toggles(const std::vector<Toggle>& toggles) {
    for (const auto& old : std::exchange(buttons_, {})) {
        delete old.second;
    }
    for (const Toggle& toggle : toggles) {
        auto* button = new QToolButton;
        button->setObjectName(objectName() + ' ' + to_qt(toggle.key));
        button->setAccessibleName(button->objectName());
        button->setProperty("role", "toggle");
        button->setText(without_mnemonic(to_qt(toggle.key)));
        button->setToolTip(as_tooltip(to_qt(toggle.tip)));
        button->setCheckable(true);
        button->setChecked(toggle.on);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const int place = static_cast<int>(buttons_.size());
        grid_->addWidget(button, place / columns_, place % columns_);
        setTabOrder(buttons_.empty() ? static_cast<QWidget*>(this) : buttons_.back().second,
                    button);
        buttons_.emplace_back(toggle.key, button);
        connect(button, &QToolButton::toggled, this, &ToggleGrid::changed);
    }
}

void ToggleGrid::choose_only(const std::string& key) {
    if (std::ranges::any_of(buttons_, [&](const auto& one) { return one.first == key; })) {
        for (const auto& [own_key, button] : buttons_) {
            button->setChecked(own_key == key);
        }
    }
}

std::vector<std::string> ToggleGrid::chosen_keys() const {
    std::vector<std::string> keys;
    for (const auto& [key, button] : buttons_) {
        if (button->isChecked()) {
            keys.push_back(key);
        }
    }
    return keys;
}

std::string ToggleGrid::chosen() const {
    return join(chosen_keys(), ",");
}

std::vector<ToggleGrid::Toggle> night_toggles(const Game& game) {
    std::vector<ToggleGrid::Toggle> toggles;
    for (int night = 1; night <= game.night_count(); ++night) {
        toggles.push_back(
            {std::to_string(night), "Its own plan is " + game.layout(night)->name, true});
    }
    return toggles;
}

std::vector<ToggleGrid::Toggle> persona_toggles(const Game& game) {
    std::vector<ToggleGrid::Toggle> toggles;
    for (const Persona& persona : game.personas()) {
        toggles.push_back({persona.name, persona.description,
                           std::ranges::count(game.default_personas, persona.name) > 0});
    }
    return toggles;
}

}  // namespace aislelab
