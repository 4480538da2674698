#include "ui/pages/answers/answer_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStyle>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_edit.h"
#include "ui/charts/figure_file.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

AnswerPanel::AnswerPanel(Workbench& bench, const std::string& method)
    : bench_(&bench),
      method_(method),
      form_(new QuestionForm(method)),
      status_(plain_label({}, "note")) {
    setObjectName(to_qt(method));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addWidget(asking_side());
    layout->addWidget(answer_side(), 1);
    connect(&task_, &BackgroundTask::failed, this,
            [this](const QString& message) { finish(message, "problem"); });
    connect(view_, &AnswerView::pair_chosen, this, [this](std::int64_t run_a, std::int64_t run_b) {
        attempt([&] {
            emit bench_->replay_wanted({bench_->stored_run(run_a), bench_->stored_run(run_b)});
        });
    });
    show_chosen();
}

AnswerPanel::~AnswerPanel() {
    stop_ = true;
}

QWidget* AnswerPanel::asking_side() {
    auto* copy = new QPushButton("Copy as command");
    copy->setObjectName("copy command");
    run_->setObjectName("run answer");
    run_->setProperty("role", "main");
    cancel_->setObjectName("cancel answer");
    status_->setObjectName("answer status");
    status_->setWordWrap(true);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    bar_->setTextVisible(false);
    connect(run_, &QPushButton::clicked, this, [this] { attempt([this] { run(); }); });
    connect(cancel_, &QPushButton::clicked, this, [this] { stop_ = true; });
    connect(copy, &QPushButton::clicked, this, [this] {
        attempt([this] {
            QGuiApplication::clipboard()->setText(to_qt(form_->question().command()));
            say("The command is on the clipboard.", "note");
        });
    });

    auto* side = new QWidget;
    side->setFixedWidth(300);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(run_, 1);
    buttons->addWidget(cancel_, 1);
    buttons->addWidget(copy);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(scrolling(form_), 1);
    column->addWidget(status_);
    column->addWidget(bar_);
    column->addLayout(buttons);
    cancel_->hide();
    bar_->hide();
    return side;
}

QWidget* AnswerPanel::answer_side() {
    auto* row = new QHBoxLayout;
    row->addWidget(history_, 1);
    connect(history_, &QComboBox::activated, this, &AnswerPanel::show_chosen);
    const QString stem = to_qt(method_);
    add_saver(row, "Save chart",
              {"Save the chart",
               {"PNG picture (*.png)", "SVG drawing (*.svg)", "PDF (*.pdf)"},
               stem + ".png"},
              [this](const Path& file) { save_figure(view_->answer()->figure, file); });
    add_saver(row, "Export table",
              {"Export the table",
               {"CSV (*.csv)", "Excel workbook (*.xlsx)", "JSON (*.json)"},
               stem + ".csv"},
              [this](const Path& file) {
                  write_table_file(file, [this](TableSink& sink) { view_->table().write(sink); });
              });
    if (method_ == "solve" || method_ == "calibrate") {
        add_saver(row, "Save game",
                  {"Save the game with these values", {"Game (*.toml)"}, "tuned.toml"},
                  [this](const Path& file) { save_proposed_game(asked_, *reply_->game, file); });
    } else if (method_ == "check") {
        add_saver(row, "Save JUnit",
                  {"Save the results as JUnit XML", {"XML (*.xml)"}, "checks.xml"},
                  [this](const Path& file) { write_file(file, reply_->junit_xml); });
    }
    apply_->setObjectName("apply solution");
    apply_->setToolTip("Give the open game the solved values. Undo takes them back.");
    connect(apply_, &QPushButton::clicked, this, [this] { attempt([this] { apply_solution(); }); });
    row->addWidget(apply_);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addLayout(row);
    apply_->setVisible(method_ == "solve");
    column->addWidget(view_, 1);
    return side;
}

void AnswerPanel::add_saver(QBoxLayout* row, const QString& label, const FileQuestion& question,
                            std::function<void(const Path&)> save) {
    auto* button = savers_.emplace_back(new QPushButton(label + "…"));
    button->setObjectName(label);
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, button, question, save = std::move(save)] {
        ask_for_file(this, question, [this, button, save](const Path& file) {
            if (button->isEnabled()) {
                attempt([&] {
                    save(file);
                    say("Saved " + path_text(file.filename()), "note");
                });
            }
        });
    });
}

