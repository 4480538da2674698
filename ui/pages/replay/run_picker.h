#pragma once

#include <QLabel>
#include <QListWidget>

#include "ui/documents/workbench.h"
#include "ui/widgets/choice_box.h"

namespace aislelab {

/// Lists the runs behind whatever was clicked, by outcome.
class RunPicker : public QWidget {
    Q_OBJECT

public:
    explicit RunPicker(Workbench& bench);

    /// Lists them in the background, and then chooses one: a failure, if there is one.
    void offer(const RunChoice& choice);
    void clear();

    /// Null while none is chosen.
    [[nodiscard]] const ListedRun* current() const;
    void mark_pinned(std::int64_t run_id, bool pinned);

signals:
    void chosen(std::int64_t run_id);
    /// What was offered has no runs, or could not be listed.
    void found_none(const QString& reason);

private:
    void offer_outcomes();
    void fill();

    Workbench* bench_;
    std::vector<ListedRun> runs_;
    QLabel* title_;
    ChoiceBox* outcome_ = new ChoiceBox("outcome");
    QListWidget* list_ = new QListWidget;
    BackgroundTask task_;
};

}  // namespace aislelab
