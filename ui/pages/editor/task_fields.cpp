#include "ui/pages/editor/task_fields.h"

#include <QCompleter>

#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {

TaskFields::TaskFields(Workbench& bench)
    : bench_(&bench),
      seconds_(number_box("step seconds", step_table()[0], &PlaceTask::seconds)),
      noise_(number_box("step noise", step_table()[1], &PlaceTask::noise)),
      after_(
          push_button("step after", "In any order", "The steps that must be done before this one")),
      sets_(effects_edit("step sets", "light.level=0.3", &PlaceTask::sets)),
      carried_(effects_edit("while carried", "player.walk_speed*=0.7", &PlaceTask::while_carried)),
      step_fields_(holding(row_of({plain_label("Takes"), seconds_, plain_label("Heard within"),
                                   noise_, after_, plain_label("Then"), sets_},
                                  6))),
      carried_fields_(holding(row_of({plain_label("While carried"), carried_}, 1))) {
    is_step_->setObjectName("is step");
    is_step_->setText("A step of the objective");
    is_step_->setToolTip("The player has to do this before the exit counts");
    after_->setMenu(new QMenu(this));
    after_->setFixedWidth(130);
    setLayout(row_of({is_step_, step_fields_}, 1));
    connect(is_step_, &QCheckBox::clicked, this,
            [this](bool is_on) { change([is_on](PlaceTask& task) { task.is_step = is_on; }); });
}

QLineEdit* TaskFields::effects_edit(const QString& name, const QString& example,
                                    std::vector<std::string> PlaceTask::* effects) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(name);
    edit->setPlaceholderText("such as " + example);
    edit->setToolTip("Changes to the game's values: KEY=V, KEY+=V or KEY*=V, with ; between them");
    QStringList keys;
    for (const Parameter& parameter : parameter_table()) {
        keys << to_qt(parameter.key);
    }
    edit->setCompleter(new QCompleter(keys, edit));
    edit->completer()->setFilterMode(Qt::MatchContains);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, effects] {
        // A key that has only just been completed still awaits its value.
        if (edit->isModified() && !edit->completer()->popup()->isVisible()) {
            std::vector<std::string> texts = split(edit->text().toStdString(), ';');
            std::erase(texts, "");
            change([&](PlaceTask& task) { task.*effects = texts; });
        }
    });
    return edit;
}

NumberBox* TaskFields::number_box(const QString& name, const Parameter& parameter,
                                  double PlaceTask::* number) {
    auto* box = new NumberBox(name);
    box->setRange(parameter.limits.low, parameter.limits.high);
    box->setSuffix(' ' + to_qt(parameter.unit));
    box->setKeyboardTracking(false);
    box->setFixedWidth(66);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, number](double value) {
        change([&](PlaceTask& task) { task.*number = value; });
    });
    return box;
}

void TaskFields::show_place(std::optional<TaskPlace> place) {
    place_ = std::move(place);
    setVisible(place_.has_value());
    carried_fields_->setVisible(place_ && place_->action == StepAction::take);
    if (!place_) {
        return;
    }
    const PlaceTask task = task_at(bench_->game().game(), *place_);
    is_step_->setChecked(task.is_step);
    step_fields_->setEnabled(task.is_step);
    for (const auto& [box, value] :
         {std::pair(seconds_, task.seconds), std::pair(noise_, task.noise)}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    sets_->setText(to_qt(join(task.sets, "; ")));
    carried_->setText(to_qt(join(task.while_carried, "; ")));
    offer_earlier_steps(task);
}

void TaskFields::offer_earlier_steps(const PlaceTask& task) {
    QMenu* menu = after_->menu();
    for (QAction* old : menu->actions()) {
        menu->removeAction(old);
        old->deleteLater();  // It may be the one that was just chosen.
    }
    const Game& game = bench_->game().game();
    std::vector<std::string> earlier;
    for (const Step& step : game.steps()) {
        if (!step.is_on(place_->night) || &step == step_at(game, *place_)) {
            continue;
        }
        QAction* entry = menu->addAction(without_mnemonic(to_qt("After " + step.at)), this,
                                         [this, name = step.name] {
                                             change([&](PlaceTask& changed) {
                                                 if (std::erase(changed.after, name) == 0) {
                                                     changed.after.push_back(name);
                                                 }
                                             });
                                         });
        entry->setCheckable(true);
        entry->setChecked(std::ranges::count(task.after, step.name) > 0);
        if (entry->isChecked()) {
            earlier.push_back(step.at);
        }
    }
    const QString text = earlier.empty() ? "In any order" : to_qt("After " + join(earlier, ", "));
    after_->setText(without_mnemonic(fontMetrics().elidedText(text, Qt::ElideRight, 104)));
    after_->setEnabled(!menu->isEmpty());
}

void TaskFields::change(const std::function<void(PlaceTask&)>& edit) {
    if (!place_) {
        return;
    }
    bench_->attempt([&] {
        GameDocument& document = bench_->game();
        PlaceTask task = task_at(document.game(), *place_);
        edit(task);
        document.adopt(with_task(document.game(), *place_, task), "changing the objective",
                       GameDocument::Part::levels);
    });
    show_place(place_);
}

}  // namespace aislelab
