#pragma once

#include <QComboBox>
#include <string>
#include <vector>

#include "simcore/tuning/game.h"

namespace aislelab {

/// A combo box of keys with labels, whose list can be renewed without disturbing the user.
class ChoiceBox : public QComboBox {
public:
    struct Choice {
        std::string key;
        std::string label;

        friend bool operator==(const Choice&, const Choice&) = default;
    };

    /// `name` finds it in tests and names it to a screen reader.
    explicit ChoiceBox(const QString& name, int width_in_letters = 10);

    /// Keeps the chosen key if it is still there, and otherwise takes `fallback` or the first.
    /// Emits nothing.
    void set_choices(std::vector<Choice> choices, std::string_view fallback = {});

    /// False if there is no such key. Emits nothing.
    bool choose(std::string_view key);

    /// Empty when there are no choices.
    [[nodiscard]] std::string key() const;

    void showPopup() override;

protected:
    /// A label that is too long ends in an ellipsis, and is not cut through a letter.
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Choice> choices_;
};

/// "average bots", for each of the game's personas.
std::vector<ChoiceBox::Choice> persona_choices(const Game& game);
/// "Night 3", with the key "3".
std::vector<ChoiceBox::Choice> night_choices(const Game& game);

}  // namespace aislelab
