#include "ui/pages/progress_strip.h"

#include <QHBoxLayout>

#include "simcore/base/text.h"
#include "ui/qt_text.h"

namespace aislelab {

ProgressStrip::ProgressStrip(SweepQueue& queue) : text_(plain_label()) {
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
                                        : "Stopped after " + counted(all.done, "night") +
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
