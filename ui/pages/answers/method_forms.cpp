// What each question asks for, and what it starts with.
#include "simcore/answers/check_file.h"
#include "simcore/figures/study.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/sweep_command_line.h"
#include "ui/pages/answers/question_form.h"
#include "ui/panels/variant_actions.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr const char* toml_filter = "TOML file (*.toml)";

/// Makes these two the sides of a question whose nights have been chosen.
void compare_versions(Question& question, const GameDocument& document, const Variant& a,
                      const Variant& b) {
    if (same_tuning(*a.game, *b.game)) {
        throw InputError(
            "Those two play the same. Change something first, or choose another version.");
    }
    std::vector<int> nights = parse_nights(document.game(), question.sweep.nights->text);
    std::erase_if(nights, [&](int night) {
        return night > std::min(a.game->night_count(), b.game->night_count());
    });
    if (nights.empty()) {
        throw InputError(
            reworded(document.game().words, "Choose {a level} that both versions have."));
    }
    question.sweep.nights->text = nights_text(nights);
    question.sweep.game = Given{document.source_of(*a.game), "the game"};
    question.sweep.set.clear();
    if (differ_only_in_values(*a.game, *b.game) && !changed_keys(*a.game, *b.game).empty()) {
        question.own["--with"] = settings_between(*a.game, *b.game);
    } else {
        question.own["--with-game"] = {document.source_of(*b.game)};
    }
    question.own["--name-a"] = {a.name};
    question.own["--name-b"] = {b.name};
}

/// The first of the values that the game's study sweeps.
std::vector<std::string> keys_of_study(const Game& game, std::size_t most) {
    std::vector<std::string> keys;
    std::ranges::transform(study_levers(game), std::back_inserter(keys), &StudyLever::key);
    keys.resize(std::min(keys.size(), most));
    return keys;
}

/// The hunters' numbers that already make the game's curve, or else those of its study.
std::vector<std::string> keys_to_solve_with(const Game& game) {
    constexpr std::size_t most = 2;
    std::vector<std::string> keys;
    for (const Setting& setting : game.settings()) {
        if (setting.key.starts_with("hunter") && setting.parameter->kind() == ValueKind::number &&
            !setting.same_every_night() && keys.size() < most) {
            keys.push_back(setting.key);
        }
    }
    return keys.empty() ? keys_of_study(game, most) : keys;
}

}  // namespace

void QuestionForm::build_why() {
    add_note(
        "Splits the step from one {level} to another among the plan and each value that differs, "
        "and shows where runs are lost.");
    auto* night = new ChoiceBox("why night");
    auto* against = new ChoiceBox("why against");
    add_field("Explain", night, [](Question& /*question*/) {});
    add_field("Against", against, [=, this](Question& question) {
        if (game().night_count() == 1) {
            return;
        }
        if (night->key() == against->key()) {
            throw InputError(reworded(game().words, "Choose two different {levels}."));
        }
        question.sweep.nights =
            Given{against->key() + "," + night->key(), reworded(game().words, "{Levels}")};
    });
    const auto follow_night = [=, this] {
        const int chosen = bench_->game().night();
        night->choose(std::to_string(chosen));
        against->choose(std::to_string(chosen > 1 ? chosen - 1 : 2));
    };
    starters_.emplace_back([=, this] {
        night->set_choices(night_choices(game()));
        against->set_choices(night_choices(game()));
        against->setEnabled(game().night_count() > 1);
        follow_night();
    });
    connect(&bench_->game(), &GameDocument::night_chosen, this, follow_night);
    connect(night, &QComboBox::currentIndexChanged, this,
            [this](int index) { bench_->game().choose_night(index + 1); });
    add_personas();
    add_fold();
    add_bots("1000");
}

void QuestionForm::build_compare() {
    add_note(
        "Plays two versions with the same bots, and says whether the gap is more than chance.");
    add_modes("Compare", {{"change", "A change to try"},
                          {"version", "Two versions of the game"},
                          {"stored", "Two stored sweeps"}});
    show_in_modes({"change"});
    add_parameters("The change", "--with", ParameterRows::Kind::values,
                   [](const Game& game) { return keys_of_study(game, 1); });
    show_in_modes({"version"});
    versions_ = {new ChoiceBox("compare against"), new ChoiceBox("compare version")};
    add_field("Version", versions_[1], [](Question& /*question*/) {});
    add_field("Against", versions_[0], [](Question& /*question*/) {});
    followers_.emplace_back([this, was_changed = false, was_on_screen = std::string()]() mutable {
        const KeyedVersions versions = versions_of(bench_->game());
        std::vector<ChoiceBox::Choice> choices;
        for (const auto& [key, version] : versions) {
            choices.push_back({key, version.name});
        }
        for (ChoiceBox* box : versions_) {
            box->set_choices(choices);
        }
        if (const std::string key = key_on_screen(versions, bench_->game());
            std::exchange(was_on_screen, key) != key) {
            versions_[1]->choose(key);
        }
        // With changes in hand, they are the likeliest thing to compare.
        const bool is_changed = !bench_->game().changes_text().empty();
        if (std::exchange(was_changed, is_changed) != is_changed && mode_->key() != "stored") {
            mode_->choose(is_changed ? "version" : "change");
        }
    });
    show_in_modes({"stored"});
    add_sweep_choice("Before", "--sweep-a");
    add_text("at", "--at-a", "a point, such as player.stamina=4");
    add_sweep_choice("After", "--sweep-b");
    add_text("at", "--at-b", "a point, such as player.stamina=6");
    show_in_modes({});
    ChoiceBox* metric = add_choice("Judge by", "--metric");
    starters_.emplace_back([=, this] {
        std::vector<ChoiceBox::Choice> measures;
        for (const Measure& measure : measure_table()) {
            measures.push_back({measure.key == "night" ? "" : std::string(measure.key),
                                reworded(game().words, measure.label)});
        }
        metric->set_choices(std::move(measures));
        metric->choose("");
    });
    show_in_modes({"change", "version"});
    add_nights();
    fields_.push_back({0, -1, {"version"}, false, [this](Question& question) {
                           const KeyedVersions versions = versions_of(bench_->game());
                           const auto side = [&](std::size_t index) {
                               const auto found =
                                   std::ranges::find(versions, versions_[index]->key(),
                                                     &KeyedVersions::value_type::first);
                               return (found != versions.end() ? *found : versions.front()).second;
                           };
                           compare_versions(question, bench_->game(), side(0), side(1));
                       }});
    add_personas();
    add_flag("Add bots until each is decided", "--until-decided");
    add_fold();
    add_bots("1000");
    show_in_modes({"change"});
    add_file("Other game", "--with-game", "the same", toml_filter);
    add_file("Other plan", "--with-layout", "the same",
             "Floor plan (*.txt *.csv *.tsv *.tmx *.tmj *.json *.map *.tscn *.ldtk)");
    show_in_modes({});
    add_text("Same within", "--margin", "0.02 for a rate");
}

