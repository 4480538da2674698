#include "ui/pages/editor/plan_palette.h"

#include <QPainter>

#include "simcore/base/text.h"
#include "ui/pages/editor/mapping_dialog.h"
#include "ui/plan/place_painting.h"
#include "ui/plan/plan_colours.h"
#include "ui/plan/plan_layers.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

// The layers are the sheets from 0.
constexpr int fixtures_sheet = 100;
constexpr int places_sheet = 101;
constexpr int fixture_columns = 7;
constexpr int mark_columns = 14;
constexpr int swatch_side = 36;

QIcon swatch_of(QColor colour, QChar letter) {
    QPixmap picture(swatch_side, swatch_side);
    picture.fill(theme().paper);
    QPainter painter(&picture);
    painter.fillRect(picture.rect(), colour);
    painter.setPen(theme().rule);
    painter.drawRect(0, 0, swatch_side - 1, swatch_side - 1);
    painter.setPen(ink_on(colour));
    painter.setFont(chart_font(24, true));
    painter.drawText(picture.rect(), Qt::AlignCenter, letter);
    painter.end();
    return {picture};
}

QIcon swatch_of(const PlanParts& parts) {
    QPixmap picture(swatch_side, swatch_side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(swatch_side, swatch_side);
    paint_places(painter, {{}, 1, 1, ".", parts}, {});
    painter.end();
    return {picture};
}

QString what_it_does(char letter, std::span<const Fixture> fixtures, const QString& hunter) {
    const auto fixture = std::ranges::find(fixtures, letter, &Fixture::letter);
    if (fixture == fixtures.end()) {
        return "A marker, which stands on floor";
    }
    return as_tooltip(
        QString("%1 the player, %2 the %3, %4 sight")
            .arg(fixture->player_crosses ? "Open to" : "Stops",
                 fixture->hunter_crosses ? "open to" : "stops", hunter,
                 fixture->blocks_sight && fixture->see_through < 1 ? "blocks" : "does not block"));
}

}  // namespace

QToolButton* editor_button(const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(text.toLower().remove("…"));
    button->setProperty("role", "toggle");
    button->setText(without_mnemonic(text));
    button->setToolTip(tip);
    return button;
}

PlanPalette::PlanPalette(QWidget* place_fields)
    : purpose_(plain_label({}, "note")), place_fields_(place_fields) {
    QHBoxLayout* sheets = row_of({plain_label("Edit")});
    sheets->setSpacing(4);
    const auto add_sheet = [&](int id, const QString& title, const QString& tip) {
        QToolButton* button = editor_button(title, tip);
        button->setObjectName("edit " + title.toLower());
        button->setCheckable(true);
        button->setChecked(id == fixtures_sheet);
        sheets_.addButton(button, id);
        sheets->addWidget(button);
    };
    add_sheet(fixtures_sheet, "Fixtures", "Walls, furniture and markers");
    add_sheet(places_sheet, "Places",
              "Posts, routes, cameras, doors, pickups, hiding places, checkpoints and named areas");
    for (int layer = 0; layer < std::ssize(plan_layer_names); ++layer) {
        add_sheet(layer, layer_title(static_cast<PlanLayer>(layer)),
                  layer_purpose(static_cast<PlanLayer>(layer)));
    }
    sheets->addStretch();
    grid_->setSpacing(4);
    purpose_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column_of({sheets, grid_, purpose_, place_fields_, gap}));
    layout()->setSpacing(4);
    connect(&sheets_, &QButtonGroup::idClicked, this, &PlanPalette::offer);
    connect(&buttons_, &QButtonGroup::idClicked, this, &PlanPalette::choose);
}

void PlanPalette::set_game(const Game& game) {
    if (std::exchange(fixtures_, game.fixtures(1)) != game.fixtures(1)) {
        last_chosen_.erase(fixtures_sheet);
    }
    words_ = game.words;
    offer();
}

void PlanPalette::set_plan(const Layout& layout) {
    for (int layer = 0; layer < std::ssize(plan_layer_names); ++layer) {
        sheets_.button(layer)->setText(layer_title(static_cast<PlanLayer>(layer)) +
                                       (layout.parts.layers[layer].empty() ? "" : " •"));
    }
    std::string areas = "abcdefghijklmnopqrstuvwxyz";
    for (const char mark : layout.parts.layer(PlanLayer::areas)) {
        if (mark != unpainted && areas.find(mark) == std::string::npos) {
            areas += mark;
        }
    }
    if (std::exchange(areas_, areas) != areas && pen_.layer == PlanLayer::areas) {
        offer();
    }
}

void PlanPalette::choose_marker(char letter) {
    sheets_.button(fixtures_sheet)->click();
    buttons_.button(letter)->click();
}

void PlanPalette::set_tool(PlanTool tool) {
    pen_.tool = tool;
    emit chosen(pen_);
}

