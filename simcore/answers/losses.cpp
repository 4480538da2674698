#include "simcore/answers/losses.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/sorting.h"
#include "simcore/base/text.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

constexpr std::string_view timed_out_name = "(timed out)";

struct LostRun {
    std::string area;
    std::string hunter;
    /// Indices into the mix's personas and the cell's bots.
    std::size_t persona = 0;
    std::int64_t place = 0;
};

/// The named area; on a plan that names none, the ninth of the plan.
std::string area_name(const Layout& layout, Coord at) {
    if (!layout.parts.areas.empty()) {
        const Area* area = layout.parts.area_at(at);
        return area != nullptr ? area->name : "(no named area)";
    }
    constexpr std::array<std::string_view, 9> ninths{"top left",    "top",    "top right",
                                                     "left",        "middle", "right",
                                                     "bottom left", "bottom", "bottom right"};
    return fmt::format("({})", ninths[std::clamp(3 * at.row / layout.height, 0, 2) * 3 +
                                      std::clamp(3 * at.column / layout.width, 0, 2)]);
}

/// The lost runs of one night.
class NightLosses {
public:
    NightLosses(const Outcomes& outcomes, const Mix& mix, int night)
        : outcomes_(&outcomes), mix_(&mix), night_(night) {
        const Game& game = outcomes.spec().game;
        const Tuning tuning = game.resolve(night, {});
        std::vector<std::string> hunters =
            hunter_names(WorldCache().world_for(game, night)->grid(), tuning);
        hunters.insert(hunters.begin(), "(unknown)");
        for (std::size_t persona = 0; persona < mix.personas.size(); ++persona) {
            const std::vector<Fate>& fates = outcomes.fates(cell(persona));
            for (std::int64_t place = 0; place < std::ssize(fates); ++place) {
                if (fates[place] != Fate::lost && fates[place] != Fate::timed_out) {
                    continue;
                }
                const Ending& ending = outcomes.endings(cell(persona))[place];
                const Coord square{static_cast<int>(ending.place.x / tuning.world.square_size),
                                   static_cast<int>(ending.place.y / tuning.world.square_size)};
                runs_.push_back({area_name(*game.layout(night), square),
                                 fates[place] == Fate::lost ? hunters.at(ending.hunter)
                                                            : std::string(timed_out_name),
                                 persona, place});
            }
        }
    }

    /// A row for each name, the commonest first. `share` is of all attempts.
    void add_rows(AnswerTable& table, std::string LostRun::* name) const {
        std::map<std::string, std::vector<const LostRun*>> groups;
        for (const LostRun& run : runs_) {
            groups[run.*name].push_back(&run);
        }
        std::vector<std::vector<Field>> rows;
        for (const auto& [text, runs] : groups) {
            std::vector<Estimate> shares;
            shares.reserve(mix_->personas.size());
            for (std::size_t persona = 0; persona < mix_->personas.size(); ++persona) {
                shares.push_back(wilson(
                    static_cast<double>(std::ranges::count(runs, persona, &LostRun::persona)),
                    outcomes_->played(cell(persona))));
            }
            std::vector<Field>& row = rows.emplace_back(
                std::vector<Field>{std::int64_t{night_}, text, std::int64_t{std::ssize(runs)}});
            append_estimate(row, weighted_mix(shares, mix_->weights));
            row.emplace_back(
                std::int64_t{std::ranges::count(runs, timed_out_name, &LostRun::hunter)});
            append_run(row, *runs[runs.size() / 2]);
        }
        stable_sort_by(rows,
                       [](const std::vector<Field>& row) { return -std::get<double>(row[3]); });
        std::ranges::move(rows, std::back_inserter(table.rows));
    }

    void add_runs(AnswerTable& table) const {
        for (const LostRun& run : runs_) {
            append_run(table.rows.emplace_back(
                           std::vector<Field>{std::int64_t{night_}, run.area, run.hunter}),
                       run);
        }
    }

private:
    [[nodiscard]] Cell cell(std::size_t persona) const {
        return {1, night_, mix_->personas[persona]};
    }

