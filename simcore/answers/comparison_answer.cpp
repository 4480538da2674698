#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/answers/comparison.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/figures/timeouts.h"

namespace aislelab {
namespace {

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

double worst_timeouts(const ComparedCell& cell) {
    return std::max(cell.timeouts_a, cell.timeouts_b);
}

/// For a sentence.
std::string side_name(const std::string& given, const Game& own, const Game& other,
                      std::string_view unnamed) {
    if (given.empty() && own.name == other.name) {
        return std::string(unnamed);
    }
    return fmt::format("'{}'", given.empty() ? own.name : given);
}

/// Two sides, played, and the answer's parts.
class Comparison {
public:
    Comparison(const Outcomes& a, const Outcomes& b, const Yardstick& yardstick,
               const SideNames& names)
        : a_(&a),
          b_(&b),
          words_(a.spec().game.words),
          name_a_(side_name(names.a, a.spec().game, b.spec().game, "the original")),
          name_b_(side_name(names.b, b.spec().game, a.spec().game, "the changed game")),
          is_named_(!names.a.empty() || !names.b.empty() ||
                    a.spec().game.name != b.spec().game.name),
          yardstick_(yardstick),
          label_(reworded(words_, yardstick.measure->label)),
          cells_(compare_cells(a, b, yardstick)) {
        if (cells_.empty()) {
            throw InputError(phrase(
                words_,
                "the two sweeps have played no {level} and persona in common at the same values of "
                "what they vary{}. --at-a and --at-b choose a point inside a sweep",
                yardstick.is_escape_rate() ? "" : ", with runs that add to this measure"));
        }
    }

    [[nodiscard]] Answer answer() const {
        std::vector<int> nights = a_->spec().nights;
        std::erase_if(nights,
                      [&](int night) { return std::ranges::count(b_->spec().nights, night) == 0; });
        AnswerTable differences = game_differences(a_->spec().game, b_->spec().game, nights);
        if (a_->played_by() != b_->played_by()) {
            differences.rows.insert(differences.rows.begin(),
                                    {"core_version", a_->played_by(), b_->played_by()});
        }
        std::vector<std::string> changes;
        if (a_->spec().axes.empty() != b_->spec().axes.empty()) {
            for (const Axis& axis : (a_->spec().axes.empty() ? b_ : a_)->spec().axes) {
                changes.push_back(axis.key + " along the sweep");
            }
        }
        for (const std::vector<Field>& row : differences.rows) {
            changes.push_back(fmt::format("{} from {} to {}", cell_text(row[0]), cell_text(row[1]),
                                          cell_text(row[2])));
        }
        const std::string change =
            changes.empty() ? "No value or plan differs" : "Changing " + listed_text(changes, 3);
        return {"compare", findings(change), {verdicts(), differences, flips()}, figure(change)};
    }

private:
    [[nodiscard]] std::string point_of(const ComparedCell& cell) const {
        return a_->spec().axes.empty() ? compared_point(b_->spec(), cell.b.point)
                                       : compared_point(a_->spec(), cell.a.point);
    }

    [[nodiscard]] std::string label_of(const ComparedCell& cell) const {
        return std::string(trim(
            phrase(words_, "{level} {}, {} {}", cell.a.night, cell.a.persona, point_of(cell))));
    }

    [[nodiscard]] AnswerTable verdicts() const {
        AnswerTable table{
            "verdicts",
            split("night,persona,rate_a,rate_b,difference,low,high,verdict,p,pairs,only_a,only_b",
                  ',')};
        const bool varied = !a_->spec().axes.empty() || !b_->spec().axes.empty();
        if (varied) {
            table.columns.emplace_back("point");
        }
        table.columns.insert(table.columns.end(), {"timeouts_a", "timeouts_b", "note"});
        for (const ComparedCell& cell : cells_) {
            std::vector<Field>& row = table.rows.emplace_back(std::vector<Field>{
                std::int64_t{cell.a.night}, cell.a.persona, cell.value_a, cell.value_b});
            append_estimate(row, cell.difference);
            row.insert(row.end(), {std::string(yardstick_.name_of(cell.verdict)),
                                   std::round(cell.p * 1e4) / 1e4});
            for (const double count :
                 {cell.pairs.total(), cell.pairs.only_first, cell.pairs.only_second}) {
                row.emplace_back(static_cast<std::int64_t>(count));
            }
            if (varied) {
                row.emplace_back(point_of(cell));
            }
            const char* many = worst_timeouts(cell) > notable_timeouts ? "many timeouts" : "";
            row.insert(row.end(), {cell.timeouts_a, cell.timeouts_b,
                                   cell.from_timeouts ? "from timeouts" : many});
        }
        return table;
    }

