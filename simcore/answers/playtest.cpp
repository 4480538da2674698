#include "simcore/answers/playtest.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/answers/playtest_cells.h"
#include "simcore/answers/playtest_columns.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::size_t most_rows_named = 10;
/// Each is stored as a row.
constexpr std::int64_t most_stored_attempts = 1'000'000;

std::string missing_columns_text(const std::vector<SheetRow>& rows) {
    std::vector<std::string> found;
    if (!rows.empty()) {
        // The first of the widest rows is the likeliest heading.
        const SheetRow& widest = *std::ranges::max_element(
            rows, {}, [](const SheetRow& row) { return row.filled.size(); });
        for (const FilledCell& cell : widest.filled | std::views::take(12)) {
            found.push_back(fmt::format("'{:.40}'", cell.text));
        }
    }
    return fmt::format(
        "no row names the columns; they are night and outcome, or night, attempts and escapes. {}",
        found.empty() ? "The file is empty" : "Found: " + join(found, ", "));
}

void check_mapped_columns(const PlaytestColumns& columns, const PlaytestMapping& mapping) {
    for (const auto& [field, heading] : mapping.columns) {
        if (!columns.has(field)) {
            throw InputError(fmt::format("there is no column '{}' to read as {}", heading, field));
        }
    }
}

class PlaytestReader {
public:
    explicit PlaytestReader(const PlaytestContext& context) : context_(&context) {}

    PlaytestSheet read(std::string_view text, const std::string& file) && {
        if (text.starts_with("PK\3\4") ||
            is_listed("xlsx,xlsm,xls,ods,numbers", extension_of(file))) {
            throw InputError(file +
                             ": this is a workbook. Save its sheet as CSV, and give that file");
        }
        const std::vector<SheetRow> rows = read_records(text, file, [&](const SheetRow& row) {
            return PlaytestColumns::names_nights(row, context_->mapping);
        });
        std::vector<std::string> faults;
        for (const SheetRow& row : rows) {
            try {
                read_row(row);
            } catch (const InputError& error) {
                faults.push_back(fmt::format("{}:{}: {}", file, row.line, error.what()));
            }
        }
        if (const std::size_t count = faults.size(); count > most_rows_named) {
            faults.resize(most_rows_named);
            faults.push_back(fmt::format("{} rows in all cannot be read", count));
        }
        if (!faults.empty()) {
            throw InputError(join(faults, ". "));
        }
        std::erase_if(sheet_.attempts, [](const PersonAttempt& each) { return each.count == 0; });
        if (sheet_.attempts.empty()) {
            throw InputError(fmt::format(
                "{}: {}", file,
                columns_ ? "there are no attempts under the heading" : missing_columns_text(rows)));
        }
        return std::move(sheet_);
    }

private:
    void read_row(const SheetRow& row) {
        // Files that were joined have a heading each.
        if (const PlaytestColumns heading(row, *context_); heading.complete()) {
            check_mapped_columns(heading, context_->mapping);
            columns_ = heading;
            width_ = row.size;
            sheet_.unread_columns = heading.unread(row);
        } else if (columns_ && !columns_->passes_over(row)) {
            if (row.filled.back().column >= width_) {
                throw InputError(
                    "this row has more cells than the heading; put a cell that holds a separator "
                    "in quotes");
            }
            columns_->read(row, sheet_.attempts);
        }
    }

    const PlaytestContext* context_;
    std::optional<PlaytestColumns> columns_;
    int width_ = 0;
    PlaytestSheet sheet_;
};

}  // namespace

Playtest parse_playtest(std::string_view text, const std::string& file, int night_count) {
    const PlaytestContext context{night_count};
    const PlaytestSheet sheet = PlaytestReader(context).read(text, file);
    Playtest playtest;
    for (const PersonAttempt& attempt : sheet.attempts) {
        playtest[attempt.night].attempts += attempt.count;
        playtest[attempt.night].escapes += attempt.outcome == "escaped" ? attempt.count : 0;
    }
    return playtest;
}

PlaytestSheet read_playtest(std::string_view text, const std::string& file, const Game& game,
                            const PlaytestMapping& mapping) {
    for (const auto& [field, heading] : mapping.columns) {
        if (std::ranges::count(playtest_fields, field) == 0) {
            throw InputError(fmt::format("a playtest has no field '{}'; it has {}", field,
                                         fmt::join(playtest_fields, ", ")));
        }
    }
    PlaytestContext context{game.night_count(), &game, mapping};
    for (int night = 1; night <= game.night_count(); ++night) {
        const Layout& plan = *game.layout(night);
        context.plan_sizes.push_back(Vec2{1.0 * plan.width, 1.0 * plan.height} *
                                     game.resolve(night, {}).world.square_size);
    }
    PlaytestSheet sheet = PlaytestReader(context).read(text, file);
    std::int64_t total = 0;
    for (const PersonAttempt& attempt : sheet.attempts) {
        total += attempt.count;
    }
    if (total > most_stored_attempts) {
        throw InputError(fmt::format("{}: it has more than the limit of {}", file,
                                     counted(most_stored_attempts, "attempt")));
    }
    return sheet;
}

bool says_it_is_synthetic(std::string_view text) {
    return lower_case(text.substr(0, text.find('\n'))).find("synthetic") != std::string::npos;
}

}  // namespace aislelab
