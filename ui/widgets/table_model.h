#pragma once

#include <QAbstractTableModel>

#include "simcore/results/query_page.h"

namespace aislelab {

/// Shows one page of a table. Text is never read as markup.
class TableModel : public QAbstractTableModel {
public:
    /// `first_row` is the number of the rows before this page.
    void set_page(TablePage page, std::int64_t first_row = 0);

    /// An empty field if the table has no such column.
    [[nodiscard]] Field field(int row, std::string_view column) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    TablePage page_;
    std::int64_t first_row_ = 0;
};

}  // namespace aislelab
