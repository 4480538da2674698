#pragma once

#include <QButtonGroup>
#include <QGridLayout>
#include <QWidget>
#include <span>

#include "simcore/world/layout.h"

namespace aislelab {

/// The fixtures and markers to paint with. It is the plan's legend too.
class PlanPalette : public QWidget {
    Q_OBJECT

public:
    PlanPalette();

    void set_fixtures(std::span<const Fixture> fixtures);

signals:
    void chosen(char letter);

private:
    QGridLayout* grid_ = new QGridLayout(this);
    QButtonGroup buttons_;
};

}  // namespace aislelab
