#pragma once

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFrame>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <variant>

// Small parts that many pages are made of. A `name` finds a widget in tests, and names it to a
// screen reader.
namespace aislelab {

/// Makes the wheel scroll the page, and never change the field that happens to be under the
/// pointer.
void let_wheel_pass(QWidget& field);

/// Shows 4.5 and not 4.5000, takes a point or a comma for the decimal mark, and leaves Undo to the
/// window.
class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(const QString& name);

protected:
    [[nodiscard]] QString textFromValue(double value) const override;
    QValidator::State validate(QString& text, int& position) const override;
    bool event(QEvent* event) override;
};

QPushButton* push_button(const QString& name, const QString& text, const QString& tip);
QToolButton* icon_button(const QString& name, std::string_view icon, const QString& tip);

/// A part of a row or a column, or `gap` for room that stretches.
using Part = std::variant<std::monostate, QWidget*, QLayout*>;
inline constexpr std::monostate gap;

/// With no margins of their own. The part at `grows` takes the spare room.
QHBoxLayout* row_of(const std::vector<Part>& parts, int grows = -1);
QVBoxLayout* column_of(const std::vector<Part>& parts, int grows = -1);

QWidget* holding(QLayout* layout);
QFrame* card_of(QLayout* layout);

/// Shows each item whole, on as many lines as it needs, and scrolls up and down only.
void wrap_items(QListWidget& list);

/// Scrolls up and down only.
QScrollArea* scrolling(QWidget* content);

}  // namespace aislelab
