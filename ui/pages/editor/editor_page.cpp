#include "ui/pages/editor/editor_page.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolButton>
#include <QVBoxLayout>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/legend.h"
#include "simcore/world/layout_edits.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int verdict_width = 250;

}  // namespace

EditorPage::EditorPage() : title_(plain_label({}, "note")) {
    title_->setObjectName("plan title");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* place = plain_label({}, "note");
    auto* status = new QHBoxLayout;
    status->addWidget(title_, 1);
    status->addWidget(place);
    auto* drawing = new QVBoxLayout;
    drawing->addLayout(build_toolbar());
    drawing->addWidget(palette_);
    drawing->addWidget(view_, 1);
    drawing->addLayout(status);

    auto* played_by = new QHBoxLayout;
    played_by->addWidget(night_);
    played_by->addWidget(persona_, 1);
    auto* side = new QVBoxLayout;
    side->addLayout(played_by);
    side->addWidget(verdict_, 1);
    verdict_->setFixedWidth(verdict_width);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(drawing, 1);
    layout->addLayout(side);

    connect(palette_, &PlanPalette::chosen, view_, &PlanView::set_pen);
    connect(view_, &PlanView::place_chosen, places_, &PlacePanel::show_place);
    connect(places_, &PlacePanel::removal_wanted, view_, &PlanView::remove_chosen);
    connect(places_, &PlacePanel::failed, this, &EditorPage::failed);
    connect(places_, &PlacePanel::edited, this,
            [this](const Layout& plan) { document_.edit(plan, "changing a place"); });
    connect(view_, &PlanView::edited, this,
            [this](const Layout& plan) { document_.edit(plan, "painting"); });
    connect(view_, &PlanView::pointed_at, place, &QLabel::setText);
    connect(verdict_, &PlanVerdict::findings_changed, view_, &PlanView::set_findings);
    connect(verdict_, &PlanVerdict::failed, this, &EditorPage::failed);
    connect(&document_, &LayoutDocument::failed, this, &EditorPage::failed);
    connect(&document_, &LayoutDocument::reloaded, this, &EditorPage::reloaded);
    connect(&document_, &LayoutDocument::changed, this, [this] { offer_plan(false); });
    connect(&document_, &LayoutDocument::changed, this, &EditorPage::refresh);
    connect(persona_, &QComboBox::currentIndexChanged, this, &EditorPage::refresh);
    connect(night_, &QComboBox::currentIndexChanged, this, &EditorPage::start_from_night);
}

