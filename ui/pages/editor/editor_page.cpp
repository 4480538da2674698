#include "ui/pages/editor/editor_page.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

#include "simcore/answers/prove.h"
#include "simcore/base/limits.h"
#include "simcore/world/layout_edits.h"
#include "ui/panels/variant_actions.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int verdict_width = 250;

}  // namespace

EditorPage::EditorPage(Workbench& bench)
    : bench_(&bench),
      document_(&bench.game()),
      levels_(new LevelBar(bench)),
      title_(plain_label({}, "note")),
      objective_(plain_label({}, "note")),
      proof_(plain_label({}, "note")) {
    title_->setObjectName("plan title");
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* place = plain_label({}, "note");
    connect(view_, &PlanView::pointed_at, place, &QLabel::setText);
    QPushButton* why =
        push_button("editor why", "Why?", "What sets this {level} apart, and where it is lost");
    bench.worded(why);
    connect(why, &QPushButton::clicked, this,
            [this] { emit bench_->why_wanted(document_->night(), persona_->key()); });
    QPushButton* way =
        push_button("prove", "Find a way through unseen",
                    "Search the true patrols for a way with no detection, and play it");
    connect(way, &QPushButton::clicked, this, &EditorPage::prove);
    connect(&prover_, &BackgroundTask::failed, proof_, &QLabel::setText);
    proof_->setObjectName("proof");
    proof_->setWordWrap(true);
    objective_->setObjectName("objective");
    objective_->setWordWrap(true);
    objective_->setToolTip(
        "To add a step: under Places, put down a pickup, a use point or an area, and tick its box");
    QWidget* side = holding(
        column_of({plain_label("Objective", "strong"), objective_, row_of({persona_, why}, 0),
                   verdict_, proof_, way, keep_variant_button("editor keep", bench)},
                  3));
    side->setFixedWidth(verdict_width);
    QVBoxLayout* drawing = column_of(
        {build_tools(), palette_, view_, row_of({build_overlays(), title_, place}, 1)}, 2);
    drawing->insertWidget(0, levels_);
    setLayout(row_of({drawing, side}, 0));
    layout()->setSpacing(10);
    drawing->setSpacing(6);
    connect_parts();
}

void EditorPage::connect_parts() {
    connect(palette_, &PlanPalette::chosen, view_, &PlanView::set_pen);
    connect(view_, &PlanView::place_chosen, places_, &PlacePanel::show_place);
    connect(view_, &PlanView::edited, this, &EditorPage::edit);
    connect(places_, &PlacePanel::removal_wanted, view_, &PlanView::remove_chosen);
    connect(places_, &PlacePanel::edited, this,
            [this](const Layout& plan) { edit(plan, "changing a place"); });
    connect(verdict_, &PlanVerdict::findings_changed, view_, &PlanView::set_findings);
    connect(verdict_, &PlanVerdict::marker_wanted, this, [this](char letter) {
        findChild<QToolButton*>("brush")->click();
        palette_->choose_marker(letter);
    });
    connect(verdict_, &PlanVerdict::heat_changed, this, [this](const PlanHeat& heat) {
        heat_ = heat;
        show_heat();
    });
    connect(document_, &GameDocument::started, this, &EditorPage::start_on_game);
    connect(document_, &GameDocument::changed, this, &EditorPage::refresh);
    connect(document_, &GameDocument::night_chosen, this, &EditorPage::refresh);
    connect(persona_, &QComboBox::currentIndexChanged, this, &EditorPage::refresh);
}

