#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "ui/widgets/icons.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// Qt measures a wrapped item for more width than it then draws it in, and loses its last words.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QListWidget& list) : QStyledItemDelegate(&list), list_(&list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        constexpr int margins = 10;
        const int width = list_->maximumViewportSize().width() -
                          list_->verticalScrollBar()->sizeHint().width() - 2 * list_->spacing();
        const QRect text =
            option.fontMetrics.boundingRect(QRect(0, 0, std::max(1, width - margins), 0),
                                            Qt::TextWordWrap, index.data().toString());
        return {width, text.height() + 2};
    }

private:
    QListWidget* list_;
};

template <typename Box>
Box* box_of_parts(const std::vector<Part>& parts, int grows) {
    auto* box = new Box;
    box->setContentsMargins({});
    for (const Part& part : parts) {
        const int stretch = box->count() == grows ? 1 : 0;
        if (const auto* widget = std::get_if<QWidget*>(&part)) {
            box->addWidget(*widget, stretch);
        } else if (const auto* layout = std::get_if<QLayout*>(&part)) {
            box->addLayout(*layout, stretch);
        } else {
            box->addStretch(1);
        }
    }
    return box;
}

class WheelPasser : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();  // So that it goes on to the parent.
        }
        return event->type() == QEvent::Wheel;
    }
};

void name_button(QAbstractButton& button, const QString& name, const QString& tip) {
    button.setObjectName(name);
    button.setAccessibleDescription(tip);
    button.setToolTip(as_tooltip(tip));
}

}  // namespace

void let_wheel_pass(QWidget& field) {
    field.setFocusPolicy(Qt::StrongFocus);
    field.installEventFilter(new WheelPasser(&field));
}

NumberBox::NumberBox(const QString& name) {
    setObjectName(name);
    setAccessibleName(name);
    setDecimals(6);
    setRange(-100'000, 100'000);
    let_wheel_pass(*this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QString NumberBox::textFromValue(double value) const {
    return locale()
        .toString(value, 'f', QLocale::FloatingPointShortest)
        .remove(locale().groupSeparator());
}

QValidator::State NumberBox::validate(QString& text, int& position) const {
    // Qt would drop the other mark as a thousands separator, and read 3,5 as 35.
    text.replace('.', locale().decimalPoint()).replace(',', locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

bool NumberBox::event(QEvent* event) {
    const auto* key =
        event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const bool undoes =
        key != nullptr && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    if (undoes) {
        event->ignore();
        return false;
    }
    return QDoubleSpinBox::event(event);
}

QPushButton* push_button(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    name_button(*button, name, tip);
    return button;
}

QToolButton* icon_button(const QString& name, std::string_view icon, const QString& tip) {
    auto* button = new QToolButton;
    name_button(*button, name, tip);
    button->setAccessibleName(name);
    button->setProperty("role", "quiet");
    button->setIcon(line_icon(icon));
    button->setIconSize({16, 16});
    return button;
}

QHBoxLayout* row_of(const std::vector<Part>& parts, int grows) {
    return box_of_parts<QHBoxLayout>(parts, grows);
}

QVBoxLayout* column_of(const std::vector<Part>& parts, int grows) {
    return box_of_parts<QVBoxLayout>(parts, grows);
}

QWidget* holding(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFrame* card_of(QLayout* layout) {
    auto* card = new QFrame;
    card->setProperty("role", "card");
    card->setLayout(layout);
    layout->setContentsMargins(12, 9, 12, 9);
    return card;
}

void wrap_items(QListWidget& list) {
    list.setWordWrap(true);
    list.setTextElideMode(Qt::ElideNone);
    list.setResizeMode(QListView::Adjust);
    list.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list.setItemDelegate(new WrappingDelegate(list));
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

}  // namespace aislelab
