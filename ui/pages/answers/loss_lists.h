#pragma once

#include <QListWidget>

#include "simcore/answers/answer.h"
#include "ui/documents/workbench.h"

namespace aislelab {

/// Beside the answer to `why`: the areas where runs are lost and the hunters that end them. Each
/// entry opens its replays.
class LossLists : public QWidget {
public:
    explicit LossLists(Workbench& bench);

    /// Hides itself for null, or an answer of another kind.
    void show_answer(std::shared_ptr<const Answer> answer);

private:
    QListWidget* add_list(const char* heading, const std::string& column);
    void open_runs(const std::string& column, const std::string& name);

    Workbench* bench_;
    std::shared_ptr<const Answer> answer_;
    /// The one that the answer explains.
    std::int64_t night_ = 0;
    QListWidget* areas_ = nullptr;
    QListWidget* hunters_ = nullptr;
};

}  // namespace aislelab
