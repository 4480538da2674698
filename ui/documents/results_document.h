#pragma once

#include <algorithm>
#include <memory>

#include "simcore/results/sweep_catalogue.h"
#include "ui/widgets/background_task.h"

namespace aislelab {

/// A results file and its sweeps, as they were when last read. Safe to hand to another thread.
struct ResultsSnapshot {
    Path path;
    std::vector<StoredSweep> sweeps;
    std::vector<std::int64_t> made_for_answers = {};
    bool has_older_format = false;

    /// Those that speak for a game: its grids, less the steps of answers. The interrupted ones come
    /// first, so that a finished one counts as newer.
    [[nodiscard]] std::vector<StoredSweep> sweeps_of_game(const std::string& name) const;
    /// The names of the games that have such sweeps, the last to be run first.
    [[nodiscard]] std::vector<std::string> games() const;

    /// Null if there is no such sweep.
    [[nodiscard]] const StoredSweep* find(std::int64_t sweep_id) const {
        const auto found = std::ranges::find(
            sweeps, sweep_id, [](const StoredSweep& sweep) { return sweep.info.id; });
        return found != sweeps.end() ? &*found : nullptr;
    }
};

/// The results file that the window shows. It reads in the background.
class ResultsDocument : public QObject {
    Q_OBJECT

public:
    ResultsDocument();

    /// A file that does not exist yet opens empty. If it cannot be read, the current one stays.
    void open(const Path& path);
    void refresh();

    [[nodiscard]] const std::shared_ptr<const ResultsSnapshot>& snapshot() const {
        return snapshot_;
    }

signals:
    /// Comes after changed().
    void opened();
    void changed();
    void failed(const QString& message);

private:
    std::shared_ptr<const ResultsSnapshot> snapshot_ = std::make_shared<ResultsSnapshot>();
    BackgroundTask opener_;
    BackgroundTask reader_;
};

}  // namespace aislelab