QLayout* EditorPage::build_tools() {
    QHBoxLayout* bar = row_of({});
    bar->setSpacing(4);
    auto* tools = new QButtonGroup(this);
    int id = 0;
    for (const char* name : {"Brush", "Rectangle", "Fill", "Select"}) {
        QToolButton* button = editor_button(
            name,
            static_cast<PlanTool>(id) == PlanTool::select
                ? "Drag out a region. Drag it to move it, or with Ctrl to copy it. Ctrl+C and "
                  "Ctrl+V copy it to any level."
                : "The left button paints and the right one clears. The wheel zooms; the "
                  "middle button pans.");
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
    for (QToolButton* button : {add_action("Mirror", "The region, left for right (H)",
                                           [this] { view_->mirror_region(true); }),
                                add_action("Flip", "The region, top for bottom (V)",
                                           [this] { view_->mirror_region(false); })}) {
        button->setEnabled(false);
        button->setFocusPolicy(Qt::TabFocus);
        connect(view_, &PlanView::region_selected, button, &QWidget::setEnabled);
    }
    add_action("Resize…", "Add or cut columns and rows", [this] { ask_for_size(); });
    bar->addStretch();
    return bar;
}

QLayout* EditorPage::build_overlays() {
    auto* sight = new QCheckBox("sight");
    sight->setToolTip(
        "Yellow: what is in sight of the square under the pointer, or the vision shape of the "
        "chosen post");
    sight->setChecked(true);
    connect(sight, &QCheckBox::toggled, view_, &PlanView::set_sight_shown);
    caught_->setObjectName("show caught");
    caught_->setToolTip("Red discs: where the bots that are playing this plan were caught");
    caught_->setChecked(true);
    seen_->setObjectName("show seen");
    seen_->setToolTip("Purple squares: where they came into sight");
    for (const QCheckBox* box : {caught_, seen_}) {
        connect(box, &QCheckBox::toggled, this, &EditorPage::show_heat);
    }
    QHBoxLayout* row = row_of({plain_label("Show"), sight, caught_, seen_});
    row->addSpacing(14);
    return row;
}

void EditorPage::show_heat() {
    view_->set_heat({caught_->isChecked() ? heat_.caught : std::vector<int>(),
                     seen_->isChecked() ? heat_.seen : std::vector<int>()});
}

void EditorPage::start_on_game() {
    const Game& game = document_->game();
    persona_->set_choices(persona_choices(game), "average");
    palette_->set_game(game);
}

void EditorPage::open(const Path& file) {
    const Game& game = document_->game();
    for (const PlanFile& known : document_->plan_files()) {
        std::error_code ignored;
        for (int night = 1; night <= game.night_count(); ++night) {
            if (game.layout(night)->name == known.layout->name &&
                std::filesystem::equivalent(known.path, file, ignored)) {
                document_->choose_night(night);
                return;
            }
        }
    }
    levels_->import_plan(file, 0);
}

void EditorPage::edit(Layout plan, const QString& step) {
    bench_->attempt([&] {
        // A pasted region may be past a limit, or come from a game with other fixtures.
        settle_places(plan.parts);
        const Grid readable(plan, document_->game().fixtures(document_->night()));
        document_->set_plan(document_->night(), plan, step);
    });
}

void EditorPage::prove() {
    proof_->setText("Searching…");
    proof_->show();
    prover_.run_instead([this, game = document_->game(),
                         night = document_->night()](const BackgroundTask::Errand& /*errand*/) {
        return [this, name = game.layout(night)->name,
                proof = std::make_shared<const Proof>(prove_unseen(game, night, 1))] {
            proof_->setText(to_qt(proof->note));
            if (proof->verdict == ProofVerdict::unseen) {
                emit bench_->replay_wanted({[proof, name] {
                    return record_drill(proof->drill, "a way through " + name);
                }});
            }
        };
    });
}

void EditorPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void EditorPage::hideEvent(QHideEvent* /*event*/) {
    verdict_->stop();
}

void EditorPage::refresh() {
    if (!isVisible() || document_->source().empty()) {
        return;
    }
    const Game& game = document_->game();
    const int night = document_->night();
    const Layout& layout = *game.layout(night);
    bench_->attempt([&] {
        view_->set_plan(layout, game.fixtures(night), game.resolve(night, {}));
        objective_->setText(to_qt(objective_sentence(game, night)));
    });
    palette_->set_plan(layout);
    prover_.drop();
    proof_->hide();
    title_->setText(QString("%1 × %2 squares").arg(layout.width).arg(layout.height));
    verdict_->judge(game, night, persona_->key());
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
    const Layout& before = *document_->game().layout(document_->night());
    const QSpinBox* columns = add_side("Columns", before.width);
    const QSpinBox* rows = add_side("Rows", before.height);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, columns, rows] {
        Layout plan = resized(*document_->game().layout(document_->night()), columns->value(),
                              rows->value(), '.');
        drop_blank_layers(plan);
        edit(plan, "resizing");
    });
    dialog->open();
}

}  // namespace aislelab