void AnswerPanel::run() {
    const Question question = form_->question();
    stop_ = false;
    run_->hide();
    cancel_->show();
    cancel_->setFocus();
    bar_->setRange(0, 0);
    bar_->show();
    say("Starting", "note");
    task_.run([this, question]() -> std::function<void()> {
        double next_time = 0;
        const auto report = [&](const Progress& progress) {
            if (progress.seconds >= next_time) {
                next_time = progress.seconds + 0.1;
                QMetaObject::invokeMethod(
                    this, [this, progress] { show_progress(progress); }, Qt::QueuedConnection);
            }
        };
        try {
            return [this, question,
                    reply = std::make_shared<const Reply>(ask(question, {0, &stop_}, report))] {
                if (stop_) {
                    finish("Stopped.", "note");
                    return;
                }
                asked_ = question;
                reply_ = reply;
                std::vector answers = answers_;
                answers.emplace_back(reply, &reply->answer);
                view_->show_answer({});
                set_stored(answers);
                finish("Done.", "note");
            };
        } catch (const Interrupted&) {
            return [this] { finish("Stopped. Run again to carry on.", "note"); };
        }
    });
}

void AnswerPanel::apply_solution() {
    GameDocument& document = bench_->game();
    std::vector<Assignment> changes;
    Game tried = document.game();
    for (const std::vector<Field>& row : view_->answer()->table("changes").rows) {
        changes.push_back(
            parse_assignment(tried, cell_text(row.at(0)) + "=" + cell_text(row.at(2))));
        tried.assign(changes.back(), Source::user);
    }
    if (changed_keys(document.game(), tried).empty()) {
        say("The game already has these values.", "note");
        return;
    }
    document.undo_stack().beginMacro("solved values");
    for (const Assignment& change : changes) {
        document.change(change);
    }
    document.undo_stack().endMacro();
    say("The game now has the solved values.", "note");
}

void AnswerPanel::leave_file() {
    stop_ = true;
    set_stored({});
}

void AnswerPanel::show_progress(const Progress& progress) {
    bar_->setRange(0, 1000);
    bar_->setValue(
        static_cast<int>(1000 * progress.done / std::max<std::int64_t>(1, progress.total)));
    say(to_qt(progress.text()), "note");
}

void AnswerPanel::finish(const QString& status, const char* role) {
    run_->show();
    if (cancel_->hasFocus()) {
        run_->setFocus();
    }
    cancel_->hide();
    bar_->hide();
    say(status, role);
    emit file_changed();
}

void AnswerPanel::set_stored(const std::vector<std::shared_ptr<const Answer>>& answers) {
    answers_.clear();
    std::vector<ChoiceBox::Choice> choices;
    std::string chosen;
    for (const std::shared_ptr<const Answer>& answer : answers) {
        if (answer->kind == method_) {
            const std::string when = replace_all(answer->created_at.substr(0, 16), "T", " ");
            const std::string key = std::to_string(answers_.size());
            choices.insert(choices.begin(),
                           {key, fmt::format("{}{}{}", when, when.empty() ? "" : " UTC · ",
                                             answer->findings.front())});
            answers_.push_back(answer);
            chosen = view_->answer() && *view_->answer() == *answer ? key : chosen;
        }
    }
    history_->set_choices(choices);
    history_->choose(chosen.empty() && !choices.empty() ? choices.front().key : chosen);
    show_chosen();
}

void AnswerPanel::show_chosen() {
    const std::shared_ptr<const Answer> answer =
        answers_.empty() ? nullptr : answers_.at(std::stoul(history_->key()));
    if (!answer || !view_->answer() || *answer != *view_->answer()) {
        view_->show_answer(answer);
    }
    history_->setEnabled(answer != nullptr);
    apply_->setEnabled(answer != nullptr);
    for (std::size_t i = 0; i < savers_.size(); ++i) {
        savers_[i]->setEnabled(answer && (i < 2 || (reply_ && reply_->answer == *answer)));
    }
}

void AnswerPanel::say(const QString& text, const char* role) {
    status_->setText(text);
    status_->setProperty("role", role);
    status_->style()->unpolish(status_);
    status_->style()->polish(status_);
}

void AnswerPanel::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        say(to_qt(error.what()), "problem");
    }
}

}  // namespace aislelab
