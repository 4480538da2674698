#include "simcore/results/flat_export.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/tables/xlsx_sink.h"
#include "simcore/results/disk.h"
#include "simcore/results/export.h"
#include "simcore/results/views.h"
#include "simcore/system/system.h"

namespace aislelab {
namespace {

constexpr std::string_view workbook_views =
    "results sweeps points measures area_rates hunter_rates answers playtests";

bool has_any_row(const Database& database, const std::string& query) {
    bool found = false;
    database.for_each_row(fmt::format("SELECT 1 FROM ({}) LIMIT 1", query), {},
                          [&](const SQLite::Statement& /*row*/) { found = true; });
    return found;
}

/// With ANY settled by what the rows hold.
std::vector<PublicColumn> flat_columns(const Database& database, const PublicView& view,
                                       const std::string& query) {
    std::vector<PublicColumn> columns = columns_in_file(database.connection(), view);
    for (PublicColumn& column : columns) {
        if (column.type == "ANY") {
            const bool has_text =
                has_any_row(database, fmt::format("SELECT 1 FROM ({}) WHERE typeof({}) = 'text'",
                                                  query, sql_name(column.name)));
            column.type = has_text ? "TEXT" : "REAL";
        }
    }
    return columns;
}

/// Fills a new table, and turns its errors into those of the output.
class FlatTable final : public TableSink {
public:
    FlatTable(const AtomicFile& file, SQLite::Database& flat, const std::string& name,
              std::vector<PublicColumn> columns)
        : file_(&file), columns_(std::move(columns)) {
        std::vector<std::string> declared;
        declared.reserve(columns_.size());
        for (const PublicColumn& column : columns_) {
            declared.push_back(sql_name(column.name) + ' ' + column.type);
        }
        flat.exec(fmt::format("CREATE TABLE {} ({})", name, join(declared, ", ")));
        insert_.emplace(flat, fmt::format("INSERT INTO {} VALUES ({})", name,
                                          join({columns_.size(), "?"}, ", ")));
    }

    void begin(const std::vector<std::string>& /*columns*/) override {}
    void end() override {}

    void add(const std::vector<Field>& row) override {
        row_ = row;
        for (std::size_t i = 0; i < row_.size(); ++i) {
            // SQLite's own conversion keeps only 15 digits.
            if (const auto* real = std::get_if<double>(&row[i]);
                real != nullptr && columns_[i].type == "TEXT") {
                row_[i] = exact_text(*real);
            }
        }
        try {
            execute(*insert_, row_);
        } catch (const SQLite::Exception& error) {
            file_->fail(error.what());
        }
    }

private:
    const AtomicFile* file_;
    std::vector<PublicColumn> columns_;
    std::optional<SQLite::Statement> insert_;
    std::vector<Field> row_;
};

void fill_flat_file(const Database& database, const std::vector<std::int64_t>& sweep_ids,
                    const AtomicFile& file) {
    SQLite::Database flat(file.temporary().string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX,
                          0, os::sqlite_vfs_without_locks());
    flat.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN");
    for (const PublicView& view : public_view_table()) {
        const std::string query = query_for_view(database, view.name, sweep_ids);
        FlatTable table(file, flat, view.name, flat_columns(database, view, query));
        database.write_rows(query, {}, table);
    }
    flat.exec(
        "UPDATE dictionary SET type = (SELECT t.type FROM pragma_table_info(view_name) t WHERE "
        "t.name = column_name) WHERE type = 'ANY'; COMMIT");
}

}  // namespace

void export_flat(const Database& database, const std::vector<std::int64_t>& sweep_ids,
                 const Path& output) {
    AtomicFile file(output, FileKind::results);
    database.snapshot([&] {
        try {
            fill_flat_file(database, sweep_ids, file);
        } catch (const SQLite::Exception& error) {
            file.fail(error.what());
        }
    });
    remove_stale_logs(output);
    file.commit();
}

void export_workbook(const Database& database, const std::vector<std::int64_t>& sweep_ids,
                     const Path& output) {
    if (extension_of(output) != "xlsx") {
        throw InputError(output.string() + ": a workbook's file name ends in .xlsx");
    }
    AtomicFile file(output, FileKind::table);
    database.snapshot([&] {
        std::vector<Sheet> sheets;
        const auto add_sheet = [&](const std::string& name, const std::string& query) {
            sheets.push_back({name, [&database, query](TableSink& sink) {
                                  database.write_rows(query, {}, sink);
                              }});
        };
        std::vector<std::string> shown;
        for (const std::string& view : split(workbook_views, ' ')) {
            const std::string query = query_for_view(database, view, sweep_ids);
            if (sheets.empty() || has_any_row(database, query)) {
                add_sheet(view, query);
                shown.push_back(sql_text(view));
            }
        }
        add_sheet("dictionary", fmt::format("SELECT * FROM dictionary WHERE view_name IN ({})",
                                            join(shown, ",")));
        write_workbook(file, sheets);
    });
    file.commit();
}

}  // namespace aislelab
