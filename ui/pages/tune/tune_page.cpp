#include "ui/pages/tune/tune_page.h"

#include <QSplitter>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "ui/panels/variant_actions.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// Bands of about 3 points either way.
constexpr int settled_bots = 1000;

std::string effect_text(const GameWords& words, const CurveEstimate& estimate) {
    std::vector<std::string> parts;
    parts.reserve(estimate.changes.size());
    for (const auto& [persona, change] : estimate.changes) {
        parts.push_back(fmt::format("{}\u00a0{:+}\u00a0±\u00a0{:.0f}", persona,
                                    std::lround(100 * change.value),
                                    std::ceil(100 * (change.high - change.value))));
    }
    return parts.empty()
               ? "Drag a value, and the same bots play again.\nClick a point to watch one of them "
                 "before and after."
               : phrase(words, "Change in {levels} escaped, in points, over all the {levels}:\n{}",
                        join(parts, " · "));
}

}  // namespace

TunePage::TunePage(Workbench& bench)
    : bench_(&bench),
      list_(new ParameterList(bench)),
      changes_(plain_label({}, "note")),
      effect_(plain_label()),
      reset_all_(push_button("reset all", "Reset all", "Back to the values in the file")) {
    view_->setObjectName("tune curve");
    view_->set_message("The bots are playing…");
    effect_->setObjectName("effect");
    effect_->setWordWrap(true);
    changes_->setObjectName("changes");
    QPushButton* keep = keep_variant_button("tune keep", bench);

    auto* split = new QSplitter;
    split->setObjectName("tune split");
    split->setChildrenCollapsible(false);
    split->setHandleWidth(8);
    split->addWidget(card_of(column_of({list_, row_of({changes_, reset_all_, keep}, 0)}, 0)));
    split->addWidget(holding(column_of({personas_, view_, card_of(row_of({effect_}))}, 1)));
    split->widget(0)->setMinimumWidth(520);
    split->setSizes({570, 620});
    setLayout(row_of({split}));

    connect(&bench.game(), &GameDocument::started, this, &TunePage::offer_personas);
    connect(&bench.game(), &GameDocument::changed, this, &TunePage::refresh);
    connect(personas_, &ToggleGrid::changed, this, &TunePage::refresh);
    connect(reset_all_, &QPushButton::clicked, &bench.game(), &GameDocument::reset_all);
    connect(view_, &FigureView::picked, this,
            [this](const FigureScene::Spot& spot) { watch_run(spot.origin); });
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& message) {
        awaiting_first_ = false;
        view_->set_message("The bots cannot play this: " + message +
                           ". Mend it, or undo the last change.");
        if (play_again_) {
            play();
        }
    });
}

void TunePage::offer_personas() {
    personas_->set_toggles(persona_toggles(bench_->game().game()));
}

void TunePage::showEvent(QShowEvent* /*event*/) {
    if (!settled_) {
        play();
    }
}

void TunePage::hideEvent(QHideEvent* /*event*/) {
    task_.drop();
    awaiting_first_ = false;
}

void TunePage::refresh() {
    const auto changed = std::ssize(bench_->game().changed_keys());
    changes_->setText(changed == 0 ? "No changes" : to_qt(counted(changed, "value") + " changed"));
    reset_all_->setEnabled(changed > 0);
    settled_ = false;
    if (awaiting_first_) {
        play_again_ = true;
    } else if (isVisible()) {
        play();
    }
}

void TunePage::play() {
    play_again_ = false;
    if (personas_->chosen_keys().empty()) {
        task_.drop();
        view_->set_message("Choose at least one persona above.");
        return;
    }
    awaiting_first_ = true;
    task_.run_instead([this, baseline = bench_->game().baseline(), tuned = bench_->game().game(),
                       personas = personas_->chosen_keys()](const BackgroundTask::Errand& errand) {
        curve_.play(
            baseline, tuned, personas, settled_bots, {0, &errand.stale},
            [&](CurveEstimate estimate) {
                errand.post([this, estimate = std::move(estimate)] { show_estimate(estimate); });
            });
        return [] {};
    });
}

void TunePage::show_estimate(const CurveEstimate& estimate) {
    awaiting_first_ = false;
    settled_ = estimate.is_final && !play_again_;
    if (play_again_) {
        play();
    }
    view_->set_figure(estimate.figure);
    effect_->setText(to_qt(effect_text(bench_->words(), estimate)));
}

void TunePage::watch_run(const Origin& origin) {
    watch_turned_bot(*bench_,
                     {"before your changes", std::make_shared<Game>(bench_->game().baseline())},
                     {"as tuned now", std::make_shared<Game>(bench_->game().game())}, origin);
}

}  // namespace aislelab
