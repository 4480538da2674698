#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/answers/methods.h"
#include "simcore/answers/playtest.h"
#include "simcore/answers/wording.h"
#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/file_kind.h"
#include "simcore/stats/differences.h"
#include "simcore/stats/mixture.h"

namespace aislelab {
namespace {

constexpr std::int64_t usual_calibration_runs = 1000;
/// Their shares add up to one, so this leaves three free numbers.
constexpr std::size_t most_fitted_personas = 4;

class Calibration {
public:
    explicit Calibration(Question question) {
        if (!question.has("PLAYTEST") && !question.sweep.db) {
            throw InputError(
                "name the file of playtest results, or a results file that holds some");
        }
        if (!question.sweep.personas &&
            std::ranges::any_of(question.resolved_game().personas(), [](const Persona& persona) {
                return persona.audience_weight > 0;
            })) {
            question.sweep.personas = Given{"audience", {}};
        }
        spec_ = question.plain_sweep(usual_calibration_runs);
        spec_.name = "calibrate";
        file_ = question.has("PLAYTEST") ? locate_file(question.one("PLAYTEST")->text, "playtests")
                                         : question.sweep.db->folder / question.sweep.db->text;
        read_people();
        std::erase_if(spec_.nights, [&](int night) { return !playtest_.contains(night); });
        if (spec_.personas.size() < 2 || spec_.personas.size() > most_fitted_personas) {
            throw InputError(
                phrase(spec_.game.words,
                       "a mix is fitted over 2 to {} personas, not {}: a few {levels}' rates "
                       "cannot support more. Choose them with --personas",
                       most_fitted_personas, spec_.personas.size()));
        }
        if (spec_.nights.size() < spec_.personas.size()) {
            throw InputError(phrase(spec_.game.words,
                                    "{}: fitting {} personas and holding {a level} out takes "
                                    "results for {} {levels}, and "
                                    "there are {}",
                                    file_.string(), spec_.personas.size(), spec_.personas.size(),
                                    spec_.nights.size()));
        }
    }

    Reply run(Lab& lab) {
        lab.expect(spec_.run_count());
        const Outcomes outcomes = lab.play(spec_, {});
        const auto bots = static_cast<double>(spec_.runs);
        for (const int night : spec_.nights) {
            MixtureRow& row =
                rows_.emplace_back(MixtureRow{{},
                                              static_cast<double>(playtest_[night].escapes),
                                              static_cast<double>(playtest_[night].attempts)});
            for (const std::string& persona : spec_.personas) {
                row.rates.push_back((outcomes.count({1, night, persona}, Fate::escaped) + 0.5) /
                                    (bots + 1));
            }
        }
        const std::vector<Estimate> shares = mixture_estimates(rows_, bots, spec_.seed);
        const Mix before = Mix::of(spec_.game, spec_.personas);
        Mix fitted = before;
        Game game = spec_.game;
        game.clear_audience();
        AnswerTable table{"mix", split("persona,share,low,high,before,timeouts", ',')};
        for (std::size_t i = 0; i < shares.size(); ++i) {
            fitted.weights[i] = shares[i].value;
            // A weight of zero would take the persona out of the audience, and of later mixes.
            game.define_persona(spec_.personas[i]).audience_weight =
                std::max(0.001, std::round(1000 * shares[i].value) / 1000);
            append_estimate(table.rows.emplace_back(1, spec_.personas[i]), shares[i]);
            double timeouts = 0;
            for (const int night : spec_.nights) {
                timeouts = std::max(timeouts, outcomes.timeouts({1, night, spec_.personas[i]}));
            }
            table.rows.back().insert(table.rows.back().end(), {before.weights[i], timeouts});
        }
        Answer answer{
            "calibrate",
            {fmt::format("The {} is best matched by {}.",
                         synthetic_ ? "synthetic playtest, which no person played," : "playtest",
                         fitted.text())},
            {table}};
        add_nights(answer, outcomes, fitted, before);
        if (std::ranges::any_of(
                shares, [](const Estimate& share) { return share.high - share.low > 0.3; })) {
            answer.findings.emplace_back(
                "Quite different mixes fit nearly as well, so trust the fitted curve more than the "
                "shares.");
        }
        note_timeouts(answer, outcomes);
        return {answer, game};
    }

private:
    void read_people() {
        if (kind_of_file(file_) != FileKind::results) {
            const std::string text = read_text_file(file_);
            synthetic_ = says_it_is_synthetic(text);
            playtest_ = parse_playtest(text, file_.string(), spec_.game.night_count());
            return;
        }
        const People people = people_of(Database(file_, Database::Access::read), spec_.game);
        if (people.nights.empty()) {
            throw InputError(fmt::format(
                "{} holds no playtest of {} on these plans; store one with `playtest add`",
                file_.string(), spec_.game.name));
        }
        synthetic_ = people.synthetic;
        for (const auto& [night, played] : people.nights) {
            playtest_[night] = {played.attempts, played.escapes};
        }
    }

