#include "ui/pages/answers/question_form.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

/// Puts the text among the shared options, or else the method's own.
void give_option(Question& question, const std::string& option, const QString& label,
                 const QString& typed) {
    const std::string text = typed.trimmed().toStdString();
    if (text.empty()) {
        return;
    }
    const auto* shared = std::ranges::find(single_options, option.substr(2), &SingleOption::name);
    if (shared != single_options.end()) {
        question.sweep.*shared->member = Given{text, label.toStdString()};
    } else {
        question.own[option] = {text};
    }
}

QLineEdit* option_edit(const std::string& option, const QString& hint) {
    auto* edit = new QLineEdit;
    edit->setObjectName(to_qt(option));
    edit->setPlaceholderText(hint);
    return edit;
}

}  // namespace

QuestionForm::QuestionForm(Workbench& bench, std::string method)
    : bench_(&bench), method_(std::move(method)) {
    form_->setContentsMargins(0, 0, 8, 0);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const std::map<std::string, void (QuestionForm::*)()> builders{
        {"why", &QuestionForm::build_why},
        {"compare", &QuestionForm::build_compare},
        {"sensitivity", &QuestionForm::build_sensitivity},
        {"solve", &QuestionForm::build_solve},
        {"assumptions", &QuestionForm::build_assumptions},
        {"calibrate", &QuestionForm::build_calibrate},
        {"check", &QuestionForm::build_check}};
    (this->*builders.at(method_))();
    apply_mode();
    connect(&bench.game(), &GameDocument::nights_changed, this, [this] { is_started_ = false; });
}

void QuestionForm::add_note(const char* note) {
    QLabel* label = bench_->worded(plain_label(note, "note"));
    label->setWordWrap(true);
    form_->addRow(label);
}

void QuestionForm::add_modes(const QString& name, std::vector<ChoiceBox::Choice> modes) {
    mode_ = new ChoiceBox(name);
    starters_.emplace_back([this, modes = std::move(modes)] {
        std::vector<ChoiceBox::Choice> worded = modes;
        for (ChoiceBox::Choice& mode : worded) {
            mode.label = reworded(game().words, mode.label);
        }
        mode_->set_choices(std::move(worded));
    });
    connect(mode_, &QComboBox::currentIndexChanged, this, &QuestionForm::apply_mode);
    form_->addRow(mode_);
}

void QuestionForm::add_fold() {
    fold_ = new QToolButton;
    fold_->setObjectName("more options");
    fold_->setProperty("role", "section");
    fold_->setText("More options");
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold_->setCheckable(true);
    connect(fold_, &QToolButton::toggled, this, &QuestionForm::apply_mode);
    form_->addRow(fold_);
}

void QuestionForm::add_field(const char* label, QWidget* widget,
                             std::function<void(Question&)> fill) {
    const int first_row = form_->rowCount();
    // A field with a layout of its own needs the whole width.
    const bool is_wide = widget->layout() != nullptr && !widget->property("is narrow").toBool();
    if (*label == '\0') {
        form_->addRow(widget);
    } else if (is_wide) {
        form_->addRow(bench_->worded(plain_label(label)));
        form_->addRow(widget);
    } else {
        QLabel* name = bench_->worded(plain_label(label));
        name->setBuddy(widget);
        form_->addRow(name, widget);
    }
    fields_.push_back(
        {first_row, form_->rowCount() - 1, modes_, fold_ != nullptr, std::move(fill)});
}

QLineEdit* QuestionForm::add_text(const char* label, const std::string& option,
                                  const QString& hint) {
    QLineEdit* edit = bench_->worded(option_edit(option, hint));
    add_field(label, edit, [=, this](Question& question) {
        give_option(question, option, bench_->say(label), edit->text());
    });
    return edit;
}

ChoiceBox* QuestionForm::add_choice(const char* label, const std::string& option) {
    auto* box = new ChoiceBox(to_qt(option));
    add_field(label, box,
              [=](Question& question) { give_option(question, option, label, to_qt(box->key())); });
    return box;
}

void QuestionForm::add_file(const char* label, const std::string& option, const QString& hint,
                            const QString& filter) {
    QLineEdit* edit = option_edit(option, hint);
    auto* browse = new QToolButton;
    browse->setText("…");
    browse->setAccessibleName(QString("Choose the file for ") + label);
    connect(browse, &QToolButton::clicked, this, [=, this] {
        ask_for_file(this, {label, {filter, "All files (*)"}},
                     [edit](const Path& file) { edit->setText(path_text(file)); });
    });
    QWidget* both = holding(row_of({edit, browse}, 0));
    both->layout()->setSpacing(3);
    both->setProperty("is narrow", true);
    both->setFocusProxy(edit);
    add_field(label, both,
              [=](Question& question) { give_option(question, option, label, edit->text()); });
}

