#pragma once

#include <QTabWidget>

#include "ui/documents/workbench.h"

namespace aislelab {

class AnswerPanel;

/// A tab for each question. They ask about the game as tuned, and store into the results file.
class AnswersPage : public QTabWidget {
public:
    explicit AnswersPage(Workbench& bench);

    /// Asks at once what makes this night differ from the one before.
    void ask_why(int night, const std::string& persona);
    /// Asks at once whether two versions really differ. The keys are those of versions_of().
    void ask_comparison(const std::string& first, const std::string& second,
                        const std::string& persona);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow_game();
    void follow_results();
    void load_stored();

    Workbench* bench_;
    std::vector<AnswerPanel*> panels_;
    Path file_;
    BackgroundTask reader_;
};

}  // namespace aislelab
