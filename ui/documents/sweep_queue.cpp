#include "ui/documents/sweep_queue.h"

#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr double seconds_between_reports = 0.1;

Progress play_entry(const SweepQueue::Entry& entry, const RunControl& control,
                    const ProgressReport& report) {
    const Database database(entry.file, Database::Access::write);
    if (entry.mode == SweepQueue::Mode::resume) {
        return finish_sweep(database, {entry.stored, entry.spec}, control, report);
    }
    return (entry.mode == SweepQueue::Mode::fresh ? run_sweep : run_unless_stored)(
        database, entry.spec, control, report);
}

}  // namespace

SweepQueue::SweepQueue() {
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& message) {
        waiting_.clear();
        start_next();
        emit failed(message);
    });
}

SweepQueue::~SweepQueue() {
    stop_ = true;
}

void SweepQueue::add(Entry entry) {
    earlier_.total += entry.spec.shard_run_count();
    waiting_.push_back(std::move(entry));
    if (!running()) {
        start_next();
    }
    emit changed();
}

void SweepQueue::remove(int place) {
    if (place >= 0 && place < std::ssize(waiting_)) {
        earlier_.total -= waiting_[place].spec.shard_run_count();
        waiting_.erase(waiting_.begin() + place);
        emit changed();
    }
}

void SweepQueue::cancel() {
    if (running() && !stop_.exchange(true)) {
        cancelled_ = std::exchange(waiting_, {});
        cancelled_.push_front({playing_->file, playing_->spec, Mode::unless_stored});
    }
}

bool SweepQueue::resume_cancelled(const Path& file) {
    std::deque<Entry> entries = std::exchange(cancelled_, {});
    std::erase_if(entries, [&](const Entry& entry) { return entry.file != file; });
    for (const Entry& entry : entries) {
        add(entry);
    }
    return !entries.empty();
}

Progress SweepQueue::overall() const {
    return {current_.sweep_id,
            earlier_.done + current_.done,
            earlier_.total,
            earlier_.played + current_.played,
            earlier_.ticks + current_.ticks,
            earlier_.seconds + current_.seconds,
            playing_ ? playing_->spec.game.words.level : current_.level};
}

void SweepQueue::note_progress(const Entry& entry, const Progress& sweep) {
    const bool is_first = current_.sweep_id == 0;
    current_ = sweep;
    if (is_first) {
        emit started(sweep.sweep_id, entry.mode);
    }
    emit progressed(to_qt(entry.spec.name), overall());
}

void SweepQueue::start_next() {
    earlier_ = overall();
    current_ = {};
    if (waiting_.empty()) {
        emit finished(std::exchange(earlier_, {}));
        emit changed();
        return;
    }
    stop_ = false;
    const auto entry = std::make_shared<const Entry>(std::move(waiting_.front()));
    waiting_.pop_front();
    playing_ = entry;
    task_.run([this, entry] {
        double next_report = 0;
        const auto report = [&](const Progress& progress) {
            if (progress.seconds >= next_report) {
                next_report = progress.seconds + seconds_between_reports;
                QMetaObject::invokeMethod(
                    this, [this, entry, progress] { note_progress(*entry, progress); },
                    Qt::QueuedConnection);
            }
        };
        return [this, last = play_entry(*entry, {0, &stop_}, report)] {
            current_ = last;
            start_next();
        };
    });
    emit progressed(to_qt(entry->spec.name), overall());
    emit changed();
}

}  // namespace aislelab
