#pragma once

#include <QLabel>

#include "simcore/figures/side_by_side.h"
#include "ui/plan/plan_thumbnail.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

/// What `game` has that `first` does not, a line for each.
std::vector<std::string> differences_of(const Game& first, const Game& game);

/// One version of the game among others: how a night goes in it, and what it has that the first
/// does not.
class VersionCard : public QFrame {
    Q_OBJECT

public:
    /// `place` is its place among those on show, from 0, and picks its colour.
    explicit VersionCard(int place);

    void show_version(const std::vector<Variant>& shown, int night, bool is_on_screen);
    /// Empty while no bot has played.
    void show_results(const std::vector<VersionNight>& nights, int night);
    void offer_comparison(bool is_offered) { compare_->setVisible(is_offered); }

signals:
    /// With the first version.
    void comparison_wanted();
    void adoption_wanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int place_;
    std::string level_word_;
    std::string first_name_;
    QLabel* name_;
    QLabel* rate_;
    QLabel* verdict_;
    PlanThumbnail* plan_ = new PlanThumbnail;
    QLabel* differences_;
    QPushButton* adopt_;
    QPushButton* compare_;
};

}  // namespace aislelab
