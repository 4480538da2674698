#pragma once

#include <QObject>
#include <atomic>
#include <functional>
#include <memory>
#include <thread>

namespace aislelab {

/// Runs jobs off the UI thread, one at a time. Of those that arrive while it is busy, only the
/// newest is run.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and returns what to do with its result on the UI thread.
    using Job = std::function<std::function<void()>()>;

    /// What a long job is handed.
    struct Errand {
        /// Set once its result is no longer wanted.
        const std::atomic<bool>& stale;
        /// Has a part of the result shown on the UI thread, unless it is stale by then.
        std::function<void(std::function<void()>)> post;
    };

    /// Makes the last long job stale, and waits for any that is running.
    ~BackgroundTask() override { drop(); }

    void run(Job job);

    /// Runs a long job in place of the last. Nothing comes of a stale job, not even its error.
    void run_instead(std::function<std::function<void()>(const Errand&)> job);

    /// Makes the last long job stale.
    void drop() { *stale_ = true; }

    [[nodiscard]] bool busy() const { return thread_.joinable(); }

signals:
    /// A job threw.
    void failed(const QString& message);

private:
    void start(Job job);

    Job waiting_;
    std::shared_ptr<std::atomic<bool>> stale_ = std::make_shared<std::atomic<bool>>(false);
    std::jthread thread_;
};

}  // namespace aislelab