    void add_nights(Answer& answer, const Outcomes& outcomes, const Mix& fitted,
                    const Mix& before) const {
        AnswerTable table{
            "nights",
            split("night,attempts,observed,low,high,fitted,held_out,error,timeouts", ',')};
        std::vector<Series> lines{
            {synthetic_ ? "playtest (synthetic)" : "playtest", hues::amber},
            {"fitted mix", hues::blue},
            {reworded(spec_.game.words, "predicted with that {level} held out"), Series::neutral}};
        double held_out_squares = 0;
        double unfitted_squares = 0;
        std::vector<int> unmatched;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const int night = spec_.nights[i];
            std::vector<MixtureRow> others = rows_;
            others.erase(others.begin() + static_cast<std::ptrdiff_t>(i));
            const double held_out = rows_[i].mixed(fit_mixture(others));
            const Estimate observed = wilson(rows_[i].successes, rows_[i].trials);
            const Estimate matched = outcomes.rate(1, night, fitted);
            held_out_squares += std::pow(held_out - observed.value, 2);
            unfitted_squares += std::pow(rows_[i].mixed(before.weights) - observed.value, 2);
            // Half as wide again as the 95% interval, since every night gets this chance.
            if (const Estimate gap = independent_difference(matched, observed);
                std::abs(gap.value) > 0.75 * (gap.high - gap.low)) {
                unmatched.push_back(night);
            }
            std::vector<Field>& row = table.rows.emplace_back(
                std::vector<Field>{std::int64_t{night}, playtest_.at(night).attempts});
            append_estimate(row, observed);
            row.insert(row.end(), {matched.value, held_out, held_out - observed.value,
                                   outcomes.timeouts(1, night, fitted)});
            lines[0].points.push_back({1.0 * night, observed});
            lines[1].points.push_back(
                {1.0 * night, matched, spec_.runs * std::ssize(spec_.personas)});
            lines[2].points.push_back({1.0 * night, {held_out, held_out, held_out}});
        }
        const auto in_points = [&](double squares) {
            return 100 * std::sqrt(squares / static_cast<double>(rows_.size()));
        };
        answer.findings.push_back(
            phrase(spec_.game.words,
                   "With each {level} held out of the fit in turn, the error is {:.1f} points "
                   "(root mean square). The mix before fitting is out by {:.1f}.",
                   in_points(held_out_squares), in_points(unfitted_squares)));
        if (!unmatched.empty()) {
            answer.findings.push_back(
                fmt::format("Even the best mix misses {} by more than chance would: these players "
                            "differ from these bots in some other way.",
                            nights_phrase(unmatched, spec_.game.words)));
        }
        answer.tables.push_back(table);
        answer.figure =
            answer_figure("Bots against a playtest",
                          fmt::format("{} · fitted with {} · 95% bands",
                                      decode_text(file_.filename().string()), fitted.text()),
                          spec_,
                          counted(spec_.runs, "bot") +
                              reworded(spec_.game.words, " for each {level} and persona"));
        plot_by_night(answer.figure, spec_, lines);
    }

    SweepSpec spec_;
    Path file_;
    bool synthetic_ = false;
    Playtest playtest_;
    std::vector<MixtureRow> rows_;
};

}  // namespace

Reply calibrate(const Question& question, Lab& lab) {
    return Calibration(question).run(lab);
}

}  // namespace aislelab