    [[nodiscard]] AnswerTable flips() const {
        AnswerTable table{
            "flips", split("night,persona,bot,escapes_in,run_a,run_b,timed_out", ','), {}, true};
        for (const ComparedCell& cell : cells_) {
            const std::vector<Fate>& in_a = a_->fates(cell.a);
            const std::vector<Fate>& in_b = b_->fates(cell.b);
            const std::int64_t bots =
                cell.pairs.total() > 0 ? std::min(std::ssize(in_a), std::ssize(in_b)) : 0;
            for (std::int64_t i = 0; i < bots; ++i) {
                const bool out_in_a = in_a[i] == Fate::escaped;
                const Fate other = out_in_a ? in_b[i] : in_a[i];
                if (out_in_a != (in_b[i] == Fate::escaped) && other != Fate::unplayed) {
                    table.rows.push_back({std::int64_t{cell.a.night}, cell.a.persona,
                                          a_->first_bot(cell.a) + i, out_in_a ? "a" : "b",
                                          a_->run_id(cell.a, i), b_->run_id(cell.b, i),
                                          std::int64_t{other == Fate::timed_out ? 1 : 0}});
                }
            }
        }
        return table;
    }

    [[nodiscard]] std::string headline(const std::string& change) const {
        std::vector<std::string> counts;
        const auto count = [&](Change verdict, bool from_timeouts, std::string_view words) {
            const auto rows = std::ranges::count_if(cells_, [&](const ComparedCell& cell) {
                return cell.verdict == verdict && cell.from_timeouts == from_timeouts;
            });
            if (rows > 0) {
                counts.push_back(fmt::format("{} in {}", words, rows));
            }
        };
        count(Change::harder, true, "timed out more often");
        count(Change::easier, true, "timed out less often");
        for (const Change verdict :
             {Change::harder, Change::easier, Change::same, Change::undecided}) {
            count(verdict, false, yardstick_.name_of(verdict));
        }
        const std::string verdicts =
            fmt::format("{} of {}", listed_text(counts, 6), counted(std::ssize(cells_), "case"));
        if (is_named_) {
            return fmt::format("Against {}, {}{} is {}.", name_a_,
                               yardstick_.is_escape_rate() ? "" : '"' + label_ + "\" in ", name_b_,
                               verdicts);
        }
        return fmt::format("{}: {} is {}.", change,
                           yardstick_.is_escape_rate() ? "the game" : '"' + label_ + '"', verdicts);
    }

    [[nodiscard]] std::string largest_change(const ComparedCell& cell) const {
        const Estimate& gap = cell.difference;
        if (yardstick_.measure->is_share()) {
            return fmt::format("The largest change is on {}: {} go from {} to {}, {}{}.",
                               label_of(cell), lower_case(label_), percent_text(cell.value_a),
                               percent_text(cell.value_b), points_text(gap),
                               cell.from_timeouts ? ", mostly through timeouts" : "");
        }
        return fmt::format(
            "The largest change is on {}: from {:.3g} to {}, by {:+.3g} ({:+.3g} to {:+.3g}).",
            label_of(cell), cell.value_a,
            trim(fmt::format("{:.3g} {}", cell.value_b, yardstick_.measure->unit)), gap.value,
            gap.low, gap.high);
    }

