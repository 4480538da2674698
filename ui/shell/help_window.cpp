#include "ui/shell/help_window.h"

#include <QAbstractTextDocumentLayout>
#include <QImageReader>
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
    page_ = page_.resolved(name);
    wanted_.clear();
    document()->setLayoutEnabled(false);  // Or the page is laid out again for each piece of text.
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
    document()->setLayoutEnabled(true);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && heading_anchor(block) == name.fragment()) {
            setTextCursor(QTextCursor(block));
            const QAbstractTextDocumentLayout* layout = document()->documentLayout();
            verticalScrollBar()->setMaximum(qRound(layout->documentSize().height()));
            verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(block).top()) - 10);
        }
    }
}

/// A picture is blank at first, and all that the page has asked for are read in the background.
QVariant HelpWindow::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, name);
    }
    const QString file = page_.resolved(name).toLocalFile();
    QSize size = QImageReader(file).size();
    size =
        size.scaled(std::min(size.width(), help_picture_width), size.height(), Qt::KeepAspectRatio);
    wanted_.push_back({name, file, size});
    reader_.run([this, wanted = wanted_, ratio = devicePixelRatioF()] {
        std::vector<QImage> pictures;
        for (const Picture& one : wanted) {
            pictures.push_back(QImage(one.file).scaled(one.size * ratio, Qt::IgnoreAspectRatio,
                                                       Qt::SmoothTransformation));
            pictures.back().setDevicePixelRatio(ratio);
        }
        return [this, wanted, pictures] {
            for (std::size_t i = 0; i < wanted.size(); ++i) {
                document()->addResource(QTextDocument::ImageResource, wanted[i].name, pictures[i]);
            }
            viewport()->update();
        };
    });
    QImage blank(size, QImage::Format_ARGB32_Premultiplied);
    blank.fill(Qt::transparent);
    return blank;
}

void HelpWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        close();
    } else {
        QTextBrowser::keyPressEvent(event);
    }
}

}  // namespace aislelab
