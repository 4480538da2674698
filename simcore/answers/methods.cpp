#include "simcore/answers/methods.h"

#include <algorithm>
#include <array>
#include <list>
#include <numeric>

#include <fmt/format.h>

#include "simcore/answers/answer_store.h"
#include "simcore/answers/comparison.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/output_guard.h"

namespace aislelab {
namespace {

struct NamedMethod {
    std::string_view name;
    Reply (*run)(const Question&, Lab&);
};

constexpr std::array<NamedMethod, 7> methods{{{"compare", compare},
                                              {"why", why},
                                              {"sensitivity", sensitivity},
                                              {"solve", solve},
                                              {"assumptions", assumptions},
                                              {"calibrate", calibrate},
                                              {"check", check}}};

Given game_option(const Question& question) {
    return question.sweep.game.value_or(Given{std::string(default_game), {}});
}

Path results_path(const Question& question) {
    return question.sweep.db ? question.sweep.db->folder / question.sweep.db->text : Path();
}

/// These hold users' names. A finding is one line, and SVG cannot write a control character.
void blank_control_characters(Answer& answer) {
    Figure& figure = answer.figure;
    std::vector<std::string*> texts{&figure.title, &figure.subtitle, &figure.footer};
    for (std::string& finding : answer.findings) {
        texts.push_back(&finding);
    }
    for (Tick& tick : figure.y.ticks) {
        texts.push_back(&tick.label);
    }
    for (std::string* text : texts) {
        std::ranges::replace_if(*text, [](unsigned char byte) { return byte < ' '; }, ' ');
    }
}

std::string differences_text(const Game& base, const Game& game) {
    std::string text;
    for (const Setting& setting : game.settings()) {
        if (setting.text() != base.setting(setting.key).text()) {
            text += fmt::format("{} = {}\n", setting.key, setting.file_text());
        }
    }
    if (base.personas() != game.personas()) {
        text += text.empty() ? "[audience]\n" : "\n[audience]\n";
        for (const Persona& persona : game.personas()) {
            if (persona.audience_weight > 0) {
                text += fmt::format("{} = {}\n", toml_quoted(persona.name),
                                    exact_text(persona.audience_weight));
            }
        }
    }
    return text;
}

/// Also false for a name that only reads back in quotes.
bool reads_back_as(const std::string& text, const Path& file, const Game& game) {
    try {
        std::vector<int> nights(game.night_count());
        std::iota(nights.begin(), nights.end(), 1);
        return game_differences(parse_game(text, file.string(), file.parent_path()), game, nights)
            .rows.empty();
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

void save_proposed_game(const Question& question, const Game& game, const Path& file) {
    // Under a claim, reading the game refuses an output that is one of its files.
    const OutputClaim claim(file, FileKind::game);
    const Given base = game_option(question);
    const Path base_file = locate_game(base.text, base.folder);
    const bool by_name = !Path(base.text).has_extension() && is_shipped(base_file);
    const std::string inherited =
        by_name
            ? base.text
            : std::filesystem::proximate(base_file, std::filesystem::absolute(file).parent_path())
                  .generic_string();
    const std::string heading = fmt::format(
        "# Written by: {}\n", replace_all(replace_all(question.command(), "\n", " "), "\r", " "));
    const std::string brief =
        fmt::format("{}base = {}\n\n{}", heading, toml_quoted(inherited),
                    differences_text(load_game(base.text, base.folder), game));
    write_file(file, reads_back_as(brief, file, game) ? brief : heading + game_text(game));
}

Reply ask(const Question& question, const RunControl& control, const ProgressReport& report) {
    const auto* method = std::ranges::find(methods, question.method, &NamedMethod::name);
    if (method == methods.end()) {
        throw InputError(fmt::format("there is no method '{}'", question.method));
    }
    if (question.sweep.db && question.sweep.db->text.empty()) {
        throw InputError("--db needs a file's name");
    }
    std::list<OutputClaim> claims;
    for (const auto& [name, kind] :
         {std::pair("--out", FileKind::game), std::pair("--junit", FileKind::junit),
          std::pair("--chart", FileKind::picture)}) {
        if (const std::optional<Given> file = question.one(name)) {
            claims.emplace_back(file->text, kind);
        }
    }
    BotLab lab(results_path(question), control, report);
    Reply reply = method->run(question, lab);
    claims.clear();
    Answer& answer = reply.answer;
    answer.kind = question.method;
    answer.command = question.command();
    answer.sweep_ids = lab.sweep_ids();
    blank_control_characters(answer);
    if (const std::optional<Given> file = question.one("--out"); file && reply.game) {
        save_proposed_game(question, *reply.game, file->text);
    }
    if (const std::optional<Given> file = question.one("--junit")) {
        write_file(file->text, reply.junit_xml);
    }
    if (const Path file = results_path(question); answer.sweep_ids.empty() && holds_results(file)) {
        // Nothing was played, so the file keeps its format, and may even be read-only.
        try {
            store_answer(Database(file, Database::Access::amend), answer);
        } catch (const IoError& error) {
            answer.findings.push_back(fmt::format("This answer is not stored: {}.", error.what()));
        }
    } else if (const Database* database = lab.database()) {
        store_answer(*database, answer);
    }
    return reply;
}

}  // namespace aislelab
