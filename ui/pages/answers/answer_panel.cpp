#include "ui/pages/answers/answer_panel.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStyle>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_edit.h"
#include "ui/charts/figure_file.h"
#include "ui/panels/variant_actions.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/setting_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

AnswerPanel::AnswerPanel(Workbench& bench, const std::string& method)
    : bench_(&bench),
      method_(method),
      form_(new QuestionForm(bench, method)),
      proposed_(plain_label()),
      proposal_(proposal_actions()),
      view_(new AnswerView(bench, proposal_)),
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
    connect(&bench.game(), &GameDocument::started, this, &AnswerPanel::put_answer_away);
    connect(&bench.game(), &GameDocument::changed, this, &AnswerPanel::describe_proposal);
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
    connect(run_, &QPushButton::clicked, this, &AnswerPanel::ask_now);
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
    buttons->setContentsMargins(0, 0, 8, 0);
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
    history_->setPlaceholderText("Earlier answers");
    row->addWidget(history_, 1);
    connect(history_, &QComboBox::activated, this, &AnswerPanel::show_chosen);
    const QString stem = to_qt(method_);
    add_saver(row, "Save chart",
              {"Save the chart",
               {"PNG picture (*.png)", "SVG drawing (*.svg)", "PDF (*.pdf)"},
               stem + ".png"},
              [this](const Path& file) { save_figure(view_->answer()->figure, file); });
    QPushButton* table = savers_.emplace_back(
        push_button("Export table", "Export table…", "The table on show, or else the main one"));
    row->addWidget(table);
    connect(table, &QPushButton::clicked, this, [this, stem] {
        ask_for_table_file(this, "Export the table", stem,
                           [this, rows = view_->table()](const Path& file, bool with_bom) {
                               attempt([&] {
                                   write_table_file(
                                       file, [&](TableSink& sink) { rows.write(sink); }, with_bom);
                                   say("Saved " + path_text(file.filename()), "note");
                               });
                           });
    });
    if (method_ == "calibrate") {
        add_saver(row, "Save game",
                  {"Save the game with these values", {"Game (*.toml)"}, "tuned.toml"},
                  [this](const Path& file) { save_proposed_game(asked_, *reply_->game, file); });
    } else if (method_ == "check") {
        add_saver(row, "Save JUnit",
                  {"Save the results as JUnit XML", {"XML (*.xml)"}, "checks.xml"},
                  [this](const Path& file) { write_file(file, reply_->junit_xml); });
    }
    return holding(column_of({view_, row}, 0));
}

QWidget* AnswerPanel::proposal_actions() {
    const auto button = [this](const QString& name, const QString& text, const QString& tip,
                               const std::function<void(const Game&)>& action) {
        QPushButton* made = push_button(name, text, tip);
        connect(made, &QPushButton::clicked, this,
                [this, action] { attempt([&] { action(proposal()); }); });
        return made;
    };
    proposed_->setObjectName("proposal");
    proposed_->setWordWrap(true);
    return holding(row_of(
        {proposed_,
         button("preview solution", "Preview", "See it beside the game, on the same bots",
                [this](const Game& game) {
                    emit bench_->preview_wanted({"Proposal", std::make_shared<Game>(game)});
                }),
         button("apply solution", "Apply", "Give the game these values. Undo takes them back",
                [this](const Game& game) {
                    bench_->game().adopt(game, "solved values", GameDocument::Part::values);
                    say("The game now has the solved values.", "note");
                }),
         button("keep solution", "Keep as variant…",
                "Keep it under a name, and leave the game as it is",
                [this](const Game& game) { ask_to_keep_variant(this, *bench_, game, "solved"); })},
        0));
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

void AnswerPanel::put_answer_away() {
    shows_newest_ = false;
    history_->setCurrentIndex(-1);
    show_chosen();
}

void AnswerPanel::ask_now() {
    if (!task_.busy()) {
        attempt([this] { run(); });
    }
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
                shows_newest_ = true;
                set_stored(answers);
                finish("Done.", "note");
            };
        } catch (const Interrupted&) {
            return [this] { finish("Stopped. Ask again to carry on.", "note"); };
        }
    });
}

Game AnswerPanel::proposal() const {
    Game game = bench_->game().game();
    for (const std::vector<Field>& row : view_->answer()->table("changes").rows) {
        game.assign(parse_assignment(game, cell_text(row.at(0)) + "=" + cell_text(row.at(2))),
                    Source::user);
    }
    if (same_tuning(game, bench_->game().game())) {
        throw InputError("The game already has these values.");
    }
    return game;
}

void AnswerPanel::describe_proposal() {
    if (proposal_->isHidden() || !view_->answer()) {
        return;
    }
    bool is_new = true;
    try {
        proposed_->setText(to_qt(
            "Proposed: " + join(value_changes(bench_->game().game(), proposal()), "; ") + '.'));
    } catch (const InputError& error) {
        proposed_->setText(to_qt(capitalised(error.what())));
        is_new = false;
    }
    for (QPushButton* button : proposal_->findChildren<QPushButton*>()) {
        button->setEnabled(is_new);
    }
}

void AnswerPanel::leave_file() {
    stop_ = true;
    shows_newest_ = true;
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
    if (!history_->choose(chosen)) {
        history_->setCurrentIndex(shows_newest_ ? 0 : -1);
    }
    show_chosen();
}

void AnswerPanel::show_chosen() {
    const std::shared_ptr<const Answer> answer =
        history_->key().empty() ? nullptr : answers_.at(std::stoul(history_->key()));
    if (!answer || !view_->answer() || *answer != *view_->answer()) {
        view_->show_answer(answer);
    }
    history_->setEnabled(!answers_.empty());
    proposal_->setVisible(answer != nullptr && method_ == "solve");
    describe_proposal();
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
