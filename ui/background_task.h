#pragma once

#include <QObject>
#include <functional>
#include <thread>

namespace aislelab {

/// Runs jobs off the UI thread, one at a time. Of those that arrive while it is busy, only the
/// newest is run.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and returns what to do with its result on the UI thread.
    using Job = std::function<std::function<void()>()>;

    void run(Job job);
    [[nodiscard]] bool busy() const { return thread_.joinable(); }

signals:
    /// A job threw.
    void failed(const QString& message);

private:
    void start(Job job);

    Job waiting_;
    std::jthread thread_;
};

}  // namespace aislelab
