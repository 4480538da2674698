#include "ui/pages/editor/plan_verdict.h"

#include <QVBoxLayout>

#include <fmt/format.h>

#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/figures/selection.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/layouts/legend.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

constexpr int first_bots = 10;
constexpr int rate_bots = 500;
/// Of one kind, or one for notes. Any more share one entry.
constexpr int most_listed_alike = 3;

/// The marker whose lack the finding reports.
std::optional<char> missing_marker(const AuditFinding& finding) {
    for (std::size_t i = 0; i < marker_names.size(); ++i) {
        if (finding.kind == fmt::format("no_{}", marker_names[i])) {
            return marker::all[i];
        }
    }
    return std::nullopt;
}

/// What is worth reading now. While a plan cannot be played that is its errors, and while it lacks
/// markers, only those.
std::vector<AuditFinding> findings_to_list(std::vector<AuditFinding> findings) {
    if (std::ranges::any_of(findings,
                            [](const auto& one) { return missing_marker(one).has_value(); })) {
        std::erase_if(findings, [](const AuditFinding& one) { return !missing_marker(one); });
    } else if (has_errors(findings)) {
        std::erase_if(findings,
                      [](const AuditFinding& one) { return one.severity != Severity::error; });
    }
    std::vector<AuditFinding> listed;
    std::map<std::string, int> counts;
    std::map<std::string, std::size_t> shared_entries;
    for (AuditFinding& finding : findings) {
        const int extra =
            ++counts[finding.kind] - (finding.severity == Severity::note ? 1 : most_listed_alike);
        if (extra <= 1) {
            shared_entries[finding.kind] = listed.size();
            listed.push_back(std::move(finding));
            continue;
        }
        AuditFinding& shared = listed[shared_entries[finding.kind]];
        shared.message =
            fmt::format("{} more of the kind '{}'.", extra, replace_all(finding.kind, "_", " "));
        std::ranges::copy(finding.squares, std::back_inserter(shared.squares));
    }
    return listed;
}

/// On a line of its own; empty if the persona has no target.
std::string target_note(const Game& game, int night, const std::string& persona,
                        const Estimate& rate) {
    const std::vector<TargetBand> bands = target_bands(game, {night}, persona);
    if (bands.empty()) {
        return {};
    }
    const Interval target{bands.front().low, bands.front().high};
    return fmt::format("\nTarget {:.0f} to {:.0f}%: {}.", 100 * target.low, 100 * target.high,
                       words_for(verdict_on_target(rate, target)));
}

std::string finding_entry(const AuditFinding& finding) {
    if (const std::optional<char> letter = missing_marker(finding)) {
        return fmt::format("Place the {} ({})", finding.kind.substr(3), *letter);
    }
    const std::string place =
        finding.squares.empty()
            ? ""
            : fmt::format(" at {},{}", finding.squares.front().column, finding.squares.front().row);
    return fmt::format("{}{}: {}", capitalised(name_in(severity_names, finding.severity)), place,
                       finding.message);
}

}  // namespace

PlanVerdict::PlanVerdict()
    : rate_(plain_label({}, "figure")),
      limits_(plain_label({}, "note")),
      before_(plain_label()),
      heading_(plain_label("Audit", "heading")),
      state_(plain_label({}, "note")) {
    rate_->setObjectName("plan rate");
    state_->setObjectName("audit state");
    state_->setWordWrap(true);
    before_->setObjectName("rate before");
    before_->hide();
    limits_->setObjectName("plan limits");
    limits_->setWordWrap(true);
    list_->setObjectName("findings");
    wrap_items(*list_);
    list_->setSpacing(3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(rate_);
    layout->addWidget(before_);
    layout->addWidget(limits_);
    layout->addSpacing(6);
    layout->addWidget(heading_);
    layout->addWidget(state_);
    layout->addWidget(list_, 1);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        emit findings_changed(findings_, row);
        if (const std::optional<char> letter =
                row >= 0 ? missing_marker(findings_[row]) : std::nullopt) {
            emit marker_wanted(*letter);
        }
    });
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& message) {
        show_rate("Cannot be played", message);
        state_->clear();
    });
}