void PlanPalette::offer() {
    qDeleteAll(buttons_.buttons());
    for (int column = 0; column < grid_->columnCount(); ++column) {
        grid_->setColumnStretch(column, 0);
    }
    const int sheet = sheets_.checkedId();
    pen_.layer =
        sheet < fixtures_sheet ? std::optional(static_cast<PlanLayer>(sheet)) : std::nullopt;
    purpose_->setVisible(pen_.layer.has_value());
    place_fields_->setVisible(sheet == places_sheet);
    if (pen_.layer) {
        offer_marks(*pen_.layer);
    } else if (sheet == places_sheet) {
        offer_places();
    } else {
        offer_fixtures();
    }
    const auto last = last_chosen_.find(sheet);
    QAbstractButton* button = last != last_chosen_.end() ? buttons_.button(last->second) : nullptr;
    (button != nullptr ? button : buttons_.buttons().front())->click();
}

QToolButton* PlanPalette::add_button(int id, const QString& name, const QString& text,
                                     int columns) {
    QToolButton* button = editor_button(text, {});
    button->setObjectName(name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto place = static_cast<int>(buttons_.buttons().size());
    buttons_.addButton(button, id);
    grid_->addWidget(button, place / columns, place % columns);
    for (int column = 0; column < columns; ++column) {
        grid_->setColumnStretch(column, 1);
    }
    return button;
}

void PlanPalette::offer_fixtures() {
    const std::map<char, std::string> marker_words{{marker::hunter, words_.hunter},
                                                   {marker::item, words_.item},
                                                   {marker::scanner, words_.scanner}};
    for (const auto& [letter, name] : letter_names(fixtures_)) {
        const auto word = marker_words.find(letter);
        QToolButton* button =
            add_button(letter, "paint " + to_qt(name),
                       to_qt(word != marker_words.end() ? word->second : name), fixture_columns);
        button->setIcon(swatch_of(square_colour(letter, fixtures_), QChar(letter)));
        button->setToolTip(what_it_does(letter, fixtures_, to_qt(words_.hunter)));
    }
    const auto cover = std::ranges::find(fixtures_, true, &Fixture::blocks_sight);
    last_chosen_.try_emplace(fixtures_sheet,
                             cover != fixtures_.end() ? cover->letter : marker::item);
}

void PlanPalette::offer_marks(PlanLayer layer) {
    purpose_->setText(layer_purpose(layer) + " The right button clears.");
    std::string marks = layer == PlanLayer::areas ? areas_ : "0123456789";
    int columns = layer == PlanLayer::areas ? mark_columns : 10;
    if (layer == PlanLayer::forbidden) {
        marks = "x";
        columns = 4;
    }
    for (const char mark : marks) {
        const QString text = layer == PlanLayer::forbidden ? "Forbidden" : mark_text(layer, mark);
        add_button(mark, QString("mark ") + mark, text, columns)
            ->setIcon(swatch_of(mark_colour(layer, mark), ' '));
    }
    purpose_->setVisible(layer != PlanLayer::areas);
}

void PlanPalette::offer_places() {
    const auto add = [&](PlaceTool tool, const char* name, const std::string& text,
                         const QString& tip, const PlanParts& picture) {
        QToolButton* button =
            add_button(static_cast<int>(tool), QString("place ") + name, to_qt(text), 6);
        button->setToolTip(tip);
        button->setIcon(picture.empty() ? QIcon() : swatch_of(picture));
    };
    add(PlaceTool::select, "select", "Select and move", "Shift and the arrow keys move it too", {});
    add(PlaceTool::post, "post", capitalised(words_.hunter) + " post",
        "Click to add one, and drag to say which way it faces", {.posts = {{.at = {}}}});
    add(PlaceTool::route, "route", "Route stops",
        "Click a post or a searchlight, and then each stop of its round in turn", {});
    add(PlaceTool::camera, "camera", "Camera", "Click to add one, and drag to aim it",
        {.posts = {{.at = {}, .camera = true}}});
    add(PlaceTool::door, "door", "Door", "Click a square that bodies cross",
        {.doors = {{{}, true}}});
    add(PlaceTool::searchlight, "searchlight", "Searchlight",
        "Click to add one, and then give it route stops",
        {.searchlights = {Searchlight{{Coord{}}}}});
    add(PlaceTool::pickup, "pickup", "Pickup",
        "Loot to take as a step of the objective, or a door's key", {.pickups = {{.at = {}}}});
    add(PlaceTool::use, "use", "Use point",
        "A switch or the like, to use as a step of the objective", {.uses = {{.at = {}}}});
    add(PlaceTool::hiding_place, "hide", "Hiding place", "A hidden player is not seen",
        {.hiding_places = {{.at = {}}}});
    add(PlaceTool::checkpoint, "checkpoint", "Checkpoint",
        "Where the player comes back after failing", {.checkpoints = {{.at = {}}}});
    add(PlaceTool::area, "area", "Named area",
        "Drag out a rectangle. Results say in which area a run ended, and a step may reach one",
        {.areas = {{"", {Patch{}}}}});
}

void PlanPalette::choose(int id) {
    last_chosen_[sheets_.checkedId()] = id;
    pen_.letter = static_cast<char>(id);
    pen_.place = sheets_.checkedId() == places_sheet ? std::optional(static_cast<PlaceTool>(id))
                                                     : std::nullopt;
    emit chosen(pen_);
}

}  // namespace aislelab
