#include "ui/pages/answers/question_form.h"

#include <QToolButton>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/tuning/phrasing.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/qt_text.h"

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

QLineEdit* option_edit(const QString& label, const std::string& option, const QString& hint) {
    auto* edit = new QLineEdit;
    edit->setObjectName(to_qt(option));
    edit->setAccessibleName(label);
    edit->setPlaceholderText(hint);
    return edit;
}

}  // namespace

QuestionForm::QuestionForm(std::string method) : method_(std::move(method)) {
    form_->setContentsMargins(0, 0, 8, 0);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const std::map<std::string, void (QuestionForm::*)()> builders{
        {"compare", &QuestionForm::build_compare},
        {"sensitivity", &QuestionForm::build_sensitivity},
        {"solve", &QuestionForm::build_solve},
        {"assumptions", &QuestionForm::build_assumptions},
        {"calibrate", &QuestionForm::build_calibrate},
        {"check", &QuestionForm::build_check}};
    (this->*builders.at(method_))();
    apply_mode();
}

void QuestionForm::add_heading(const QString& heading, const QString& note) {
    for (QLabel* label : {plain_label(heading, "heading"), plain_label(note, "note")}) {
        label->setWordWrap(true);
        form_->addRow(label);
    }
}

void QuestionForm::add_field(const QString& label, QWidget* widget,
                             std::function<void(Question&)> fill) {
    const int first_row = form_->rowCount();
    if (label.isEmpty()) {
        form_->addRow(widget);
    } else if (widget == parameters_) {
        form_->addRow(plain_label(label));
        form_->addRow(widget);
    } else {
        form_->addRow(label, widget);
    }
    fields_.push_back({first_row, form_->rowCount() - 1, modes_, std::move(fill)});
}

QLineEdit* QuestionForm::add_text(const QString& label, const std::string& option,
                                  const QString& hint) {
    QLineEdit* edit = option_edit(label, option, hint);
    add_field(label, edit, [=, this](Question& question) {
        give_option(question, option, to_qt(reworded(words_, label.toStdString())), edit->text());
    });
    return edit;
}

void QuestionForm::add_file(const QString& label, const std::string& option, const QString& hint,
                            const QString& filter) {
    QLineEdit* edit = option_edit(label, option, hint);
    auto* browse = new QToolButton;
    browse->setText("…");
    browse->setAccessibleName("Choose the file for " + label);
    connect(browse, &QToolButton::clicked, this, [=, this] {
        ask_for_file(this, {label, {filter, "All files (*)"}},
                     [edit](const Path& file) { edit->setText(path_text(file)); });
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(edit);
    row->addWidget(browse);
    add_field(label, both,
              [=](Question& question) { give_option(question, option, label, edit->text()); });
}

void QuestionForm::add_flag(const QString& label, const std::string& option) {
    auto* box = new QCheckBox(label);
    box->setObjectName(to_qt(option));
    add_field({}, box, [=](Question& question) {
        if (box->isChecked()) {
            question.own[option].emplace_back();
        }
    });
}

void QuestionForm::add_parameters(const QString& label, const std::string& option,
                                  ParameterRows::Kind kind, std::vector<std::string> starters) {
    parameters_ = new ParameterRows(option, kind);
    starters_ = std::move(starters);
    add_field(label, parameters_, [this](Question& question) { parameters_->fill(question); });
}

void QuestionForm::add_sweep_choice(const QString& label, const std::string& option) {
    auto* box = sweep_choices_.emplace_back(new ChoiceBox(to_qt(option)));
    box->setAccessibleName(label);
    add_field(label, box, [=](Question& question) {
        if (box->key().empty()) {
            throw InputError("The results file has no sweeps to compare yet.");
        }
        question.own[option] = {box->key()};
    });
}

void QuestionForm::add_sample(const QString& usual_personas, const QString& usual_runs) {
    add_text("{Levels}", "--nights", "all, or such as 1-3,6");
    add_text("Personas", "--personas", usual_personas);
    add_text("Bots", "--runs", usual_runs);
    add_text("Seed", "--seed", "1");
}

bool QuestionForm::counts(const FormField& field) const {
    return field.modes.empty() || std::ranges::count(field.modes, mode_->key()) > 0;
}

void QuestionForm::apply_mode() {
    for (const FormField& field : fields_) {
        for (int row = field.first_row; row <= field.last_row; ++row) {
            form_->setRowVisible(row, counts(field));
        }
    }
}

void QuestionForm::set_game(const SweepOptions& options, const Game& game) {
    // With changes in hand, they are the likeliest thing to compare.
    if (mode_ != nullptr && mode_->key() != "stored" &&
        options.set.empty() != game_options_.set.empty()) {
        mode_->choose(options.set.empty() ? "change" : "unsaved");
        apply_mode();
    }
    game_options_ = options;
    words_ = game.words;
    if (parameters_ != nullptr) {
        parameters_->set_game(game, starters_);
    }
}

void QuestionForm::set_results(const ResultsSnapshot& results) {
    results_file_ = results.path;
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
    Question question{method_, game_options_};
    if (!results_file_.empty()) {
        question.sweep.db = Given{results_file_.string(), "the results file"};
    }
    for (const FormField& field : fields_) {
        if (counts(field)) {
            field.fill(question);
        }
    }
    return question;
}

}  // namespace aislelab
