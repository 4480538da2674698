#include "ui/widgets/choice_box.h"

#include <QAbstractItemView>
#include <QStylePainter>
#include <algorithm>

#include "simcore/tuning/phrasing.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

ChoiceBox::ChoiceBox(const QString& name, int width_in_letters) {
    setObjectName(name);
    setAccessibleName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(width_in_letters);
    setMaxVisibleItems(26);
    let_wheel_pass(*this);
}

void ChoiceBox::showPopup() {
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 30, 600));
    QComboBox::showPopup();
}

void ChoiceBox::paintEvent(QPaintEvent* event) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()
            ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
            .width() -
        2;
    if (fontMetrics().horizontalAdvance(option.currentText) <= room) {
        QComboBox::paintEvent(event);
        return;
    }
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room);
    QStylePainter painter(this);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ChoiceBox::set_choices(std::vector<Choice> choices, std::string_view fallback) {
    if (choices == choices_) {
        return;
    }
    const QSignalBlocker quiet(this);
    const bool had_choices = !choices_.empty();
    const std::string chosen = key();
    choices_ = std::move(choices);
    clear();
    for (const Choice& choice : choices_) {
        addItem(to_qt(choice.label));
    }
    if (!had_choices || !choose(chosen)) {
        choose(fallback);
    }
}

bool ChoiceBox::choose(std::string_view key) {
    const auto found = std::ranges::find(choices_, key, &Choice::key);
    if (found != choices_.end()) {
        const QSignalBlocker quiet(this);
        setCurrentIndex(static_cast<int>(found - choices_.begin()));
    }
    return found != choices_.end();
}

std::string ChoiceBox::key() const {
    return currentIndex() >= 0 ? choices_[currentIndex()].key : std::string();
}

std::vector<ChoiceBox::Choice> persona_choices(const Game& game) {
    std::vector<ChoiceBox::Choice> choices;
    for (const Persona& persona : game.personas()) {
        choices.push_back({persona.name, persona.name + " bots"});
    }
    return choices;
}

std::vector<ChoiceBox::Choice> night_choices(const Game& game) {
    std::vector<ChoiceBox::Choice> choices;
    for (int night = 1; night <= game.night_count(); ++night) {
        choices.push_back({std::to_string(night), phrase(game.words, "{Level} {}", night)});
    }
    return choices;
}

}  // namespace aislelab
