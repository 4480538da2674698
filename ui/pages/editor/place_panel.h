#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>

#include "simcore/tuning/game.h"
#include "ui/plan/place_edits.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// A row of fields for the chosen place.
class PlacePanel : public QWidget {
    Q_OBJECT

public:
    PlacePanel();

    void set_game(const Game& game);
    void show_place(const Layout& layout, std::optional<PlaceHandle> chosen);

signals:
    void edited(const aislelab::Layout& layout);
    void removal_wanted();
    void failed(const QString& message);

private:
    void show_post(const Post& post);
    void change_post(const std::function<void(Post&)>& change);
    void rename();

    Layout layout_;
    std::optional<PlaceHandle> chosen_;
    std::vector<std::string> archetypes_;
    std::string hunter_word_;
    QLabel* title_;
    QLineEdit* name_ = new QLineEdit;
    ChoiceBox* archetype_ = new ChoiceBox("place archetype", 9);
    NumberBox* facing_ = new NumberBox("place facing");
    ChoiceBox* wave_ = new ChoiceBox("place wave", 12);
    QWidget* post_fields_;
    QCheckBox* shut_ = new QCheckBox("Shut at the start");
    QPushButton* remove_;
};

}  // namespace aislelab
