#include "ui/widgets/table_model.h"

#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr std::size_t longest_cell_text = 2000;

QString cell_text(const Field& field, bool exact) {
    if (const auto* whole = std::get_if<std::int64_t>(&field)) {
        return QString::number(*whole);
    }
    if (const auto* number = std::get_if<double>(&field)) {
        return to_qt(exact ? exact_text(*number) : short_text(*number));
    }
    const auto* text = std::get_if<std::string>(&field);
    return text != nullptr ? to_qt(text->substr(0, exact ? text->size() : longest_cell_text))
                           : QString();
}

}  // namespace

void TableModel::set_page(TablePage page, std::int64_t first_row) {
    beginResetModel();
    page_ = std::move(page);
    first_row_ = first_row;
    endResetModel();
}

Field TableModel::field(int row, std::string_view column) const {
    const auto found = std::ranges::find(page_.columns, column);
    return found != page_.columns.end() ? page_.rows[row][found - page_.columns.begin()] : Field();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(page_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(page_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const Field& field = page_.rows[index.row()][index.column()];
    switch (role) {
        case Qt::DisplayRole: return cell_text(field, false);
        case Qt::EditRole: return cell_text(field, true);
        case Qt::ToolTipRole: return as_tooltip(cell_text(field, true).left(longest_cell_text));
        case Qt::TextAlignmentRole:
            return static_cast<int>(
                Qt::AlignVCenter |
                (std::holds_alternative<std::string>(field) ? Qt::AlignLeft : Qt::AlignRight));
        default: return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return orientation == Qt::Horizontal ? to_qt(page_.columns[section])
                                         : QString::number(first_row_ + section + 1);
}

}  // namespace aislelab
