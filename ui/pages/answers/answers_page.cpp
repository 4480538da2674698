#include "ui/pages/answers/answers_page.h"

#include "simcore/answers/answer_store.h"
#include "ui/pages/answers/answer_panel.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {

AnswersPage::AnswersPage(Workbench& bench) : bench_(&bench) {
    for (const auto& [method, question] : {std::pair("why", "Why is it hard?"),
                                           {"solve", "What hits the targets?"},
                                           {"compare", "Is a change real?"},
                                           {"sensitivity", "What matters most?"},
                                           {"check", "Do the checks hold?"},
                                           {"assumptions", "What is a guess?"},
                                           {"calibrate", "Who are our players?"}}) {
        auto* panel = panels_.emplace_back(new AnswerPanel(bench, method));
        addTab(panel, question);
        connect(panel, &AnswerPanel::file_changed, this, [this] {
            load_stored();
            if (!file_.empty()) {
                bench_->results().refresh();
            }
        });
    }
    connect(this, &QTabWidget::currentChanged, this, &AnswersPage::follow_game);
    connect(&reader_, &BackgroundTask::failed, &bench, &Workbench::problem);
    connect(&bench.game(), &GameDocument::changed, this, &AnswersPage::follow_game);
    connect(&bench.results(), &ResultsDocument::changed, this, &AnswersPage::follow_results);
    follow_results();
}

void AnswersPage::showEvent(QShowEvent* event) {
    QTabWidget::showEvent(event);
    follow_game();
    load_stored();
}

void AnswersPage::ask_why(int night, const std::string& persona) {
    setCurrentIndex(0);
    bench_->game().choose_night(night);
    panels_.front()->form().choose_persona(persona);
    panels_.front()->put_answer_away();
    panels_.front()->ask_now();
}

void AnswersPage::ask_comparison(const std::string& first, const std::string& second,
                                 const std::string& persona) {
    auto* panel = *std::ranges::find(panels_, QString("compare"), &QObject::objectName);
    setCurrentWidget(panel);
    panel->form().choose_versions(first, second);
    panel->form().choose_persona(persona);
    panel->put_answer_away();
    panel->ask_now();
}

// A dragged slider changes the game many times a second, so a hidden form waits.
void AnswersPage::follow_game() {
    if (isVisible() && !bench_->game().source().empty()) {
        bench_->attempt([&] { panels_[currentIndex()]->form().follow_game(); });
    }
}

void AnswersPage::follow_results() {
    const ResultsSnapshot& results = *bench_->results().snapshot();
    const bool another = std::exchange(file_, results.path) != results.path;
    for (AnswerPanel* panel : panels_) {
        panel->form().set_results(results);
        if (another) {
            panel->leave_file();
        }
    }
    if (another) {
        load_stored();
    }
}

void AnswersPage::load_stored() {
    reader_.drop();
    if (file_.empty() || !isVisible()) {
        return;
    }
    reader_.run_instead([this, file = file_](const BackgroundTask::Errand& /*errand*/) {
        std::vector<std::shared_ptr<const Answer>> answers;
        if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
            for (Answer& answer : load_answers(Database(file, Database::Access::read))) {
                answers.push_back(std::make_shared<const Answer>(std::move(answer)));
            }
        }
        return [this, answers] {
            for (AnswerPanel* panel : panels_) {
                panel->set_stored(answers);
            }
        };
    });
}

}  // namespace aislelab
