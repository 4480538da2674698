#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <atomic>

#include "simcore/answers/methods.h"
#include "ui/documents/workbench.h"
#include "ui/pages/answers/answer_view.h"
#include "ui/pages/answers/question_form.h"
#include "ui/widgets/file_dialogs.h"

namespace aislelab {

/// One method: its form, its progress, and the answers that it has given.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(Workbench& bench, const std::string& method);
    /// Stops the work, keeping the finished blocks.
    ~AnswerPanel() override;

    [[nodiscard]] QuestionForm& form() const { return *form_; }

    /// Unless it is at work already. Any problem shows under the form.
    void ask_now();
    /// Shows no answer until the next one comes, or the user chooses an earlier one.
    void put_answer_away();

    /// Lists those of its own kind, and shows the newest unless one of them is on show.
    void set_stored(const std::vector<std::shared_ptr<const Answer>>& answers);

    /// Another results file is open: its answers go, and any work for it stops.
    void leave_file();

signals:
    /// It has finished or stopped, and the results file may hold more.
    void file_changed();

private:
    QWidget* asking_side();
    QWidget* answer_side();
    void add_saver(QBoxLayout* row, const QString& label, const FileQuestion& question,
                   std::function<void(const Path&)> save);

    void run();
    QWidget* proposal_actions();
    /// The game on screen, with the solved values.
    [[nodiscard]] Game proposal() const;
    void describe_proposal();
    void show_progress(const Progress& progress);
    void finish(const QString& status, const char* role);
    void show_chosen();
    void say(const QString& text, const char* role);
    void attempt(const std::function<void()>& action);

    Workbench* bench_;
    std::string method_;
    QuestionForm* form_;
    QLabel* proposed_;
    QWidget* proposal_;
    AnswerView* view_;
    ChoiceBox* history_ = new ChoiceBox("Answer", 14);
    QPushButton* run_ = new QPushButton("Ask");
    QPushButton* cancel_ = new QPushButton("Cancel");
    QProgressBar* bar_ = new QProgressBar;
    QLabel* status_;
    /// The first two save the chart and the table; a third needs the fresh reply.
    std::vector<QPushButton*> savers_;

    std::vector<std::shared_ptr<const Answer>> answers_;
    /// Not once another game has been opened, as the newest is then about the one before.
    bool shows_newest_ = true;
    /// The last that was asked here, with what is not stored.
    Question asked_;
    std::shared_ptr<const Reply> reply_;
    /// Not the task's stale flag: a stopped job still reports its end, once the file is closed.
    std::atomic<bool> stop_ = false;
    BackgroundTask task_;
};

}  // namespace aislelab
