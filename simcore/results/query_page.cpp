#include "simcore/results/query_page.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include "simcore/results/export.h"

namespace aislelab {

void PageSink::add(const std::vector<Field>& row) {
    if (page_->rows.size() == count_) {
        throw Full();
    }
    if (to_skip_-- <= 0) {
        page_->rows.push_back(row);
    }
}

void stop_queries_on(const Database& database, const std::atomic<bool>& stop) {
    constexpr int steps_between_looks = 10'000;
    sqlite3_progress_handler(
        database.connection().getHandle(), steps_between_looks,
        [](void* flag) { return static_cast<const std::atomic<bool>*>(flag)->load() ? 1 : 0; },
        const_cast<std::atomic<bool>*>(&stop));
}

TablePage query_page(const Database& database, const std::string& sql, std::int64_t skipped,
                     std::size_t count, const std::atomic<bool>& stop) {
    stop_queries_on(database, stop);
    TablePage page;
    PageSink sink(page, skipped, count);
    try {
        export_query(database, sql, sink);
    } catch (const PageSink::Full&) {
        page.more = true;
    }
    return page;
}

}  // namespace aislelab
