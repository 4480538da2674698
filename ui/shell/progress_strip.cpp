#include "ui/shell/progress_strip.h"

#include <QHBoxLayout>
#include <QTimer>

#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {

ProgressStrip::ProgressStrip(Workbench& bench) : text_(plain_label()), notice_(plain_label()) {
    constexpr int notice_ms = 6000;
    const SweepQueue& queue = bench.queue();
    constexpr int resolution = 1000;
    bar_->setRange(0, resolution);
    bar_->setTextVisible(false);
    bar_->setFixedWidth(190);
    cancel_->setObjectName("cancel");
    text_->setObjectName("progress");
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 0, 0);
    layout->setSpacing(10);
    layout->addWidget(bar_);
    layout->addWidget(cancel_);
    layout->addWidget(text_, 1);
    layout->addWidget(notice_, 1);
    notice_->setObjectName("notice");
    notice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    notice_->hide();
    auto* fade = new QTimer(this);
    fade->setSingleShot(true);
    connect(fade, &QTimer::timeout, notice_, &QWidget::hide);
    connect(&bench, &Workbench::notice, this, [this, fade](const QString& message) {
        notice_->setText(message);
        notice_->show();
        fade->start(notice_ms);
    });
    connect(&bench.results(), &ResultsDocument::opened, this,
            [this, &queue] { show_state({}, queue.running()); });
    connect(&queue, &SweepQueue::failed, this, [this] { show_state({}, false); });
    setMinimumHeight(cancel_->sizeHint().height());
    show_state({}, false);

    connect(cancel_, &QPushButton::clicked, &queue, &SweepQueue::cancel);
    connect(&queue, &SweepQueue::progressed, this,
            [this](const QString& name, const Progress& all) {
                bar_->setValue(
                    static_cast<int>(resolution * all.done / std::max<std::int64_t>(all.total, 1)));
                show_state("Playing " + name + " · " + to_qt(all.text()), true);
            });
    connect(&queue, &SweepQueue::finished, this, [this](const Progress& all) {
        show_state(to_qt(all.complete() ? "Finished · " + all.text()
                                        : "Stopped after " + counted(all.done, "run") +
                                              ", which are kept. To carry on, choose Run, Resume."),
                   false);
    });
}

void ProgressStrip::show_state(const QString& text, bool running) {
    text_->setText(text);
    bar_->setVisible(running);
    cancel_->setVisible(running);
}

}  // namespace aislelab
