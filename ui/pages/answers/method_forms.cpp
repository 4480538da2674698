// What each method asks for.
#include "simcore/base/error.h"
#include "ui/pages/answers/question_form.h"

namespace aislelab {
namespace {

constexpr const char* toml_filter = "TOML file (*.toml)";
constexpr const char* usual_personas_hint = "the game's own choice";

/// Side a becomes the game as it was opened, and side b has the user's settings.
void compare_with_unsaved(Question& question) {
    if (question.sweep.set.empty()) {
        throw InputError(
            "The game has no unsaved changes. Change a value first, or choose another comparison.");
    }
    for (const Given& setting : std::exchange(question.sweep.set, {})) {
        question.own["--with"].push_back(setting.text);
    }
}

}  // namespace

void QuestionForm::build_compare() {
    add_heading("Is a change real?",
                "Plays both versions with the same bots. Side a is the game as it stands, and side "
                "b has the change.");
    mode_ = new ChoiceBox("Compare");
    mode_->set_choices({{"change", "A change to try"},
                        {"unsaved", "My unsaved changes, with the saved game"},
                        {"stored", "Two stored sweeps"}});
    connect(mode_, &QComboBox::currentIndexChanged, this, &QuestionForm::apply_mode);
    add_field({}, mode_, [this](Question& question) {
        if (mode_->key() == "unsaved") {
            compare_with_unsaved(question);
        } else if (mode_->key() == "stored") {
            question.sweep.game.reset();
            question.sweep.set.clear();
        }
    });
    show_in_modes({"change"});
    add_parameters("Values of side b", "--with", ParameterRows::Kind::values,
                   {"hunter.chase_speed"});
    add_file("Game of b", "--with-game", "the same", toml_filter);
    add_file("Plan of b", "--with-layout", "the same",
             "Floor plan (*.txt *.csv *.tsv *.tmx *.tmj *.json *.map)");
    show_in_modes({"change", "unsaved"});
    add_sample(usual_personas_hint, "1000");
    show_in_modes({"stored"});
    add_sweep_choice("Sweep a", "--sweep-a");
    add_sweep_choice("Sweep b", "--sweep-b");
    show_in_modes({});
    add_text("Same within", "--margin", "0.02");
}

void QuestionForm::build_sensitivity() {
    add_heading("What matters most?",
                "Moves the parameters together through their ranges, and shares out the variance "
                "of the escape rate.");
    add_parameters("Parameters and ranges", "--vary", ParameterRows::Kind::ranges,
                   {"hunter.chase_speed", "player.stamina"});
    add_sample(usual_personas_hint, "12 {levels} a point");
    add_text("Samples", "--samples", "256");
}

void QuestionForm::build_solve() {
    add_heading(
        "Which values hit the targets?",
        "Finds the smallest change that gives each {level} its escape rate, and confirms it "
        "with fresh bots.");
    add_text("Targets", "--target", "the game's target bands")
        ->setToolTip("One rate for each chosen {level}, such as 85%,75%,65%");
    add_parameters("What may move, and how far", "--adjust", ParameterRows::Kind::levers,
                   {"hunter.night_multiplier"});
    add_flag("Keep each ramp monotone", "--monotone");
    add_text("Tolerance", "--tolerance", "0.03");
    add_sample(usual_personas_hint, "3600 {a level} in all");
}

void QuestionForm::build_assumptions() {
    add_heading("What rests on a guess?",
                "Varies every assumed value and rule, and tells which conclusions survive and what "
                "to measure in the real game.");
    add_file("Checks", "--checks", "the game's, or none", toml_filter);
    add_parameters("A change to test as well", "--with", ParameterRows::Kind::values, {});
    add_sample(usual_personas_hint, "30 a scenario");
    add_text("Scenarios", "--samples", "96 or more");
}

void QuestionForm::build_calibrate() {
    add_heading("Which bots play like our players?",
                "Fits the audience's mix to a playtest: a CSV file with night and outcome, or "
                "night, attempts and escapes. Type synthetic for a made-up example.");
    add_file("Playtest", "PLAYTEST", "a file, or synthetic",
             "Spreadsheet text (*.csv *.tsv *.txt)");
    add_sample("the audience", "1000");
}

void QuestionForm::build_check() {
    add_heading("Does the balance hold?",
                "Tests the rules in a file of checks. Type balance for a stricter example than the "
                "game's own.");
    add_file("Checks", "CHECKS", "the game's own", toml_filter);
    add_flag("Count undecided as failed", "--strict");
    add_sample("those that the checks name", "1000");
}

}  // namespace aislelab
