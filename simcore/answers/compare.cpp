#include <algorithm>

#include <fmt/format.h>

#include "simcore/answers/comparison.h"
#include "simcore/answers/methods.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"

namespace aislelab {
namespace {

constexpr std::int64_t usual_compare_runs = 1000;

/// Empty for a sweep that varies nothing.
std::string compared_point(const SweepSpec& spec, std::int64_t point) {
    std::vector<std::string> parts;
    const std::vector<double> values = spec.values_at(point);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Axis& axis = spec.axes[i];
        parts.push_back(fmt::format("{}{}{}", axis.key, symbol_of(axis.op),
                                    spec.game.setting(axis.key).parameter->text_of(values[i])));
    }
    return join(parts, " ");
}

/// Two sides, played, and the answer's parts.
class Comparison {
public:
    Comparison(Outcomes a, Outcomes b, double margin)
        : a_(std::move(a)),
          b_(std::move(b)),
          margin_(margin),
          cells_(compare_cells(a_, b_, margin)) {
        if (cells_.empty()) {
            throw InputError(reworded(
                a_.spec().game.words,
                "the two sweeps have played no {level} and persona in common at the same values of "
                "what they vary"));
        }
    }

    [[nodiscard]] Answer answer() const {
        std::vector<int> nights = a_.spec().nights;
        std::erase_if(nights,
                      [&](int night) { return std::ranges::count(b_.spec().nights, night) == 0; });
        AnswerTable differences = game_differences(a_.spec().game, b_.spec().game, nights);
        if (a_.played_by() != b_.played_by()) {
            differences.rows.insert(differences.rows.begin(),
                                    {"core_version", a_.played_by(), b_.played_by()});
        }
        std::vector<std::string> changes;
        changes.reserve(differences.rows.size());
        for (const std::vector<Field>& row : differences.rows) {
            changes.push_back(fmt::format("{} from {} to {}", cell_text(row[0]), cell_text(row[1]),
                                          cell_text(row[2])));
        }
        const std::string change =
            changes.empty() ? "No value or plan differs" : "Changing " + listed_text(changes, 3);
        return {"compare", findings(change), {verdicts(), differences, flips()}, figure(change)};
    }

private:
    [[nodiscard]] std::string label_of(const ComparedCell& cell) const {
        return std::string(trim(phrase(a_.spec().game.words, "{level} {}, {} {}", cell.a.night,
                                       cell.a.persona, compared_point(a_.spec(), cell.a.point))));
    }

    [[nodiscard]] AnswerTable verdicts() const {
        AnswerTable table{
            "verdicts",
            split("night,persona,rate_a,rate_b,difference,low,high,verdict,p,pairs,only_a,only_b",
                  ',')};
        const bool varied = !a_.spec().axes.empty();
        if (varied) {
            table.columns.emplace_back("point");
        }
        for (const ComparedCell& cell : cells_) {
            std::vector<Field>& row = table.rows.emplace_back(std::vector<Field>{
                std::int64_t{cell.a.night}, cell.a.persona, cell.rate_a, cell.rate_b});
            append_estimate(row, cell.difference);
            row.insert(row.end(), {std::string(name_in(change_names, cell.verdict)),
                                   std::round(cell.p * 1e4) / 1e4});
            for (const double count :
                 {cell.pairs.total(), cell.pairs.only_first, cell.pairs.only_second}) {
                row.emplace_back(static_cast<std::int64_t>(count));
            }
            if (varied) {
                row.emplace_back(compared_point(a_.spec(), cell.a.point));
            }
        }
        return table;
    }

    [[nodiscard]] AnswerTable flips() const {
        AnswerTable table{
            "flips", split("night,persona,bot,escapes_in,run_a,run_b", ','), {}, true};
        for (const ComparedCell& cell : cells_) {
            const std::vector<Fate>& in_a = a_.fates(cell.a);
            const std::vector<Fate>& in_b = b_.fates(cell.b);
            const std::int64_t bots =
                cell.pairs.total() > 0 ? std::min(std::ssize(in_a), std::ssize(in_b)) : 0;
            for (std::int64_t i = 0; i < bots; ++i) {
                if (in_a[i] != in_b[i] && in_a[i] != Fate::unplayed && in_b[i] != Fate::unplayed) {
                    table.rows.push_back({std::int64_t{cell.a.night}, cell.a.persona,
                                          a_.first_bot(cell.a) + i,
                                          in_a[i] == Fate::escaped ? "a" : "b",
                                          a_.run_id(cell.a, i), b_.run_id(cell.b, i)});
                }
            }
        }
        return table;
    }

