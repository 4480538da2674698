#pragma once

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFrame>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>
#include <variant>

// Small parts that many pages are made of. A `name` finds a widget in tests, and names it to a
// screen reader.
namespace aislelab {

/// Shows 4.5 and not 4.5000, leaves Undo to the window, and lets the wheel scroll past it.
class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(const QString& name);

protected:
    [[nodiscard]] QString textFromValue(double value) const override;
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

/// Scrolls up and down only.
QScrollArea* scrolling(QWidget* content);

}  // namespace aislelab
