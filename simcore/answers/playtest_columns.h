#pragma once

#include "simcore/answers/playtest.h"
#include "simcore/formats/csv.h"

namespace aislelab {

/// What a playtest is read against. Without a game, only nights and outcomes are read.
struct PlaytestContext {
    int night_count = 0;
    const Game* game = nullptr;
    PlaytestMapping mapping = {};
    /// In metres, for each night.
    std::vector<Vec2> plan_sizes = {};
};

/// The columns that a heading row names, and the reading of the rows under it.
class PlaytestColumns {
public:
    /// Keeps a reference to the context.
    PlaytestColumns(const SheetRow& heading, const PlaytestContext& context);

    static bool names_nights(const SheetRow& row, const PlaytestMapping& mapping);

    /// Whether the row was a heading, with all that is needed.
    [[nodiscard]] bool complete() const { return has("night") && (has_counts() || has("outcome")); }
    [[nodiscard]] bool has(const std::string& field) const { return columns_.contains(field); }
    [[nodiscard]] std::vector<std::string> unread(const SheetRow& heading) const;

    /// A note or a row of totals. A player may be "#12", and a broken formula "#REF!". Throws for a
    /// total with a night, which may be a sum of other rows or the only row of that night.
    [[nodiscard]] bool passes_over(const SheetRow& row) const;

    void read(const SheetRow& row, std::vector<PersonAttempt>& attempts) const;

private:
    [[nodiscard]] bool has_counts() const { return has("attempts") && has("escapes"); }
    void find(const SheetRow& heading, const std::string& field, std::string_view names,
              std::string (*spelling)(std::string_view));
    /// As it is written; empty if the row or the heading lacks it.
    [[nodiscard]] std::string text(const SheetRow& row, const std::string& field) const;
    [[nodiscard]] std::string cell(const SheetRow& row, const std::string& field) const;
    [[nodiscard]] int night_of(const SheetRow& row) const;
    void read_details(const SheetRow& row, PersonAttempt& attempt) const;

    const PlaytestContext* context_;
    /// By field.
    std::map<std::string, int> columns_;
};

}  // namespace aislelab
