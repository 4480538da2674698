#pragma once

#include <QTextBrowser>

#include "ui/widgets/background_task.h"

namespace aislelab {

/// The manual that is installed with the program, in a window of its own.
class HelpWindow : public QTextBrowser {
public:
    explicit HelpWindow(QWidget* parent);

    /// `topic` is a page of the manual, and perhaps a heading in it: "guide.md#try-a-change".
    void show_topic(const QString& topic);

    QVariant loadResource(int type, const QUrl& name) override;

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Picture {
        QUrl name;
        QString file;
        QSize size;
    };

    QUrl page_;
    std::vector<Picture> wanted_;
    BackgroundTask reader_;
};

}  // namespace aislelab