    void append_run(std::vector<Field>& row, const LostRun& run) const {
        const Cell own = cell(run.persona);
        row.insert(row.end(), {own.persona, outcomes_->first_bot(own) + run.place,
                               outcomes_->run_id(own, run.place)});
    }

    const Outcomes* outcomes_;
    const Mix* mix_;
    int night_;
    std::vector<LostRun> runs_;
};

/// "lobby (12%), vault (7%)": the night's first rows.
std::vector<std::string> commonest_losses(const AnswerTable& table, int night) {
    std::vector<std::string> parts;
    for (const std::vector<Field>& row : table.rows) {
        if (std::get<std::int64_t>(row[0]) == night && parts.size() < 3) {
            parts.push_back(fmt::format("{} ({:.0f}%)", spoken_loss_name(cell_text(row[1])),
                                        100 * std::get<double>(row[3])));
        }
    }
    return parts;
}

}  // namespace

std::string spoken_loss_name(const std::string& name) {
    return name.starts_with('(') && name.ends_with(')') ? name.substr(1, name.size() - 2) : name;
}

Answer losses_answer(const Outcomes& outcomes, const Mix& mix, int night) {
    const SweepSpec& spec = outcomes.spec();
    const GameWords& words = spec.game.words;
    Answer answer{"why", {}, {{"effects", split("factor,effect,low,high,timeouts,a,b", ',')}}};
    add_losses(answer, outcomes, mix, night);
    std::vector<IntervalRow> rows;
    for (const std::vector<Field>& row : answer.table("areas").rows) {
        rows.push_back(
            {capitalised(spoken_loss_name(cell_text(row[1]))),
             {{0,
               {std::get<double>(row[3]), std::get<double>(row[4]), std::get<double>(row[5])}}}});
    }
    const std::vector<std::string> places = commonest_losses(answer.table("areas"), night);
    answer.findings.insert(
        answer.findings.begin(),
        phrase(words, "{} escape {level} {} in {} of attempts{}.", capitalised(mix.text()), night,
               percent_text(outcomes.rate(1, night, mix).value),
               places.empty() ? "" : "; where most are lost: " + places.front()));
    answer.figure = answer_figure(phrase(words, "Where {level} {} is lost", night),
                                  fmt::format("For {} · 95% intervals", mix.text()), spec,
                                  counted(spec.runs, "bot") + " of each persona");
    if (rows.empty()) {
        rows.push_back({"Anywhere", {{0, wilson(0, spec.runs)}}});
    }
    plot_intervals(answer.figure, rows, {{"lost", hues::red}}, "Share of all attempts", {0});
    return answer;
}

void add_losses(Answer& answer, const Outcomes& outcomes, const Mix& mix, int night) {
    const std::string shares = ",lost,share,low,high,timeouts,persona,bot,run_id";
    AnswerTable areas{"areas", split("night,area" + shares, ',')};
    AnswerTable hunters{"hunters", split("night,hunter" + shares, ',')};
    AnswerTable runs{"losses", split("night,area,hunter,persona,bot,run_id", ','), {}, true};
    for (const int each : outcomes.spec().nights) {
        const NightLosses losses(outcomes, mix, each);
        losses.add_rows(areas, &LostRun::area);
        losses.add_rows(hunters, &LostRun::hunter);
        losses.add_runs(runs);
    }
    const GameWords& words = outcomes.spec().game.words;
    if (const auto places = commonest_losses(areas, night); !places.empty()) {
        answer.findings.push_back(phrase(words, "Where attempts at {level} {} are lost most: {}.",
                                         night, listed_text(places)));
    }
    if (const auto names = commonest_losses(hunters, night); names.size() > 1) {
        answer.findings.push_back(fmt::format("What ends them most: {}.", listed_text(names)));
    }
    answer.tables.insert(answer.tables.end(), {areas, hunters, runs});
}

}  // namespace aislelab
