#pragma once

#include <QLabel>

#include "ui/documents/workbench.h"
#include "ui/pages/tune/value_control.h"

namespace aislelab {

/// One value of the game: its name, its controls for all nights or for each, where it comes from,
/// and the way back.
class ParameterRow : public QWidget {
public:
    ParameterRow(Workbench& bench, std::string key, bool names_owner);

    /// Shows the document's value.
    void refresh();
    /// Why the value cannot matter in this game; empty if it can.
    void set_idle(const std::string& reason);

private:
    void build_nights();
    void set_value(std::optional<int> night, double value, int gesture);

    Workbench* bench_;
    std::string key_;
    QLabel* name_;
    QLabel* badge_;
    QLabel* idle_;
    QPushButton* summary_;
    ValueControl* all_nights_;
    QToolButton* by_night_;
    QToolButton* reset_;
    QWidget* nights_ = new QWidget;
    std::vector<ValueControl*> each_night_;
};

}  // namespace aislelab