    [[nodiscard]] std::vector<std::string> findings(const std::string& change) const {
        std::vector<std::string> lines{headline(change)};
        if (is_named_) {
            lines.push_back(change + '.');
        }
        const ComparedCell& slowest = std::ranges::max(cells_, {}, [](const ComparedCell& cell) {
            return std::pair(cell.from_timeouts, worst_timeouts(cell));
        });
        if (slowest.from_timeouts || worst_timeouts(slowest) > notable_timeouts) {
            lines.push_back(fmt::format(
                "On {}, {} timed out in {} and {} in {}. They count as not escaped, though no one "
                "stopped them: see whether the time limit is the cause.",
                label_of(slowest), percent_text(slowest.timeouts_a), name_a_,
                percent_text(slowest.timeouts_b), name_b_));
        }
        if (a_->played_by() != b_->played_by()) {
            lines.emplace_back(
                "The two sides were played by different versions of the bots, which alone can move "
                "a rate by several points. To compare only the games, run the older side again "
                "with `sweep --repeat`.");
        }
        const ComparedCell& largest = std::ranges::max(cells_, {}, [](const ComparedCell& cell) {
            return std::pair(cell.differs(), std::abs(cell.difference.value));
        });
        if (largest.differs()) {
            lines.push_back(largest_change(largest));
        }
        lines.push_back(fmt::format(
            "Same means shown to be within {}{}. Undecided means that more bots are "
            "needed to tell.",
            short_text(100 * yardstick_.margin),
            yardstick_.measure->is_share() ? " points" : "% of the value in " + name_a_));
        if (yardstick_.looks > 1) {
            lines.push_back(fmt::format(
                "Each row stopped once it was decided. The intervals and p allow for {} looks.",
                yardstick_.looks));
        }
        lines.push_back(fmt::format("In the tables, a is {} and b is {}.", name_a_, name_b_));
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
                     (cell.value_a * (1 - cell.value_a) + cell.value_b * (1 - cell.value_b));
        }
        if (pairs == 0) {
            return "The two sides had different bots, so the differences are not paired.";
        }
        if (flipped == 0 && yardstick_.is_escape_rate()) {
            return fmt::format(
                "None of the {} fared differently. The change may be of a value that is idle in "
                "this game, which `params` shows.",
                counted(std::llround(pairs), "bot"));
        }
        return fmt::format(
            "The fate of {} of {} flipped{}.", grouped_text(std::llround(flipped)),
            counted(std::llround(pairs), "bot"),
            flipped < 20 || paired <= 0 || !yardstick_.is_escape_rate()
                ? ""
                : fmt::format("; unpaired, the same precision would take {:.1f} times the runs",
                              apart / paired));
    }

    [[nodiscard]] Figure figure(const std::string& change) const {
        constexpr std::size_t timeouts_series = 4;
        std::vector<ComparedCell> shown = cells_;
        if (shown.size() > most_interval_rows) {
            stable_sort_by(
                shown, [](const ComparedCell& cell) { return -std::abs(cell.difference.value); });
        }
        std::vector<IntervalRow> rows;
        double bots = 0;
        double timeouts = 0;
        for (const ComparedCell& cell : shown) {
            rows.push_back(
                {capitalised(label_of(cell)),
                 {{cell.from_timeouts ? timeouts_series : static_cast<std::size_t>(cell.verdict),
                   cell.difference}}});
            bots = std::max({bots, a_->played(cell.a), b_->played(cell.b)});
            timeouts = std::max(timeouts, worst_timeouts(cell));
        }
        const bool share = yardstick_.measure->is_share();
        Figure figure = answer_figure(
            yardstick_.is_escape_rate()
                ? fmt::format("Is {} harder or easier than {}?", name_b_, name_a_)
                : fmt::format("{}: lower or higher in {} than in {}?", label_, name_b_, name_a_),
            fmt::format("{} · {}95% intervals{}", change,
                        cells_.front().pairs.total() > 0 ? "paired " : "",
                        share ? " · dashed: the margin for same" : ""),
            a_->spec(),
            fmt::format("up to {} on each side of a row", counted(std::llround(bots), "bot")));
        figure.percent = share;
        note_timeouts(figure, words_, timeouts);
        const std::string_view unit = yardstick_.measure->unit;
        plot_intervals(
            figure, rows,
            {{std::string(yardstick_.name_of(Change::harder)), hues::red},
             {std::string(yardstick_.name_of(Change::easier)), hues::blue},
             {"same", hues::green},
             {"undecided", hues::grey},
             {"from timeouts", hues::amber}},
            fmt::format("Change in {}{}, from {} to {}", lower_case(label_),
                        unit.empty() ? "" : fmt::format(" ({})", unit), name_a_, name_b_),
            share ? std::vector{-yardstick_.margin, yardstick_.margin} : std::vector{0.0});
        return figure;
    }

    const Outcomes* a_;
    const Outcomes* b_;
    GameWords words_;
    std::string name_a_;
    std::string name_b_;
    bool is_named_;
    Yardstick yardstick_;
    std::string label_;
    std::vector<ComparedCell> cells_;
};

}  // namespace

Answer comparison_answer(const Outcomes& a, const Outcomes& b, const Yardstick& yardstick,
                         const SideNames& names) {
    return Comparison(a, b, yardstick, names).answer();
}

}  // namespace aislelab
