#pragma once

#include <QWidget>
#include <memory>

#include "simcore/world/layout.h"

namespace aislelab {

/// A whole plan, small, with a frame on each square that differs from another plan's.
class PlanThumbnail : public QWidget {
public:
    PlanThumbnail();

    /// Either plan may be null.
    void set_plan(std::shared_ptr<const Layout> plan, std::vector<Fixture> fixtures,
                  const Layout* compared_with = nullptr);

    /// Those whose letter, marks or places differ. Empty if the two are not of one size.
    [[nodiscard]] const std::vector<Coord>& differing() const { return differing_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const Layout> plan_;
    std::vector<Fixture> fixtures_;
    std::vector<Coord> differing_;
};

}  // namespace aislelab
