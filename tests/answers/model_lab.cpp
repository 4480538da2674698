#include "tests/answers/model_lab.h"

#include "simcore/base/text.h"
#include "simcore/sim/run_key.h"

namespace aislelab {

Outcomes ModelLab::play(const SweepSpec& spec, const std::vector<const Measure*>& measures) {
    Outcomes outcomes(spec, measures);
    std::vector<double> chances;
    std::vector<Tuning> tunings;
    Game game;
    for (std::int64_t index = 0; index < spec.cell_count(); ++index) {
        const Cell cell = spec.cell(index);
        if (cell.night == spec.nights.front() && cell.persona == spec.personas.front()) {
            game = spec.game_at(cell.point);
        }
        chances.push_back(
            model_(tunings.emplace_back(game.resolve(cell.night, cell.persona)), cell) +
            (of_plan ? of_plan(*game.layout(cell.night)) : 0));
    }
    Random chaos(played.size() + spec.seed);
    for (std::int64_t number = 0; number < spec.block_count(); ++number) {
        PlayedBlock block{spec.block(number), 60, {}};
        const Cell cell = spec.cell(block.block.cell);
        Random luck = RunKey{spec.seed, cell.night, cell.persona, block.block.first_bot}.stream(
            Purpose::decisions);
        block.runs.resize(block.block.bots);
        for (PlayedRun& run : block.runs) {
            const double own = luck.unit();
            const bool escaped =
                (chaos.chance(chaos_) ? chaos.unit() : own) < chances[block.block.cell];
            run.record.summary.outcome = escaped ? Outcome::escaped : Outcome::caught;
            if (retouch) {
                retouch(tunings[block.block.cell], own, run.record);
            }
        }
        outcomes.add(block);
    }
    played.push_back(spec);
    runs += spec.run_count();
    return outcomes;
}

Question question_of(std::string_view line) {
    const std::vector<std::string> words = split(line, ' ');
    Question question{words[0]};
    const std::vector<std::string> flags =
        split("--monotone,--strict,--bands,--keep-checks,--until-decided", ',');
    std::vector<std::string> shared;
    for (std::size_t i = 1; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (!word.starts_with("--")) {
            question.own[question.method == "check" ? "CHECKS" : "PLAYTEST"] = {word};
        } else if (word == "--set" || word == "--vary" ||
                   std::ranges::count(single_options, word.substr(2), &SingleOption::name) > 0) {
            shared.insert(shared.end(), {word, words[++i]});
        } else {
            question.own[word].push_back(std::ranges::count(flags, word) > 0 ? "" : words[++i]);
        }
    }
    question.sweep = options_of(join(shared, " "));
    return question;
}

double number_in(const AnswerTable& table, std::size_t row, std::string_view column) {
    const Field& field = table.at(row, column);
    const auto* whole = std::get_if<std::int64_t>(&field);
    return whole != nullptr ? static_cast<double>(*whole) : std::get<double>(field);
}

std::vector<std::string> texts_in(const AnswerTable& table, std::string_view column) {
    std::vector<std::string> texts(table.rows.size());
    for (std::size_t row = 0; row < texts.size(); ++row) {
        texts[row] = cell_text(table.at(row, column));
    }
    return texts;
}

}  // namespace aislelab
