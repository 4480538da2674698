#pragma once

#include <span>
#include <string>
#include <vector>

// The public face of a results file, described once. The views, the `dictionary`, the exports and
// the manual all come from here.
namespace aislelab {

struct PublicColumn {
    std::string name;
    /// INTEGER, REAL or TEXT; or ANY, for one that holds both numbers and text.
    std::string type;
    /// Its expression in a view.
    std::string sql;
    std::string description;
    std::string unit = {};
};

struct PublicView {
    std::string name;
    /// What it has one row for.
    std::string row;
    /// What follows FROM; empty for a table, which is stored as it is.
    std::string from;
    /// Chosen so that SQLite streams the rows, and sorts no more than one run's at a time.
    std::string order;
    std::vector<PublicColumn> columns;
    /// A column for each varied parameter follows these. The view must call its cell `c`.
    bool has_parameters = false;
};

std::span<const PublicView> public_view_table();

/// Those with a row for each run, or more, and those with fewer. For public_view_table().
std::vector<PublicView> views_of_runs();
std::vector<PublicView> views_of_totals();

/// Columns for those lists. A name that ends in `_s` or `_m` gives the unit.
PublicColumn whole_column(std::string name, std::string sql, std::string description);
PublicColumn real_column(std::string name, std::string sql, std::string description);
PublicColumn text_column(std::string name, std::string sql, std::string description);

/// `sweep_id`, `point_id`, `night` and `persona` of the cell `c`, and then `more`.
std::vector<PublicColumn> cell_columns(const std::vector<PublicColumn>& more);

}  // namespace aislelab
