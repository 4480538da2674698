#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

#include "ui/pages/editor/task_fields.h"
#include "ui/plan/place_edits.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// Two rows of fields for the chosen place.
class PlacePanel : public QWidget {
    Q_OBJECT

public:
    explicit PlacePanel(Workbench& bench);

    void show_place(const Layout& layout, std::optional<PlaceHandle> chosen);

signals:
    void edited(const aislelab::Layout& layout);
    void removal_wanted();

private:
    void connect_fields();
    void show_post(const Post& post);
    void show_door(const Door& door);
    void ask_for_archetype();
    /// A change that is refused puts the fields back.
    void change(const std::function<void(PlanParts&)>& edit);
    void change_post(const std::function<void(Post&)>& edit);
    void rename(PlanParts& parts) const;

    Workbench* bench_;
    Layout layout_;
    std::optional<PlaceHandle> chosen_;
    QLabel* title_;
    QLineEdit* name_ = new QLineEdit;
    ChoiceBox* archetype_ = new ChoiceBox("place archetype", 12);
    NumberBox* facing_ = new NumberBox("place facing");
    ChoiceBox* wave_ = new ChoiceBox("place wave", 12);
    ChoiceBox* order_ = new ChoiceBox("place route order", 14);
    QLineEdit* values_ = new QLineEdit;
    QWidget* post_fields_;
    QWidget* more_post_fields_;
    QCheckBox* shut_ = new QCheckBox("Shut at the start");
    ChoiceBox* key_ = new ChoiceBox("place key", 18);
    QWidget* door_fields_;
    TaskFields* task_fields_;
    QPushButton* remove_;
};

}  // namespace aislelab
