#pragma once

#include <QLabel>
#include <QListWidget>
#include <memory>

#include "simcore/answers/audit.h"
#include "simcore/figures/plan_heat.h"
#include "ui/widgets/background_task.h"

namespace aislelab {

/// What the bots and the audit make of the plan being edited. After each change the shape is
/// audited first, then the escape rate narrows, and then the probes play; work on an older plan is
/// dropped.
class PlanVerdict : public QWidget {
    Q_OBJECT

public:
    PlanVerdict();
    ~PlanVerdict() override;

    /// `game` has the plan on `night`.
    void judge(const Game& game, int night, const std::string& persona);
    void stop() { task_.drop(); }

signals:
    /// `chosen` is -1 for none.
    void findings_changed(const std::vector<aislelab::AuditFinding>& findings, int chosen);
    void heat_changed(const aislelab::PlanHeat& heat);
    /// The user has chosen the finding that this marker is missing.
    void marker_wanted(char letter);

private:
    void work_out(const Game& game, int night, const std::string& persona,
                  const BackgroundTask::Errand& errand);
    void show_rate(const QString& rate, const QString& limits);
    void show_findings(std::vector<AuditFinding> findings, const QString& state);

    QLabel* rate_;
    QLabel* limits_;
    QLabel* before_;
    QLabel* heading_;
    QLabel* state_;
    QListWidget* list_ = new QListWidget;
    std::vector<AuditFinding> findings_;
    /// The game, night and persona being judged, and their rate once all the bots have played.
    std::optional<Game> game_;
    std::string played_by_;
    QString final_rate_;
    BackgroundTask task_;
};

}  // namespace aislelab
