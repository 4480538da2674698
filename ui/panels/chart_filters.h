#pragma once

#include "simcore/figures/chart_request.h"
#include "ui/documents/results_document.h"
#include "ui/widgets/choice_box.h"

namespace aislelab {

/// Chooses one of the file's sweeps, the newest first.
class SweepBox : public ChoiceBox {
public:
    SweepBox(const QString& name, const ResultsDocument& results);

    /// Chooses this sweep as soon as the document has it.
    void want(std::int64_t sweep_id) { wanted_ = sweep_id; }

    /// Renews the list. True if that brought the wanted sweep.
    bool renew();

    /// Null when the file has no sweeps. It lives as long as the document's snapshot.
    [[nodiscard]] const StoredSweep* sweep() const;

private:
    const ResultsDocument* results_;
    std::int64_t wanted_ = 0;
};

/// Narrows a chart to one night, one persona, and a value of each parameter that it does not plot.
class ChartFilters : public QWidget {
    Q_OBJECT

public:
    /// `name` starts the names of its boxes.
    explicit ChartFilters(QString name);

    /// Offers what the sweep has for a request with these axes, and fills in the rest of it.
    void complete(const SweepSpec& spec, ChartRequest& request);

signals:
    void changed();

private:
    ChoiceBox* add_box(const QString& name, int letters);

    QString name_;
    ChoiceBox* night_;
    ChoiceBox* persona_;
    std::vector<ChoiceBox*> held_;
};

}  // namespace aislelab
