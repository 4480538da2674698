#pragma once

#include "simcore/results/sql.h"
#include "simcore/results/view_table.h"

namespace aislelab {

/// The view's columns in this file: with one for each varied parameter, if it has those.
std::vector<PublicColumn> columns_in_file(SQLite::Database& connection, const PublicView& view);

/// Makes the views, the dictionary and the words for codes suit this program and the file's sweeps.
/// `schema` is "main", in a write transaction; or "temp", to leave the file as it is.
void refresh_views(SQLite::Database& connection, std::string_view schema = "main");

}  // namespace aislelab
