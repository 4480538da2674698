#include "ui/plan/plan_palette.h"

#include <QPainter>
#include <QToolButton>

#include "ui/plan/mapping_dialog.h"
#include "ui/plan/plan_colours.h"
#include "ui/qt_text.h"
#include "ui/theme.h"

namespace aislelab {
namespace {

constexpr int palette_columns = 7;

QIcon swatch_of(char letter, std::span<const Fixture> fixtures) {
    const QColor colour = square_colour(letter, fixtures);
    QPixmap picture(36, 36);
    picture.fill(colour);
    QPainter painter(&picture);
    painter.setPen(theme().rule);
    painter.drawRect(0, 0, 35, 35);
    painter.setPen(ink_on(colour));
    painter.setFont(chart_font(24, true));
    painter.drawText(picture.rect(), Qt::AlignCenter, QChar(letter));
    painter.end();
    return {picture};
}

QString what_it_does(char letter, std::span<const Fixture> fixtures) {
    const auto fixture = std::ranges::find(fixtures, letter, &Fixture::letter);
    if (fixture == fixtures.end()) {
        return "A marker, which stands on floor";
    }
    return QString("%1 the player, %2 the hunter, %3 sight")
        .arg(fixture->player_crosses ? "Open to" : "Stops",
             fixture->hunter_crosses ? "open to" : "stops",
             fixture->blocks_sight ? "blocks" : "does not block");
}

}  // namespace

PlanPalette::PlanPalette() {
    grid_->setContentsMargins({});
    grid_->setSpacing(4);
    connect(&buttons_, &QButtonGroup::idClicked, this,
            [this](int letter) { emit chosen(static_cast<char>(letter)); });
}

void PlanPalette::set_fixtures(std::span<const Fixture> fixtures) {
    qDeleteAll(buttons_.buttons());
    int place = 0;
    for (const auto& [letter, name] : letter_names(fixtures)) {
        auto* button = new QToolButton;
        button->setObjectName("paint " + to_qt(name));
        button->setProperty("role", "toggle");
        button->setText(without_mnemonic(to_qt(name)));
        button->setIcon(swatch_of(letter, fixtures));
        button->setToolTip(what_it_does(letter, fixtures));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        buttons_.addButton(button, letter);
        grid_->addWidget(button, place / palette_columns, place % palette_columns);
        ++place;
    }
    const auto cover = std::ranges::find(fixtures, true, &Fixture::blocks_sight);
    buttons_.button(cover != fixtures.end() ? cover->letter : marker::item)->click();
}

}  // namespace aislelab
