#include "ui/pages/editor/plan_verdict.h"

#include <QVBoxLayout>

#include <fmt/format.h>

#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

namespace aislelab {
namespace {

constexpr int rate_bots = 500;
/// A list longer than this helps nobody, and is slow to fill.
constexpr std::size_t most_listed = 300;

}  // namespace

PlanVerdict::PlanVerdict()
    : rate_(plain_label({}, "figure")),
      limits_(plain_label({}, "note")),
      before_(plain_label()),
      state_(plain_label({}, "note")) {
    rate_->setObjectName("plan rate");
    state_->setObjectName("audit state");
    state_->setWordWrap(true);
    before_->setObjectName("rate before");
    before_->hide();
    list_->setTextElideMode(Qt::ElideNone);
    limits_->setWordWrap(true);
    list_->setObjectName("findings");
    list_->setWordWrap(true);
    list_->setSpacing(3);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(rate_);
    layout->addWidget(before_);
    layout->addWidget(limits_);
    layout->addSpacing(6);
    layout->addWidget(plain_label("Audit", "heading"));
    layout->addWidget(state_);
    layout->addWidget(list_, 1);
    connect(list_, &QListWidget::currentRowChanged, this,
            [this](int row) { emit findings_changed(findings_, row); });
    connect(&task_, &BackgroundTask::failed, this, &PlanVerdict::failed);
}

PlanVerdict::~PlanVerdict() {
    list_->disconnect(this);
}

void PlanVerdict::judge(const Game& game, int night, const std::string& persona) {
    const std::shared_ptr<const Layout> earlier = std::exchange(plan_, game.layout(night));
    const std::string played_by = fmt::format("{} {} {}", game.name, night, persona);
    if (std::exchange(played_by_, played_by) != played_by || earlier->name != plan_->name) {
        before_->hide();
    } else if (*earlier != *plan_ && !final_rate_.isEmpty()) {
        before_->setText("Was " + final_rate_ + ", with the same bots");
        before_->show();
    }
    final_rate_.clear();
    rate_->setEnabled(false);
    state_->setText("Checking…");
    task_.run_instead([this, game, night, persona](const BackgroundTask::Errand& errand) {
        work_out(game, night, persona, errand);
        return [] {};
    });
}

// Runs in the background.
void PlanVerdict::work_out(const Game& game, int night, const std::string& persona,
                           const BackgroundTask::Errand& errand) {
    const auto show_rate = [&](const std::string& rate, const std::string& limits) {
        errand.post([this, rate, limits] {
            rate_->setText(to_qt(rate));
            rate_->setEnabled(true);
            limits_->setText(to_qt(limits));
        });
    };
    std::vector<AuditFinding> findings = audit_plan(game, night);
    const bool playable = !has_errors(findings);
    errand.post([this, findings, playable] {
        show_findings(findings,
                      playable ? "The probe bots are playing…" : "Mend the errors to play it.");
    });
    if (!playable) {
        show_rate("Cannot be played", findings.front().message);
        return;
    }

    const RunControl control{0, &errand.stale};
    const Measure& escapes = *find_measure("night");
    RatioSums sums;
    play_blocks(
        one_cell_sweep(game, night, persona, rate_bots, 1), {}, control,
        [&](const PlayedBlock& played) {
            sums += played.sums_of(escapes);
            const Estimate rate = escapes.estimate(sums, played.tick_rate).value().scaled(100);
            show_rate(fmt::format("{:.0f}% escape", rate.value),
                      fmt::format(
                          "{:.0f} to {:.0f}% of runs, from {} {} bots on {} {}. Not a human rate.",
                          rate.low, rate.high, sums.x, persona, game.words.level, night));
        });
    if (!control.stopped()) {
        errand.post([this] { final_rate_ = rate_->text().section(' ', 0, 0); });
        std::ranges::copy(audit_with_probes(game, night, usual_probe_bots, 1, control),
                          std::back_inserter(findings));
        stable_sort_by(findings, &AuditFinding::severity);
        errand.post([this, findings] {
            show_findings(findings, to_qt(counted(std::ssize(findings), "finding") +
                                          ". Red flags mark errors, and orange ones warnings. "
                                          "Choose any finding to outline it."));
        });
    }
}

void PlanVerdict::show_findings(std::vector<AuditFinding> findings, const QString& state) {
    const int row = list_->currentRow();
    const auto kept =
        row >= 0 ? std::ranges::find(findings, findings_[row]) - findings.begin() : -1;
    findings_ = std::move(findings);
    state_->setText(state);
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const AuditFinding& finding :
             std::span(findings_).first(std::min(findings_.size(), most_listed))) {
            const std::string place = finding.squares.empty()
                                          ? ""
                                          : fmt::format(" at {},{}", finding.squares.front().column,
                                                        finding.squares.front().row);
            list_->addItem(to_qt(fmt::format("{}{}: {}",
                                             capitalised(name_in(severity_names, finding.severity)),
                                             place, finding.message)));
            if (finding.severity != Severity::warning) {
                list_->item(list_->count() - 1)
                    ->setForeground(finding.severity == Severity::error ? theme().problem
                                                                        : theme().muted);
            }
        }
        list_->setCurrentRow(static_cast<int>(kept));
    }
    emit findings_changed(findings_, list_->currentRow());
}

}  // namespace aislelab
