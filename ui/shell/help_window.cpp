#include "ui/shell/help_window.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>

#include "simcore/base/error.h"
#include "simcore/formats/datasets.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int help_picture_width = 760;

/// Beside the data sets in a checkout, and in share/doc once installed.
Path manual_folder() {
    const Path beside = datasets_folder() / "../docs";
    return (std::filesystem::exists(beside) ? beside
                                            : datasets_folder() / "../../doc/aislelab/docs")
        .lexically_normal();
}

QString heading_anchor(const QTextBlock& block) {
    return block.text().toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
}

}  // namespace

HelpWindow::HelpWindow(QWidget* parent) : QTextBrowser(parent) {
    setObjectName("help");
    setWindowFlag(Qt::Window);
    setWindowTitle("Help – aislelab");
    setOpenExternalLinks(true);
    document()->setDocumentMargin(18);
    resize(QSize(help_picture_width + 70, 640).boundedTo(screen()->availableSize()));
}

void HelpWindow::show_topic(const QString& topic) {
    QUrl page = QUrl::fromLocalFile(path_text(manual_folder() / to_path(topic.section('#', 0, 0))));
    if (!std::filesystem::exists(to_path(page.toLocalFile()))) {
        throw IoError("The manual is not installed: there is no " +
                      page.toLocalFile().toStdString());
    }
    page.setFragment(topic.section('#', 1));
    show();
    raise();
    activateWindow();
    setSource(page, QTextDocument::MarkdownResource);
}

/// Qt's reader of Markdown leaves no room between paragraphs, and gives headings no anchors.
void HelpWindow::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(name, type);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat spacing;
        spacing.setTopMargin(block.blockFormat().headingLevel() > 0 ? 20 : 9);
        spacing.setBottomMargin(9);
        if (cursor.currentTable() == nullptr) {
            cursor.mergeBlockFormat(spacing);
        }
    }
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && heading_anchor(block) == name.fragment()) {
            setTextCursor(QTextCursor(block));
            const QAbstractTextDocumentLayout* layout = document()->documentLayout();
            verticalScrollBar()->setMaximum(qRound(layout->documentSize().height()));
            verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(block).top()) - 10);
        }
    }
}

QVariant HelpWindow::loadResource(int type, const QUrl& name) {
    QVariant bytes = QTextBrowser::loadResource(type, name);
    if (type != QTextDocument::ImageResource) {
        return bytes;
    }
    const QImage picture = QImage::fromData(bytes.toByteArray());
    return picture.width() > help_picture_width
               ? picture.scaledToWidth(help_picture_width, Qt::SmoothTransformation)
               : picture;
}

void HelpWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        close();
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

}  // namespace aislelab