QLayout* EditorPage::build_toolbar() {
    auto* bar = new QHBoxLayout;
    bar->setSpacing(4);
    auto* tools = new QButtonGroup(this);
    int id = 0;
    for (const char* name : {"Brush", "Rectangle", "Fill"}) {
        QToolButton* button = editor_button(name,
                                            "The left button paints and the right one clears. The "
                                            "wheel zooms; the middle button pans.");
        button->setCheckable(true);
        button->setChecked(id == 0);
        tools->addButton(button, id++);
        bar->addWidget(button);
    }
    connect(tools, &QButtonGroup::idClicked, this,
            [this](int tool) { palette_->set_tool(static_cast<PlanTool>(tool)); });
    connect(palette_, &PlanPalette::chosen, tools, [tools](const PlanPen& pen) {
        for (QAbstractButton* button : tools->buttons()) {
            button->setEnabled(!pen.place);
        }
    });
    const auto add_action = [&](const QString& text, const QString& tip,
                                const std::function<void()>& action) {
        QToolButton* button = editor_button(text, tip);
        connect(button, &QToolButton::clicked, this, action);
        bar->addWidget(button);
        return button;
    };
    bar->addSpacing(10);
    QUndoStack* stack = &document_.undo_stack();
    QToolButton* undo = add_action("Undo", "Ctrl+Z", [stack] { stack->undo(); });
    QToolButton* redo = add_action("Redo", "Ctrl+Shift+Z", [stack] { stack->redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(stack, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(stack, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    add_action("Resize…", "Add or cut columns and rows", [this] { ask_for_size(); });
    auto* sight = new QCheckBox("Show sight");
    sight->setToolTip(
        "Shade what is in sight of the square under the pointer, or the vision shape of the chosen "
        "post");
    sight->setChecked(true);
    connect(sight, &QCheckBox::toggled, view_, &PlanView::set_sight_shown);
    bar->addSpacing(10);
    bar->addWidget(sight);
    bar->addStretch();
    add_action("Save", "Save the plan, and offer it to new sweeps", [this] { save(); });
    add_action("Save as…", "Text, CSV, TSV, Tiled TMX or Tiled JSON", [this] { save_as(); });
    return bar;
}

void EditorPage::set_game(const Game& game) {
    const std::vector<Fixture> fixtures = game.fixtures(1);
    const bool suits = std::ranges::all_of(document_.layout().letters, [&](char letter) {
        return is_marker_letter(letter) ||
               std::ranges::count(fixtures, letter, &Fixture::letter) > 0;
    });
    const bool keeps_plan = document_.modified() || (suits && !document_.file().empty());
    if (keeps_plan) {
        located("the unsaved plan in the editor does not suit that game",
                [&] { return Grid(document_.layout(), game.fixtures(1)); });
        document_.set_fixtures(game.fixtures(1));
    }
    const bool starts_afresh = !keeps_plan && (!suits || game.name != game_.name);
    game_ = game;
    std::vector<ChoiceBox::Choice> nights;
    for (int number = 1; number <= game.night_count(); ++number) {
        nights.push_back(
            {std::to_string(number), fmt::format("{} {}", capitalised(game.words.level), number)});
    }
    night_->set_choices(std::move(nights));
    std::vector<ChoiceBox::Choice> personas;
    for (const Persona& persona : game.personas()) {
        personas.push_back({persona.name, persona.name + " bots"});
    }
    persona_->set_choices(std::move(personas), "average");
    places_->set_game(game);
    palette_->set_game(game);
    if (starts_afresh) {
        document_.start(*game.layout(night()), game.fixtures(night()));
    } else {
        start_from_night();
    }
}

/// Until the user has a plan of their own, the editor shows the chosen night's.
void EditorPage::start_from_night() {
    if (document_.undo_stack().count() == 0 && document_.file().empty()) {
        document_.start(*game_.layout(night()), game_.fixtures(night()));
    } else {
        refresh();
    }
}

void EditorPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void EditorPage::refresh() {
    if (!isVisible() || night_->count() == 0) {
        return;
    }
    const Layout& layout = document_.layout();
    try {
        view_->set_plan(layout, game_.fixtures(night()), game_.resolve(night(), {}));
    } catch (const InputError& error) {  // Undo can bring back a fixture of an earlier game.
        emit failed(to_qt(error.what()));
        return;
    }
    palette_->set_plan(layout);
    const QString name =
        document_.file().empty() ? "A copy of " + to_qt(layout.name) : path_text(document_.file());
    title_->setText(QString("%1 · %2 × %3 squares%4")
                        .arg(name)
                        .arg(layout.width)
                        .arg(layout.height)
                        .arg(document_.modified() ? " · not saved" : ""));
    Game game = game_;
    game.set_layout(night(), std::make_shared<Layout>(layout));
    verdict_->judge(game, night(), persona_->key());
}

void EditorPage::ask_for_size() {
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Resize the plan");
    auto* form = new QFormLayout(dialog);
    form->addRow(
        plain_label("Floor is added, or squares are cut with all that is on them, on the right and "
                    "at the bottom.",
                    "note"));
    const auto add_side = [&](const QString& name, int value) {
        auto* box = new QSpinBox;
        box->setObjectName(name.toLower());
        box->setRange(1, limits::plan_side);
        box->setValue(value);
        form->addRow(name, box);
        return box;
    };
    const QSpinBox* columns = add_side("Columns", document_.layout().width);
    const QSpinBox* rows = add_side("Rows", document_.layout().height);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, columns, rows] {
        Layout plan = resized(document_.layout(), columns->value(), rows->value(), '.');
        drop_blank_layers(plan);
        document_.edit(plan, "resizing");
    });
    dialog->open();
}

}  // namespace aislelab
