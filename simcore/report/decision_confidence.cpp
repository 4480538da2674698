#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/text.h"
#include "simcore/figures/people.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/report/decision.h"
#include "simcore/report/report_method.h"

namespace aislelab {
namespace {

/// None where they are not installed, since a report needs only its results file.
std::vector<Game> games_that_ship() {
    std::vector<Game> games;
    try {
        std::error_code ignored;
        for (const auto& entry : std::filesystem::directory_iterator(datasets_folder(), ignored)) {
            if (std::filesystem::exists(entry.path() / "game.toml", ignored)) {
                games.push_back(load_game((entry.path() / "game.toml").string()));
            }
        }
    } catch (const std::runtime_error&) {
        games.clear();
    }
    return games;
}

bool has_shipped_plans(const SweepSpec& spec) {
    for (const Game& shipped : games_that_ship()) {
        for (int night = 1; night <= shipped.night_count(); ++night) {
            if (std::ranges::any_of(spec.nights, [&](int own) {
                    return spec.game.layout(own)->letters == shipped.layout(night)->letters;
                })) {
                return true;
            }
        }
    }
    return false;
}

std::string sample_sentence(const StoredSweep& main, const std::vector<Standing>& standings) {
    double margin = 0;
    for (const Standing& one : standings) {
        margin = std::max({margin, one.rate.high - one.rate.value, one.rate.value - one.rate.low});
    }
    std::string text =
        fmt::format("Each result rests on at least {}, and chance alone could move it by up to {}.",
                    counted(std::ranges::min(standings, {}, &Standing::bots).bots, "attempt"),
                    counted(std::llround(std::ceil(100 * margin)), "point"));
    const Game& game = main.spec.game;
    if (std::ssize(main.spec.nights) < game.night_count()) {
        text += fmt::format(" Only {} of the game's {} {} played.",
                            nights_phrase(main.spec.nights, game.words), game.night_count(),
                            main.spec.nights.size() > 1 ? "were" : "was");
    }
    text += main.info.is_whole() ? "" : " The bots have not finished, so the results may change.";
    text += main.info.has_todays_bots() ? "" : " Older bots than today's played it.";
    return text + (main.spec.axes.empty()
                       ? ""
                       : " The values tried that are nearest the game's own stand in for them.");
}

std::string assumptions_sentence(const Answer& answer, const Game& game) {
    const AnswerTable& conclusions = answer.table("conclusions");
    const AnswerTable& values = answer.table("values");
    int fragile = 0;
    for (std::size_t row = 0; row < conclusions.rows.size(); ++row) {
        fragile += cell_text(conclusions.at(row, "verdict")) == "fragile" ? 1 : 0;
    }
    std::vector<std::string> worth;
    for (std::size_t row = 0; row < values.rows.size() && worth.size() < 3; ++row) {
        if (cell_text(values.at(row, "verdict")) == "worth measuring") {
            worth.push_back(plain_name(game, cell_text(values.at(row, "parameter"))));
        }
    }
    return fmt::format(
        "Other plausible guesses overturn {} of the {} tested{}.", fragile,
        counted(std::ssize(conclusions.rows), "conclusion"),
        worth.empty() ? "" : "; the guesses that matter most are " + listed_text(worth));
}

std::string guesses_sentence(const Dossier& dossier, const SweepSpec& spec) {
    std::vector<Setting> settings = settings_in_use(spec);
    std::erase_if(settings, [](const Setting& setting) {
        return setting.parameter->key.starts_with("bot.") || setting.key.starts_with("fixtures.") ||
               setting.key.starts_with("measure.") || setting.key.starts_with("sim.");
    });
    const auto guesses = std::ranges::count(settings, Source::assumed, &Setting::source);
    const std::string plans = has_shipped_plans(spec)
                                  ? ", and the floor plans are stand-ins that came with aislelab"
                                  : "";
    if (guesses == 0) {
        return fmt::format("None of the game's values is a guess{}.", plans);
    }
    const Answer* tested = dossier.newest("assumptions");
    return fmt::format("{} of the game's {} values are guesses{}. {}",
                       guesses == std::ssize(settings) ? "All" : std::to_string(guesses),
                       settings.size(), plans,
                       tested != nullptr ? assumptions_sentence(*tested, spec.game)
                                         : "Nobody has tested yet how much rests on them.");
}

}  // namespace

std::string targets_origin(const Game& game) {
    const std::vector<Game> shipped = games_that_ship();
    const auto borrowed = std::ranges::count_if(game.targets, [&](const RateTarget& target) {
        return std::ranges::any_of(shipped, [&](const Game& other) {
            // A game with fewer nights inherits the first of them.
            return std::ranges::any_of(other.targets, [&](const RateTarget& theirs) {
                return theirs.persona == target.persona &&
                       std::ranges::mismatch(theirs.nights, target.nights).in1 -
                               theirs.nights.begin() ==
                           std::min(std::ssize(theirs.nights), std::ssize(target.nights));
            });
        });
    });
    if (borrowed == 0) {
        return shipped.empty() ? "The targets are those in the game's file."
                               : "The targets are the team's own, from the game's file.";
    }
    return fmt::format(
        "{} are assumed: they are examples that came with aislelab, and not the team's own.",
        borrowed == std::ssize(game.targets) ? "The targets" : "Some of the targets");
}

ReportSection confidence_section(const Dossier& dossier, const StoredSweep& main,
                                 const std::vector<Standing>& standings) {
    const PeopleCheck people = check_against_people(*dossier.database, main);
    return {
        "How sure are we?",
        people.nights.empty()
            ? "Trust the comparisons more than the percentages, until people have played."
            : "",
        {},
        {people.sentence, guesses_sentence(dossier, main.spec), sample_sentence(main, standings)}};
}

}  // namespace aislelab