QCheckBox* QuestionForm::add_flag(const QString& label, const std::string& option) {
    auto* box = new QCheckBox(label);
    box->setObjectName(to_qt(option));
    add_field("", box, [=](Question& question) {
        if (box->isChecked()) {
            question.own[option].emplace_back();
        }
    });
    return box;
}

void QuestionForm::add_parameters(
    const char* label, const std::string& option, ParameterRows::Kind kind,
    const std::function<std::vector<std::string>(const Game&)>& first_keys) {
    auto* rows = new ParameterRows(option, kind);
    followers_.emplace_back([=, this] { rows->set_game(game()); });
    starters_.emplace_back([=, this] { rows->start(game(), first_keys(game())); });
    add_field(label, rows, [rows](Question& question) { rows->fill(question); });
}

void QuestionForm::add_sweep_choice(const char* label, const std::string& option) {
    auto* box = sweep_choices_.emplace_back(new ChoiceBox(to_qt(option)));
    add_field(label, box, [=](Question& question) {
        if (box->key().empty()) {
            throw InputError("The results file has no sweeps to compare yet.");
        }
        question.own[option] = {box->key()};
        question.sweep.game.reset();
        question.sweep.set.clear();
    });
}

ToggleGrid* QuestionForm::add_nights() {
    auto* nights = new ToggleGrid("ask night", 6);
    starters_.emplace_back([=, this] { nights->set_toggles(night_toggles(game())); });
    add_field("{Levels}", nights, [=, this](Question& question) {
        if (nights->chosen().empty()) {
            throw InputError(reworded(game().words, "Choose at least one {level}."));
        }
        question.sweep.nights = Given{nights_text(parse_nights(game(), nights->chosen())),
                                      reworded(game().words, "{Levels}")};
    });
    return nights;
}

void QuestionForm::add_personas() {
    personas_ = new ToggleGrid("ask persona", 3);
    starters_.emplace_back([this] { personas_->set_toggles(persona_toggles(game())); });
    add_field("Personas", personas_, [this](Question& question) {
        if (personas_->chosen().empty()) {
            throw InputError("Choose at least one persona.");
        }
        question.sweep.personas = Given{personas_->chosen(), "Personas"};
    });
}

void QuestionForm::choose_persona(const std::string& persona) {
    personas_->choose_only(persona);
}

void QuestionForm::add_bots(const QString& usual_runs) {
    add_text("Bots", "--runs", usual_runs);
    add_text("Seed", "--seed", "1");
}

bool QuestionForm::counts(const FormField& field) const {
    return field.modes.empty() || std::ranges::count(field.modes, mode_->key()) > 0;
}

void QuestionForm::apply_mode() {
    fold_->setIcon(line_icon(fold_->isChecked() ? "open" : "closed"));
    for (const FormField& field : fields_) {
        for (int row = field.first_row; row <= field.last_row; ++row) {
            form_->setRowVisible(row, counts(field) && (!field.is_folded || fold_->isChecked()));
        }
    }
}

void QuestionForm::follow_game() {
    if (!std::exchange(is_started_, true)) {
        std::ranges::for_each(starters_, [](const auto& start) { start(); });
    }
    std::ranges::for_each(followers_, [](const auto& follow) { follow(); });
    apply_mode();
}

void QuestionForm::set_results(const ResultsSnapshot& results) {
    std::vector<ChoiceBox::Choice> choices;
    choices.reserve(results.sweeps.size());
    for (const StoredSweep& sweep : results.sweeps) {
        choices.push_back({std::to_string(sweep.info.id),
                           fmt::format("{}: {}, {}", sweep.info.id, sweep.info.title(),
                                       sweep.info.created_at.substr(0, 10))});
    }
    for (ChoiceBox* box : sweep_choices_) {
        box->set_choices(
            choices, choices.empty() || box == sweep_choices_.front() ? "" : choices.back().key);
    }
}

Question QuestionForm::question() const {
    Question question{method_, bench_->game().options()};
    if (const Path& file = bench_->results().snapshot()->path; !file.empty()) {
        question.sweep.db = Given{file.string(), "the results file"};
    }
    for (const FormField& field : fields_) {
        if (counts(field)) {
            field.fill(question);
        }
    }
    return question;
}

}  // namespace aislelab
