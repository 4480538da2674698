#include "simcore/answers/playtest_columns.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "simcore/answers/playtest_cells.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::string_view night_headings = "night,nights";

}  // namespace

PlaytestColumns::PlaytestColumns(const SheetRow& heading, const PlaytestContext& context)
    : context_(&context) {
    if (!names_nights(heading, context.mapping)) {
        return;
    }
    find(heading, "night", night_headings, heading_word);
    find(heading, "attempts", "attempts,tries,plays,runs,count", heading_word);
    find(heading, "escapes", "escapes,escaped,wins", heading_word);
    find(heading, "outcome", "outcome,result", heading_word);
    // Alone, "escaped" holds a yes or a no for each attempt.
    if (!has("attempts") && !has("outcome")) {
        find(heading, "outcome", "escaped", heading_word);
    }
    if (!has("attempts")) {
        columns_.erase("escapes");
    }
    if (context.game != nullptr) {
        find(heading, "player", "player,player_id,player_name,tester,participant", heading_key);
        find(heading, "attempt", "attempt,attempt_no,attempt_number,try", heading_key);
        find(heading, "duration_s", "duration_s,duration,duration_seconds,seconds,time_s",
             heading_key);
        find(heading, "duration_ms", "duration_ms", heading_key);
        find(heading, "end_x_m", "end_x_m,end_x,x_m,x", heading_key);
        find(heading, "end_y_m", "end_y_m,end_y,y_m,y", heading_key);
    }
}

bool PlaytestColumns::names_nights(const SheetRow& row, const PlaytestMapping& mapping) {
    const auto own = mapping.columns.find("night");
    return row.filled.size() > 1 && std::ranges::any_of(row.filled, [&](const FilledCell& cell) {
               return own != mapping.columns.end()
                          ? bare_cell(cell.text) == bare_cell(own->second)
                          : is_listed(night_headings, heading_word(cell.text));
           });
}

/// A heading that the mapping gives to one field is no other's.
void PlaytestColumns::find(const SheetRow& heading, const std::string& field,
                           std::string_view names, std::string (*spelling)(std::string_view)) {
    const std::map<std::string, std::string>& mapped = context_->mapping.columns;
    for (const FilledCell& cell : heading.filled) {
        const auto owner = std::ranges::find(
            mapped, bare_cell(cell.text), [](const auto& pair) { return bare_cell(pair.second); });
        const bool matches = owner != mapped.end()
                                 ? owner->first == field
                                 : !mapped.contains(field) && is_listed(names, spelling(cell.text));
        if (matches && !columns_.try_emplace(field, cell.column).second) {
            throw InputError(fmt::format("two columns could be '{}'; keep one", field));
        }
    }
}

std::vector<std::string> PlaytestColumns::unread(const SheetRow& heading) const {
    std::vector<std::string> names;
    for (const FilledCell& cell : heading.filled) {
        if (std::ranges::none_of(columns_,
                                 [&](const auto& used) { return used.second == cell.column; })) {
            names.push_back(cell.text);
        }
    }
    return names;
}

bool PlaytestColumns::passes_over(const SheetRow& row) const {
    const std::string first = bare_cell(row.filled.front().text);
    const bool is_total = is_listed("total,totals,total:,sum,grand total", first);
    const auto night = std::ranges::find(row.filled, columns_.at("night"), &FilledCell::column);
    if (night != row.filled.end() && night != row.filled.begin() &&
        night->text.find_first_of("0123456789") != std::string::npos) {
        if (is_total) {
            throw InputError(fmt::format(
                "this row is called '{}', and may count attempts twice; remove or rename it",
                first));
        }
        return false;
    }
    return first.starts_with("# ") || (first.starts_with('#') && row.filled.size() == 1) ||
           is_total || first == "all";
}

