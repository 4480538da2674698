#pragma once

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>

#include "simcore/formats/game/objective_edit.h"
#include "ui/documents/workbench.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// A row of fields that make a pickup, a use point or an area a step of the objective.
class TaskFields : public QWidget {
public:
    explicit TaskFields(Workbench& bench);

    /// What a pickup does to its carrier. These go in another row.
    [[nodiscard]] QWidget* carried_fields() const { return carried_fields_; }

    /// With no place, all are hidden.
    void show_place(std::optional<TaskPlace> place);

private:
    QLineEdit* effects_edit(const QString& name, const QString& example,
                            std::vector<std::string> PlaceTask::* effects);
    NumberBox* number_box(const QString& name, const Parameter& parameter,
                          double PlaceTask::* number);
    void offer_earlier_steps(const PlaceTask& task);
    /// A change that is refused puts the fields back.
    void change(const std::function<void(PlaceTask&)>& edit);

    Workbench* bench_;
    std::optional<TaskPlace> place_;
    QCheckBox* is_step_ = new QCheckBox;
    NumberBox* seconds_;
    NumberBox* noise_;
    QPushButton* after_;
    QLineEdit* sets_;
    QLineEdit* carried_;
    QWidget* step_fields_;
    QWidget* carried_fields_;
};

}  // namespace aislelab
