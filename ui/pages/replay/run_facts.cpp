#include "ui/pages/replay/run_facts.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/tuning/phrasing.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

QLabel* paragraph_label(const QString& name) {
    QLabel* label = plain_label();
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

/// The last catch so far, unless the player has been detected since: then the one to come. Null if
/// there is none.
const Moment* catch_to_explain(const std::vector<Moment>& moments, int tick,
                               const Moment* detection) {
    const Moment* found = nullptr;
    for (const Moment& moment : moments) {
        if (moment.kind == "caught" && (found == nullptr || moment.tick <= tick ||
                                        (detection != nullptr && detection->tick > found->tick))) {
            found = &moment;
        }
    }
    return found;
}

}  // namespace

std::string name_of_hunter(const Recording& recording, int hunter) {
    if (recording.frames.front().hunters.size() == 1) {
        return recording.words.hunter;
    }
    return hunter <= std::ssize(recording.hunter_names)
               ? recording.hunter_names[hunter - 1]
               : phrase(recording.words, "{hunter} {}", hunter);
}

QString frame_summary(const Recording& recording, std::size_t frame, int hunter) {
    const FilmFrame& now = recording.frames[std::min(frame, recording.frames.size() - 1)];
    const PlayerShot& player = now.players.front();
    if (player.full_stamina == 0 && !now.hunters.empty() && now.hunters[0].formula.empty()) {
        // Stored events hold no more than this.
        return to_qt(phrase(recording.words, "{Player}: {}", player.doing));
    }
    std::string text = phrase(
        recording.words, "{Player}: {} · {:.1f} s of sprint{}{}", player.doing, player.stamina,
        player.items > 0 ? " · " + counted(player.items, recording.words.item) : "",
        now.blackout ? " · blackout" : "");
    auto shot = std::ranges::min_element(now.hunters, {}, [&](const HunterShot& each) {
        return std::pair(each.state == "away", length(each.position - player.position));
    });
    shot =
        hunter > 0 && hunter <= std::ssize(now.hunters) ? now.hunters.begin() + hunter - 1 : shot;
    if (shot != now.hunters.end()) {
        text += fmt::format(
            " · {:.1f} m from {}{}, {}\nIts speed: {}", length(shot->position - player.position),
            now.hunters.size() > 1 ? "" : "the ",
            name_of_hunter(recording, static_cast<int>(shot - now.hunters.begin()) + 1),
            shot->sees ? "in its sight" : "unseen", shot->formula);
    }
    return to_qt(text);
}

RunFacts::RunFacts()
    : seen_(paragraph_label("why seen")),
      caught_heading_(plain_label("Why was I caught?", "strong")),
      caught_(paragraph_label("why caught")) {
    story_->setObjectName("story");
    story_->setAccessibleName("What happened");
    wrap_items(*story_);
    story_->setSpacing(2);
    story_->setFrameShape(QFrame::NoFrame);
    story_->setStyleSheet("font-size: 12px");
    story_->setMinimumHeight(40);
    setLayout(column_of({caught_heading_, caught_, plain_label("Why was I seen?", "strong"), seen_,
                         plain_label("What happened", "strong"), story_},
                        5));
    connect(story_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            emit frame_wanted(recording_->moments[row].tick - 1);
        }
    });
}

QString RunFacts::timed(const Moment& moment, const std::string& text) const {
    return to_qt(fmt::format("{:.1f} s: {}",
                             static_cast<double>(moment.tick) / recording_->tick_rate, text));
}

void RunFacts::set_recording(std::shared_ptr<const Recording> recording) {
    const QSignalBlocker quiet(story_);
    recording_ = std::move(recording);
    story_->clear();
    for (const Moment& moment : recording_->moments) {
        story_->addItem(timed(moment, moment.sentence));
    }
    const bool is_caught = std::ranges::count(recording_->moments, "caught", &Moment::kind) > 0;
    caught_heading_->setVisible(is_caught);
    caught_->setVisible(is_caught);
}

void RunFacts::set_frame(int frame) {
    // The last detection so far, or else the first to come.
    const Moment* detection = nullptr;
    int row = -1;
    for (const Moment& moment : recording_->moments) {
        const bool past = moment.tick <= frame + 1;
        row += past ? 1 : 0;
        if (!moment.why.empty() && moment.kind != "caught" && (past || detection == nullptr)) {
            detection = &moment;
        }
    }
    seen_->setText(detection != nullptr ? timed(*detection, detection->why)
                                        : "You never were, nor heard.");
    const Moment* caught = catch_to_explain(recording_->moments, frame + 1, detection);
    caught_->setText(caught != nullptr ? timed(*caught, caught->why) : QString());
    const int current = story_->currentRow();
    if (row < 0 || current < 0 ||
        recording_->moments[current].tick != recording_->moments[row].tick) {
        const QSignalBlocker quiet(story_);
        story_->setCurrentRow(row);
        story_->scrollToItem(story_->currentItem(), QAbstractItemView::PositionAtCenter);
    }
}

}  // namespace aislelab