void PlaytestColumns::read(const SheetRow& row, std::vector<PersonAttempt>& attempts) const {
    PersonAttempt attempt{
        .player = text(row, "player"), .night = night_of(row), .outcome = "escaped"};
    attempt.count = has("attempts") ? parse_count(cell(row, "attempts")) : 1;
    if (!has_counts()) {
        const std::string word = cell(row, "outcome");
        const auto own = context_->mapping.outcomes.find(word);
        attempt.outcome =
            parse_outcome(own != context_->mapping.outcomes.end() ? bare_cell(own->second) : word);
        read_details(row, attempt);
        attempts.push_back(attempt);
        return;
    }
    const std::int64_t all = std::exchange(attempt.count, parse_count(cell(row, "escapes")));
    if (attempt.count > all) {
        throw InputError(fmt::format("there are {} in {}", counted(attempt.count, "escape"),
                                     counted(all, "attempt")));
    }
    attempt.player.clear();  // A tally does not say which of a player's attempts came first.
    attempts.push_back(attempt);
    attempt.outcome = "lost";
    attempt.count = all - attempt.count;
    attempts.push_back(attempt);
}

std::string PlaytestColumns::text(const SheetRow& row, const std::string& field) const {
    const auto found = has(field)
                           ? std::ranges::find(row.filled, columns_.at(field), &FilledCell::column)
                           : row.filled.end();
    return found != row.filled.end() ? found->text : "";
}

std::string PlaytestColumns::cell(const SheetRow& row, const std::string& field) const {
    if (text(row, field).empty()) {
        throw InputError(fmt::format("the cell for {} is empty", field));
    }
    return bare_cell(text(row, field));
}

int PlaytestColumns::night_of(const SheetRow& row) const {
    std::string night = cell(row, "night");
    std::vector<int> on_that_plan;
    for (int each = 1; context_->game != nullptr && each <= context_->night_count; ++each) {
        if (lower_case(context_->game->layout(each)->name) == night && !to_number(night)) {
            on_that_plan.push_back(each);
        }
    }
    if (on_that_plan.size() == 1) {
        return on_that_plan.front();
    }
    if (night.starts_with("night") || night.starts_with("level")) {
        night.erase(0, night.find_first_not_of(" _", 5));
    }
    const std::int64_t number = located("night", [&] { return parse_count(night); });
    if (number < 1 || number > context_->night_count) {
        throw InputError(fmt::format("there is no night {}: the game has {}", number,
                                     counted(context_->night_count, "night")));
    }
    return static_cast<int>(number);
}

void PlaytestColumns::read_details(const SheetRow& row, PersonAttempt& attempt) const {
    const auto given = [&](const std::string& field) {
        return !is_listed(",na,n/a,null,-", bare_cell(text(row, field)));
    };
    const auto parsed = [&](const std::string& field, auto parse) {
        return located(field, [&] { return parse(cell(row, field)); });
    };
    if (given("attempt")) {
        attempt.attempt = parsed("attempt", parse_count);
        if (attempt.attempt < 1) {
            throw InputError("attempts are numbered from 1");
        }
    }
    if (given("duration_s")) {
        attempt.seconds = parsed("duration_s", parse_duration);
    } else if (given("duration_ms")) {
        attempt.seconds = parsed("duration_ms", parse_duration) / 1000;
    }
    if (given("end_x_m") || given("end_y_m")) {
        const double scale = context_->mapping.units_per_metre;
        const Vec2 end{parsed("end_x_m", parse_decimal) / scale,
                       parsed("end_y_m", parse_decimal) / scale};
        const Vec2 size = context_->plan_sizes.at(attempt.night - 1);
        if (end.x < 0 || end.y < 0 || end.x > size.x || end.y > size.y) {
            throw InputError(fmt::format(
                "{}, {} m is off the plan, which is {} by {} m from its top left corner; see "
                "--units-per-metre",
                short_text(end.x), short_text(end.y), short_text(size.x), short_text(size.y)));
        }
        attempt.end = end;
    }
}

}  // namespace aislelab