    [[nodiscard]] std::vector<std::string> findings(const std::string& change) const {
        std::vector<std::string> counts;
        for (const Change verdict :
             {Change::harder, Change::easier, Change::same, Change::undecided}) {
            if (const auto count = std::ranges::count(cells_, verdict, &ComparedCell::verdict);
                count > 0) {
                counts.push_back(fmt::format("{} in {}", name_in(change_names, verdict), count));
            }
        }
        std::vector<std::string> lines{fmt::format("{}: of {}, b is {}.", change,
                                                   counted(std::ssize(cells_), "row"),
                                                   listed_text(counts))};
        if (a_.played_by() != b_.played_by()) {
            lines.emplace_back(
                "The two sides were played by different versions of the bots, which alone can move "
                "a rate by several points. To compare only the games, run the older side again "
                "with `sweep --repeat`.");
        }
        const ComparedCell& largest = std::ranges::max(cells_, {}, [](const ComparedCell& cell) {
            return std::pair(cell.verdict <= Change::easier, std::abs(cell.difference.value));
        });
        if (largest.verdict <= Change::easier) {
            lines.push_back(
                phrase(a_.spec().game.words,
                       "The largest change is on {}: from {} to {} of {levels} escaped, {}.",
                       label_of(largest), percent_text(largest.rate_a),
                       percent_text(largest.rate_b), points_text(largest.difference)));
        }
        lines.push_back(
            fmt::format("Same means shown to be within {} points. Undecided means that more bots "
                        "are needed to tell.",
                        short_text(100 * margin_)));
        lines.push_back(pairing_note());
        return lines;
    }

    [[nodiscard]] std::string pairing_note() const {
        double pairs = 0;
        double flipped = 0;
        double paired = 0;
        double apart = 0;
        for (const ComparedCell& cell : cells_) {
            const double flips = cell.pairs.only_first + cell.pairs.only_second;
            pairs += cell.pairs.total();
            flipped += flips;
            paired += flips - cell.pairs.total() * cell.difference.value * cell.difference.value;
            apart += cell.pairs.total() *
                     (cell.rate_a * (1 - cell.rate_a) + cell.rate_b * (1 - cell.rate_b));
        }
        if (pairs == 0) {
            return "The two sides had different bots, so the differences are not paired.";
        }
        if (flipped == 0) {
            return fmt::format(
                "None of the {} fared differently. The change may be of a value that this game's "
                "choices leave idle, as all-round sight leaves the view angle.",
                counted(std::llround(pairs), "bot"));
        }
        return fmt::format(
            "The fate of {} of {} flipped{}.", grouped_text(std::llround(flipped)),
            counted(std::llround(pairs), "bot"),
            flipped < 20 || paired <= 0
                ? ""
                : fmt::format("; unpaired, the same precision would take {:.1f} times the runs",
                              apart / paired));
    }

    [[nodiscard]] Figure figure(const std::string& change) const {
        std::vector<ComparedCell> shown = cells_;
        if (shown.size() > most_interval_rows) {
            stable_sort_by(
                shown, [](const ComparedCell& cell) { return -std::abs(cell.difference.value); });
        }
        std::vector<IntervalRow> rows;
        rows.reserve(shown.size());
        for (const ComparedCell& cell : shown) {
            rows.push_back({capitalised(label_of(cell)),
                            {{static_cast<std::size_t>(cell.verdict), cell.difference}}});
        }
        const bool paired = cells_.front().pairs.total() > 0;
        Figure figure =
            answer_figure("Is b harder or easier than a?",
                          fmt::format("{} · {}95% intervals · dashed: the margin for same", change,
                                      paired ? "paired " : ""),
                          a_.spec(),
                          fmt::format("up to {} on each side of a row",
                                      counted(std::max(a_.spec().runs, b_.spec().runs), "bot")));
        plot_intervals(figure, rows,
                       {{"harder", hues::red},
                        {"easier", hues::blue},
                        {"same", hues::green},
                        {"undecided", hues::grey}},
                       reworded(a_.spec().game.words, "{Levels} escaped, b less a"),
                       {-margin_, margin_});
        return figure;
    }

    Outcomes a_;
    Outcomes b_;
    double margin_;
    std::vector<ComparedCell> cells_;
};

Outcomes stored_side(const Path& file, const Given& sweep) {
    const Database database(file, Database::Access::read);
    return Outcomes::load(database, load_sweep(database, find_sweep(database, sweep.text)));
}

Reply compare_stored(const Question& question, double margin) {
    const std::optional<Given>& file = question.sweep.db;
    if (!file || !question.has("--sweep-a") || !question.has("--sweep-b")) {
        throw InputError("to compare stored sweeps, give --db, --sweep-a and --sweep-b");
    }
    if (has_side_b(question) || question.has("--with-map") || question.sweep.describes_a_sweep()) {
        throw InputError(
            "stored sweeps are compared as they were played, so no option may change them");
    }
    const Path file_b = file->folder / file->text;
    const std::optional<Given> file_a = question.one("--db-a");
    return {
        Comparison(stored_side(file_a ? Path(file_a->text) : file_b, *question.one("--sweep-a")),
                   stored_side(file_b, *question.one("--sweep-b")), margin)
            .answer()};
}

}  // namespace

Reply compare(const Question& question, Lab& lab) {
    const double margin = margin_of(question);
    if (question.has("--sweep-a") || question.has("--sweep-b") || question.has("--db-a")) {
        return compare_stored(question, margin);
    }
    if (!has_side_b(question)) {
        throw InputError(
            "say what to compare with: --with KEY=VALUE, --with-game, --with-layout, or two stored "
            "sweeps with --sweep-a and --sweep-b");
    }
    SweepSpec a = question.plain_sweep(usual_compare_runs);
    SweepSpec b = side_b(question, a);
    a.name = "compare: a";
    b.name = "compare: b";
    lab.expect(a.run_count() + b.run_count());
    Outcomes played_a = lab.play(a, {});
    return {Comparison(std::move(played_a), lab.play(b, {}), margin).answer()};
}

}  // namespace aislelab
