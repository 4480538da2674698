#pragma once

#include "simcore/results/sql.h"

// What format 3 adds: named subjects and areas, respawns, playtests, notes and the dictionary.
namespace aislelab {

/// The migration step. Every stored value stays as it was.
void add_format_3(SQLite::Database& connection);

/// Gives a connection the same tables and columns as temporaries, over an older file that stays
/// untouched. All but `sweeps.notes`: for that, see shadow_sweeps().
void emulate_format_3(SQLite::Database& connection);

/// Hides the table `sweeps` behind a temporary view that has `notes` in any format, and shows the
/// sweeps whose ids are listed, with commas, as `interrupted` if they are stored as `running`.
void shadow_sweeps(SQLite::Database& connection, bool has_notes, std::string_view abandoned_ids);

}  // namespace aislelab
