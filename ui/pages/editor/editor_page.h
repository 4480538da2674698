#pragma once

#include <QPushButton>

#include "ui/pages/editor/layout_document.h"
#include "ui/pages/editor/place_panel.h"
#include "ui/pages/editor/plan_palette.h"
#include "ui/pages/editor/plan_verdict.h"
#include "ui/plan/plan_view.h"
#include "ui/widgets/choice_box.h"

namespace aislelab {

/// Paints a floor plan, and shows what each change does to the night.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    EditorPage();

    /// A plan that is open stays if this game has all its letters. Throws if it lacks some and the
    /// plan has unsaved changes.
    void set_game(const Game& game);

    /// Asks about unsaved changes and unmapped names as needed.
    void open(const Path& file);
    void save(const std::function<void()>& then = {});
    void save_as(const std::function<void()>& then = {});

    /// Emits plan_changed(), if the user has a plan of their own.
    void offer_plan(bool chosen);

    /// Calls `then` at once, or after the user has saved or discarded their changes.
    void settle_changes(const std::function<void()>& then);

    [[nodiscard]] LayoutDocument& document() { return document_; }

signals:
    /// The user's plan is now this one. `chosen`: they have just opened or saved it.
    void plan_changed(const aislelab::Layout& layout, bool chosen);
    void reloaded();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* build_toolbar();
    void load(const Path& file);
    void write(const Path& file, const std::function<void()>& then);
    void start_from_night();
    void ask_for_size();
    void refresh();
    [[nodiscard]] int night() const { return night_->currentIndex() + 1; }

    Game game_;
    LayoutDocument document_;
    PlanView* view_ = new PlanView;
    PlacePanel* places_ = new PlacePanel;
    PlanPalette* palette_ = new PlanPalette(places_);
    PlanVerdict* verdict_ = new PlanVerdict;
    ChoiceBox* night_ = new ChoiceBox("editor night", 5);
    ChoiceBox* persona_ = new ChoiceBox("editor persona", 7);
    QLabel* title_;
};

}  // namespace aislelab
