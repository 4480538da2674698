#include "ui/widgets/background_task.h"

#include <utility>

#include "ui/widgets/qt_text.h"

namespace aislelab {

void BackgroundTask::run(Job job) {
    if (busy()) {
        waiting_ = std::move(job);
    } else {
        start(std::move(job));
    }
}

void BackgroundTask::run_instead(std::function<std::function<void()>(const Errand&)> job) {
    drop();
    stale_ = std::make_shared<std::atomic<bool>>(false);
    run([this, job = std::move(job), stale = stale_] {
        const auto unless_stale = [stale](std::function<void()> show) -> std::function<void()> {
            return [stale, show = std::move(show)] {
                if (!*stale) {
                    show();
                }
            };
        };
        const auto post = [&](std::function<void()> show) {
            QMetaObject::invokeMethod(this, unless_stale(std::move(show)), Qt::QueuedConnection);
        };
        try {
            return unless_stale(job({*stale, post}));
        } catch (const std::exception& error) {
            return unless_stale([this, message = to_qt(error.what())] { emit failed(message); });
        }
    });
}

void BackgroundTask::start(Job job) {
    thread_ = std::jthread([this, job = std::move(job)] {
        std::function<void()> deliver;
        try {
            deliver = job();
        } catch (const std::exception& error) {
            deliver = [this, message = to_qt(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(
            this,
            [this, deliver] {
                thread_.join();
                if (waiting_) {
                    start(std::exchange(waiting_, {}));
                }
                deliver();
            },
            Qt::QueuedConnection);
    });
}

}  // namespace aislelab