PlanVerdict::~PlanVerdict() {
    list_->disconnect(this);
}

void PlanVerdict::judge(const Game& game, int night, const std::string& persona) {
    const bool is_edited = game_ && !same_tuning(*game_, game);
    game_ = game;
    const std::string played_by =
        fmt::format("{} {} {} {}", game.name, night, game.layout(night)->name, persona);
    if (std::exchange(played_by_, played_by) != played_by) {
        before_->hide();
        emit heat_changed({});
    } else if (is_edited && !final_rate_.isEmpty()) {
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
    std::vector<AuditFinding> findings = audit_plan(game, night);
    if (has_errors(findings)) {
        errand.post([this, listed = findings_to_list(findings)] {
            const bool is_unfinished = missing_marker(listed.front()).has_value();
            show_rate(is_unfinished ? "Not ready yet" : "Cannot be played",
                      is_unfinished ? "Bots play it as soon as it has what they need."
                                    : to_qt(listed.front().message));
            show_findings(listed, is_unfinished
                                      ? "Choose a line, and then click a square. Paint walls "
                                        "and cover whenever you like."
                                      : "Mend the errors to play it.");
            emit heat_changed({});
        });
        return;
    }
    errand.post([this, listed = findings_to_list(findings)] {
        show_findings(listed, "The probe bots are playing…");
    });

    const RunControl control{0, &errand.stale};
    const Measure& escapes = *find_measure("night");
    const double square_size = game.resolve(night, {}).world.square_size;
    // A few bots go first, so that even a slow plan shows something at once.
    for (const int bots : {first_bots, rate_bots}) {
        RatioSums sums;
        PlanHeat heat;
        play_blocks(
            one_cell_sweep(game, night, persona, bots, 1), {}, control,
            [&](const PlayedBlock& played) {
                sums += played.sums_of(escapes);
                heat.add(played, *game.layout(night), square_size);
                const Estimate share = escapes.estimate(sums, played.tick_rate).value();
                const Estimate rate = share.scaled(100);
                const std::string limits = fmt::format(
                    "{:.0f} to {:.0f}% of runs, from {} {} bots on {} {}. Not a human rate.{}",
                    rate.low, rate.high, sums.x, persona, game.words.level, night,
                    target_note(game, night, persona, share));
                errand.post([this, rate, limits, heat] {
                    show_rate(to_qt(fmt::format("{:.0f}% escape", rate.value)), to_qt(limits));
                    emit heat_changed(heat);
                });
            });
    }
    if (!control.stopped()) {
        errand.post([this] { final_rate_ = rate_->text().section(' ', 0, 0); });
        std::ranges::copy(audit_with_probes(game, night, usual_probe_bots, 1, control),
                          std::back_inserter(findings));
        stable_sort_by(findings, &AuditFinding::severity);
        errand.post([this, count = std::ssize(findings), listed = findings_to_list(findings)] {
            show_findings(listed, to_qt(counted(count, "finding") +
                                        ". Red flags mark errors, and orange ones warnings. "
                                        "Choose any finding to outline it."));
        });
    }
}

void PlanVerdict::show_rate(const QString& rate, const QString& limits) {
    rate_->setText(rate);
    rate_->setEnabled(true);
    limits_->setText(limits);
}

void PlanVerdict::show_findings(std::vector<AuditFinding> findings, const QString& state) {
    const int row = list_->currentRow();
    const auto kept =
        row >= 0 ? std::ranges::find(findings, findings_[row]) - findings.begin() : -1;
    findings_ = std::move(findings);
    const bool is_unfinished = !findings_.empty() && missing_marker(findings_.front());
    heading_->setText(is_unfinished ? "What to do next" : "Audit");
    state_->setText(state);
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const AuditFinding& finding : findings_) {
            list_->addItem(to_qt(finding_entry(finding)));
            if (finding.severity != Severity::warning && !is_unfinished) {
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