void QuestionForm::choose_versions(const std::string& first, const std::string& second) {
    mode_->choose("version");
    versions_[0]->choose(first);
    versions_[1]->choose(second);
    apply_mode();
}

void QuestionForm::build_sensitivity() {
    add_note(
        "Moves these values together through their ranges, and ranks them by their part in "
        "the escape rate.");
    add_parameters("Values and ranges", "--vary", ParameterRows::Kind::ranges,
                   [](const Game& game) { return keys_of_study(game, 3); });
    add_nights();
    add_personas();
    add_fold();
    add_bots("12 {levels} a point");
    add_text("Samples", "--samples", "256");
}

void QuestionForm::build_solve() {
    add_note("Finds the smallest change that meets the targets, and confirms it with fresh bots.");
    add_modes("Aim", {{"bands", "Each persona inside its own band"},
                      {"rates", "A rate for each {level}"}});
    fields_.push_back({0, -1, {"bands"}, false, [](Question& question) {
                           question.own["--bands"].emplace_back();
                       }});
    show_in_modes({"rates"});
    QLineEdit* targets = add_text("Escapes", "--target", "the middles of the bands");
    targets->setToolTip(
        "One rate for all that are chosen below, or one for each, such as 85%,75%,65%");
    show_in_modes({});
    add_parameters("What may move, how far, and in what steps", "--adjust",
                   ParameterRows::Kind::levers, keys_to_solve_with);
    QCheckBox* checks = add_flag("Keep the game's checks passing", "--keep-checks");
    ToggleGrid* nights = add_nights();
    // Once the user has turned to one night, that is the one to mend.
    const auto follow_night = [=, this] {
        nights->choose_only(std::to_string(bench_->game().night()));
    };
    starters_.emplace_back([=, this] {
        if (bench_->game().night() > 1) {
            follow_night();
        }
    });
    connect(&bench_->game(), &GameDocument::night_chosen, this, follow_night);
    add_personas();
    fields_.push_back(
        {0, -1, {"rates"}, false, [=](Question& question) {
             if (const QString rate = targets->text().trimmed();
                 !rate.isEmpty() && !rate.contains(',')) {
                 question.own["--target"] = {
                     QStringList(std::ssize(nights->chosen_keys()), rate).join(',').toStdString()};
             }
         }});
    starters_.emplace_back([=, this] {
        const bool has_bands = !game().targets.empty();
        mode_->choose(has_bands ? "bands" : "rates");
        targets->setText(has_bands ? "" : "60%");
        Question of_game{method_};
        of_game.sweep.game = Given{bench_->game().source(), {}};
        checks->setEnabled(!read_checks(of_game, {}).checks.empty());
        checks->setChecked(checks->isEnabled());
    });
    add_fold();
    add_flag("Keep each ramp monotone", "--monotone");
    add_bots("3600 {a level} in all");
    show_in_modes({"rates"});
    add_text("Tolerance", "--tolerance", "0.03");
}

void QuestionForm::build_assumptions() {
    add_note(
        "Varies every assumed value and rule, and tells which conclusions survive and what to "
        "measure in the real game.");
    add_parameters("A change to test as well", "--with", ParameterRows::Kind::values,
                   [](const Game& /*game*/) { return std::vector<std::string>(); });
    add_nights();
    add_personas();
    add_fold();
    add_file("Checks", "--checks", "the game's, or none", toml_filter);
    add_bots("30 a scenario");
    add_text("Scenarios", "--samples", "96 or more");
}

void QuestionForm::build_calibrate() {
    add_note(
        "Fits the audience's mix to a playtest: a CSV file with night and outcome, or night, "
        "attempts and escapes. Type synthetic for a made-up example.");
    add_file("Playtest", "PLAYTEST", "a file, or synthetic",
             "Spreadsheet text (*.csv *.tsv *.txt)");
    add_fold();
    add_text("{Levels}", "--nights", "all, or such as 1-3,6");
    add_text("Personas", "--personas", "the audience");
    add_bots("1000");
}

void QuestionForm::build_check() {
    add_note("Tests the rules in the game's checks.toml, or in another file of checks.");
    add_file("Checks", "CHECKS", "the game's own", toml_filter);
    add_fold();
    add_flag("Count undecided as failed", "--strict");
    add_text("{Levels}", "--nights", "all, or such as 1-3,6");
    add_text("Personas", "--personas", "those that the checks name");
    add_bots("1000");
}

}  // namespace aislelab
