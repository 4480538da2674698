#include "simcore/answers/wording.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/text.h"
#include "simcore/figures/selection.h"
#include "simcore/figures/timeouts.h"

namespace aislelab {
namespace {

/// Cut between letters, so that a long name leaves room for the plot.
std::string row_label(const std::string& text) {
    std::size_t end = 44;
    if (text.size() <= end + 2) {
        return text;
    }
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xc0U) == 0x80) {
        --end;
    }
    return text.substr(0, end) + "…";
}

}  // namespace

std::string percent_text(double share) {
    return fmt::format("{:.1f}%", 100 * share);
}

std::string points_text(const Estimate& difference) {
    return fmt::format("{:+.1f} points ({:+.1f} to {:+.1f})", 100 * difference.value,
                       100 * difference.low, 100 * difference.high);
}

std::string listed_text(std::vector<std::string> parts, std::size_t most) {
    if (parts.size() > most) {
        parts[most] = fmt::format("{} more", parts.size() - most);
        parts.resize(most + 1);
    }
    if (parts.size() < 2) {
        return join(parts, "");
    }
    return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

std::string nights_phrase(const std::vector<int>& nights, const GameWords& words) {
    return reworded(words, nights.size() == 1 ? "{level} " : "{levels} ") + nights_text(nights);
}

std::string plain_name(const Game& game, std::string_view key) {
    const Setting setting = game.setting(key);
    const std::string label = lower_case(reworded(game.words, setting.parameter->label));
    const std::vector<std::string> parts = split(setting.key, '.');
    if (setting.key != setting.parameter->key) {
        return fmt::format("{} of {}", label,
                           parts[parts.size() > 2 && parts[1] == "steps" ? 2 : 1]);
    }
    // Several sections have an "angle" or a "range".
    const bool is_unique =
        std::ranges::count(parameter_table(), setting.parameter->label, &Parameter::label) == 1;
    return is_unique
               ? label
               : fmt::format("{} {}", lower_case(reworded(game.words, section_title(parts[0]))),
                             label);
}

std::string value_text(const Setting& setting, int night) {
    Setting one = setting;
    one.nights = {setting.on(night)};
    if (setting.parameter->kind() == ValueKind::flag) {
        return one.nights[0].value != 0 ? "on" : "off";
    }
    // A count's label names its unit already, and a factor has none.
    if (setting.parameter->kind() == ValueKind::whole || setting.parameter->unit == "x") {
        return short_text(one.nights[0].value);
    }
    return replace_all(one.shown(), "_", " ");
}

Figure answer_figure(std::string title, std::string subtitle, const SweepSpec& spec,
                     const std::string& sample) {
    std::vector<std::string> changes;
    for (const Setting& setting : spec.game.settings()) {
        if (setting.source() == Source::user && setting.parameter->key != "height") {
            changes.push_back(fmt::format("{} = {}", setting.key, setting.text()));
        }
    }
    Figure figure;
    figure.title = std::move(title);
    figure.subtitle = std::move(subtitle);
    figure.caption = sample;
    figure.conditions = changes.empty() ? "" : " with " + listed_text(changes, 3);
    figure.footer = fmt::format("{}{} · {} · seed {} · {}", spec.game.name, figure.conditions,
                                sample, spec.seed, bots_caveat(spec.game));
    figure.no_data = "Nothing to show";
    figure.percent = true;
    return figure;
}

double note_timeouts(Answer& answer, const Outcomes& outcomes) {
    const SweepSpec& spec = outcomes.spec();
    double worst = 0;
    std::string where;
    for (const int night : spec.nights) {
        for (const std::string& persona : spec.personas) {
            double share = 0;
            for (std::int64_t point = 1; point <= spec.point_count(); ++point) {
                share += outcomes.timeouts({point, night, persona});
            }
            share /= static_cast<double>(spec.point_count());
            if (share > worst) {
                worst = share;
                where = phrase(spec.game.words, "{} bots on {level} {}", persona, night);
            }
        }
    }
    if (worst > notable_timeouts) {
        answer.findings.insert(
            answer.findings.begin() + (answer.findings.empty() ? 0 : 1),
            fmt::format("Up to {:.0f}% of attempts timed out ({}). They count as not escaped, "
                        "though no one stopped them.",
                        100 * worst, where));
        note_timeouts(answer.figure, spec.game.words, worst);
    }
    return worst;
}

void add_column(AnswerTable& table, std::string name, const Field& value) {
    table.columns.push_back(std::move(name));
    for (std::vector<Field>& row : table.rows) {
        row.push_back(value);
    }
}

void plot_intervals(Figure& figure, std::vector<IntervalRow> rows, std::vector<Series> series,
                    std::string scale_label, const std::vector<double>& guides) {
    if (rows.size() > most_interval_rows) {
        figure.subtitle += fmt::format(" · {} of {} shown", most_interval_rows, rows.size());
        rows.resize(most_interval_rows);
    }
    std::ranges::reverse(rows);
    figure.kind = FigureKind::intervals;
    figure.y = {"", -0.6, static_cast<double>(rows.size()) - 0.4};
    Panel panel;
    for (const IntervalRow& row : rows) {
        const auto height = static_cast<double>(figure.y.ticks.size());
        figure.y.ticks.push_back({height, row_label(row.label)});
        double offset = 0.125 * static_cast<double>(row.marks.size() - 1);
        for (const auto& [which, estimate] : row.marks) {
            series[which].points.push_back({height + offset, estimate});
            offset -= 0.25;
        }
    }
    std::erase_if(series, [](const Series& one) { return one.points.empty(); });
    panel.series = std::move(series);
    Interval span;
    for (const double guide : guides) {
        panel.marks.push_back({guide});
        span = {std::min(span.low, guide), std::max(span.high, guide)};
    }
    figure.panels = {panel};
    const Scale data = scale_for_data({}, figure);
    figure.x = round_scale(std::move(scale_label), std::min(span.low, data.low),
                           std::max(span.high, data.high), figure.percent);
}

void plot_by_night(Figure& figure, const SweepSpec& spec, std::vector<Series> series) {
    figure.panels = {{"", std::move(series)}};
    figure.x = scale_of_nights(spec.nights, spec.game.words);
    figure.y = round_scale(reworded(spec.game.words, "{Levels} escaped"), 0, 1, true);
}

}  // namespace aislelab
