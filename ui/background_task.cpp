#include "ui/background_task.h"

#include <utility>

#include "ui/qt_text.h"

namespace aislelab {

void BackgroundTask::run(Job job) {
    if (busy()) {
        waiting_ = std::move(job);
    } else {
        start(std::move(job));
    }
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
