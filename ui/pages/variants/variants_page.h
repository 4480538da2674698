#pragma once

#include <QListWidget>

#include "ui/charts/figure_view.h"
#include "ui/documents/workbench.h"
#include "ui/pages/variants/version_card.h"
#include "ui/panels/variant_actions.h"
#include "ui/widgets/choice_box.h"

namespace aislelab {

/// The saved game, its variants and what is on screen, up to four at a time on the same bots.
class VariantsPage : public QWidget {
public:
    explicit VariantsPage(Workbench& bench);

    /// Shows it beside what is on screen, until the page is left.
    void preview(const Variant& proposal);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    static constexpr int most_shown = 4;

    QWidget* build_list();
    [[nodiscard]] KeyedVersions versions() const;
    /// Asks first, if what is on screen is no version that would still be listed.
    void adopt(std::size_t place);
    /// Makes room for it, if need be, by putting the oldest choice away.
    void tick(const std::string& key);
    void list_versions();
    void refresh();
    void show_cards();
    void watch_run(const Origin& origin);
    /// Empty unless the current entry is a variant.
    [[nodiscard]] std::string chosen_variant() const;

    Workbench* bench_;
    QListWidget* list_ = new QListWidget;
    QPushButton* rename_;
    QPushButton* remove_;
    ChoiceBox* persona_ = new ChoiceBox("variants persona");
    ChoiceBox* night_ = new ChoiceBox("variants night");
    FigureView* view_ = new FigureView(FigureStyle::full);
    std::array<VersionCard*, most_shown> cards_{};
    std::vector<std::string> known_keys_;
    std::vector<std::string> ticked_keys_;
    std::optional<Variant> proposal_;
    std::vector<Variant> shown_;
    std::vector<std::string> shown_keys_;
    SideBySide results_;
    BackgroundTask task_;
};

}  // namespace aislelab
