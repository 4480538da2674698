#pragma once

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>
#include <QWidget>

#include "simcore/tuning/game.h"
#include "ui/plan/plan_stroke.h"

namespace aislelab {

/// What to work on (the fixtures, a layer or the places), and with what. It is the plan's legend
/// too.
class PlanPalette : public QWidget {
    Q_OBJECT

public:
    /// Shows `place_fields` under the tools for places.
    explicit PlanPalette(QWidget* place_fields);

    void set_game(const Game& game);
    /// Offers the areas that this plan has, and marks the layers that it uses.
    void set_plan(const Layout& layout);
    void set_tool(PlanTool tool);
    void choose_marker(char letter);

signals:
    void chosen(const aislelab::PlanPen& pen);

private:
    void offer();
    void offer_fixtures();
    void offer_marks(PlanLayer layer);
    void offer_places();
    QToolButton* add_button(int id, const QString& name, const QString& text, int columns);
    void choose(int id);

    std::vector<Fixture> fixtures_;
    GameWords words_;
    std::string areas_;
    PlanPen pen_;
    QButtonGroup sheets_;
    QButtonGroup buttons_;
    /// The button last chosen on each sheet.
    std::map<int, int> last_chosen_;
    QGridLayout* grid_ = new QGridLayout;
    QLabel* purpose_;
    QWidget* place_fields_;
};

/// A button in the style of the editor's tools, named after its text in small letters.
QToolButton* editor_button(const QString& text, const QString& tip);

}  // namespace aislelab
