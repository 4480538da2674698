#pragma once

#include <atomic>
#include <deque>

#include "simcore/sweep/stored_sweep.h"
#include "ui/widgets/background_task.h"

namespace aislelab {

/// Runs sweeps in the background, one after another.
class SweepQueue : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t {
        /// Add it to the file as a new sweep.
        fresh,
        /// Finish a twin that the file already has, in place of running it again.
        unless_stored,
        /// Finish the stored sweep that the entry names.
        resume,
    };

    struct Entry {
        Path file;
        SweepSpec spec;
        Mode mode = Mode::fresh;
        SweepInfo stored = {};
    };

    SweepQueue();
    /// Stops, keeping the finished blocks.
    ~SweepQueue() override;

    void add(Entry entry);
    /// Stops the running sweep and drops those that wait.
    void cancel();

    /// Queues again what the last cancel() stopped or dropped in this file. False if there is
    /// nothing.
    bool resume_cancelled(const Path& file);

    /// Takes a sweep that has not started out of the queue, by its place in waiting().
    void remove(int place);

    [[nodiscard]] bool running() const { return task_.busy(); }
    [[nodiscard]] const std::deque<Entry>& waiting() const { return waiting_; }

signals:
    /// running() or waiting() is different.
    void changed();
    /// The sweep is in the file, and has this id.
    void started(std::int64_t sweep_id, aislelab::SweepQueue::Mode mode);
    /// `all` covers everything queued since the queue was last idle.
    void progressed(const QString& name, const aislelab::Progress& all);
    void finished(const aislelab::Progress& all);
    void failed(const QString& message);

private:
    void start_next();
    void note_progress(const Entry& entry, const Progress& sweep);
    [[nodiscard]] Progress overall() const;

    std::deque<Entry> waiting_;
    std::deque<Entry> cancelled_;
    std::shared_ptr<const Entry> playing_;
    /// The sweeps that have ended, with a total that counts the queued ones too.
    Progress earlier_;
    Progress current_;
    std::atomic<bool> stop_ = false;
    BackgroundTask task_;
};

}  // namespace aislelab
