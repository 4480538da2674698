#include "ui/documents/game_document.h"

#include <fmt/format.h>

#include "simcore/base/hash.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/base_memo.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/game_steps.h"
#include "simcore/formats/game/objective_edit.h"
#include "simcore/formats/game/sweep_command_line.h"
#include "simcore/tuning/phrasing.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

constexpr int most_undos = 500;

/// Gives `game` the values of `model` for this key, with their labels. A general key brings the
/// personas' own too.
void copy_values(Game& game, const Game& model, const std::string& key) {
    std::vector<Setting> settings{model.setting(key)};
    std::ranges::copy_if(model.settings(), std::back_inserter(settings), [&](const Setting& own) {
        return key == own.parameter->key && key != own.key && model.keys_overlap(key, own.key);
    });
    for (const Setting& setting : settings) {
        Assignment values{setting.key, Operator::set, {}};
        std::ranges::transform(setting.nights, std::back_inserter(values.values),
                               &NightValue::value);
        game.assign(values, Source::user);
        std::vector<Source> sources;
        std::ranges::transform(setting.nights, std::back_inserter(sources), &NightValue::source);
        game.label(setting.key, sources);
    }
}

/// A value that is the baseline's has the baseline's label, however it came to be so.
void relabel(Game& game, const Game& baseline) {
    for (const Setting& setting : std::vector(game.settings())) {
        const Setting before = baseline.setting(setting.key);
        std::vector<Source> sources;
        for (int night = 1; night <= game.night_count(); ++night) {
            sources.push_back(setting.on(night).value == before.on(night).value
                                  ? before.on(night).source
                                  : Source::user);
        }
        game.label(setting.key, sources);
    }
}

/// The night of `saved` that this one most likely was: by its plan's name, its drawing or its
/// place.
int saved_night_of(const Game& saved, const Layout& plan, int night) {
    const auto likeness = [&](int other) {
        return std::tuple(saved.layout(other)->name == plan.name,
                          saved.layout(other)->letters == plan.letters, -std::abs(other - night));
    };
    int best = 1;
    for (int other = 2; other <= saved.night_count(); ++other) {
        best = likeness(other) > likeness(best) ? other : best;
    }
    return best;
}

Game arranged_like(const Game& saved, const Game& game) {
    std::vector<int> nights;
    bool in_order = saved.night_count() == game.night_count();
    for (int night = 1; night <= game.night_count(); ++night) {
        nights.push_back(saved_night_of(saved, *game.layout(night), night));
        in_order = in_order && nights.back() == night;
    }
    return in_order ? saved : with_nights(saved, nights);
}

/// See GameDocument::baseline().
Game baseline_for(const Game& saved, const Game& shown) {
    Game arranged = arranged_like(saved, shown);
    for (const std::string& archetype : shown.archetypes()) {
        arranged.define_archetype(archetype);
    }
    if (same_objective(arranged, shown)) {
        return arranged;
    }
    Game baseline = with_objective_of(arranged, shown);
    for (int night = 1; night <= shown.night_count(); ++night) {
        baseline.set_layout(night, shown.layout(night));
    }
    for (const Setting& old : arranged.settings()) {
        const auto now = std::ranges::find(shown.settings(), old.key, &Setting::key);
        if (is_objective_key(old.key) && now != shown.settings().end() &&
            now->parameter == old.parameter) {
            copy_values(baseline, arranged, old.key);
        }
    }
    return baseline;
}

/// The archetypes, and the keys of the steps and effects with their kinds of number.
std::vector<std::string> own_names_in(const Game& game) {
    std::vector<std::string> names = game.archetypes();
    for (const Setting& setting : game.settings()) {
        if (is_objective_key(setting.key)) {
            names.push_back(fmt::format("{} {}", setting.key, setting.parameter->key));
        }
    }
    return names;
}

bool lacks_archetype_of(const Game& game, const Game& other) {
    return std::ranges::any_of(other.archetypes(), [&](const std::string& name) {
        return std::ranges::count(game.archetypes(), name) == 0;
    });
}

/// Whether the window can make the one into the other.
bool is_state_of(const Game& game, const Game& other) {
    const auto letters = [](const Game& of) {
        std::string text;
        for (const Fixture& fixture : of.fixtures(1)) {
            text += fixture.letter + fixture.name;
        }
        return text;
    };
    return game.personas() == other.personas() && game.polygons == other.polygons &&
           game.words == other.words && game.barks == other.barks &&
           game.targets.size() == other.targets.size() && letters(game) == letters(other);
}

bool same_variants(const std::vector<Variant>& a, const std::vector<Variant>& b) {
    return std::ranges::is_permutation(a, b, [](const Variant& one, const Variant& other) {
        return one.name == other.name &&
               (one.game == other.game || same_tuning(*one.game, *other.game));
    });
}

}  // namespace

class GameDocument::Change : public QUndoCommand {
public:
    Change(GameDocument& document, Project after, Step step)
        : QUndoCommand(step.name),
          document_(&document),
          before_(document.work_),
          after_(std::make_shared<Project>(std::move(after))),
          night_before_(document.night_),
          step_(std::move(step)) {}

    void undo() override {
        document_->become(before_, step_.night > 0 ? night_before_ : 0);
        emit document_->retraced(step_.part);
    }

    void redo() override {
        document_->become(after_, step_.night);
        if (std::exchange(was_done_, true)) {
            emit document_->retraced(step_.part);
        }
    }

    [[nodiscard]] int id() const override { return step_.gesture != 0 ? step_.gesture : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = dynamic_cast<const Change&>(*other);
        if (later.step_.key == step_.key) {
            after_ = later.after_;
        }
        return later.step_.key == step_.key;
    }

private:
    GameDocument* document_;
    std::shared_ptr<const Project> before_;
    std::shared_ptr<const Project> after_;
    int night_before_;
    Step step_;
    bool was_done_ = false;
};

GameDocument::GameDocument() {
    undo_.setUndoLimit(most_undos);
    connect(&watch_, &FileWatch::changed, this, &GameDocument::reload);
}

GameDocument::~GameDocument() = default;

void GameDocument::take_saved(const std::string& source, Game game) {
    files_ = aislelab::plan_files(source, game);
    source_ = source;
    saved_ = {std::move(game)};
    watch_files();
    std::vector<std::string> problems;
    if (!file().empty()) {
        saved_.variants = load_variants(file(), problems);
    }
    if (!problems.empty()) {
        emit failed(to_qt("A variant cannot be read, and is left as it is: " + problems.front()));
    }
}

void GameDocument::open(const std::string& source) {
    take_saved(source, load_game(source));
    undo_.clear();
    game_ = baseline_ = saved_.game;
    night_ = 1;
    night_names_.clear();
    own_names_.reset();
    emit started();
    become(std::make_shared<Project>(saved_));
}

void GameDocument::save_as(const Path& file) {
    const BaseMemo memo;
    const Path target = std::filesystem::absolute(file);
    const Path earlier = std::filesystem::absolute(locate_game(source_, {}));
    save_game(source_, target, game_, files_);
    for (const Variant& variant : variants()) {
        save_variant(earlier, target, variant);
    }
    for (const Variant& old : saved_.variants) {
        if (target == earlier && std::ranges::count(variants(), old.name, &Variant::name) == 0) {
            std::filesystem::remove(variant_file(target, old.name));
        }
    }
    Game written = load_game(target.string());
    if (!is_state_of(written, game_)) {
        // Someone has reshaped the file meanwhile, and the old steps no longer fit it.
        open(target.string());
        return;
    }
    take_saved(target.string(), std::move(written));
    become(std::make_shared<Project>(saved_));
}

void GameDocument::restore(Project work, const std::vector<PlanFile>& imports) {
    if (!is_state_of(work.game, game_)) {
        throw InputError("the game's file has been reshaped since");
    }
    for (PlanFile file : imports) {
        try {
            file.layout = std::make_shared<Layout>(read_plan_file(source_, file));
            files_.push_back(file);
        } catch (const std::runtime_error& error) {  // The work itself still has the plan.
            emit failed(to_qt(error.what()));
        }
    }
    watch_files();
    push(std::move(work), {"recovery of unsaved work"});
}

void GameDocument::become(std::shared_ptr<const Project> work, int night) {
    // Saving may have renamed the game and moved the baseline since this was put on the stack.
    work_ = std::move(work);
    game_ = work_->game;
    game_.name = saved().name;
    game_.import_rules = saved().import_rules;
    baseline_ = baseline_for(saved(), game_);
    relabel(game_, baseline_);
    changed_keys_ = aislelab::changed_keys(baseline_, game_);
    modified_ = !same_tuning(saved(), game_) || lacks_archetype_of(saved(), game_) ||
                !same_variants(saved_.variants, variants());

    const int night_before =
        std::exchange(night_, std::min(night > 0 ? night : night_, game_.night_count()));
    std::vector<std::string> names;
    for (int each = 1; each <= game_.night_count(); ++each) {
        names.push_back(game_.layout(each)->name);
    }
    if (const auto own = own_names_in(game_); std::exchange(own_names_, own) != own) {
        emit keys_changed();
    }
    if (std::exchange(night_names_, names) != names) {
        emit nights_changed();
    }
    emit changed();
    if (night_ != night_before) {
        emit night_chosen();
    }
}

void GameDocument::push(Project after, Step step) {
    if (!same_tuning(game_, after.game) || lacks_archetype_of(game_, after.game) ||
        !same_variants(variants(), after.variants)) {
        if (step.part == Part::levels || !step.key.empty()) {
            emit editing();
        }
        undo_.push(new Change(*this, std::move(after), std::move(step)));
    }
}

void GameDocument::change(const Assignment& assignment, int gesture) {
    Game after = game_;
    after.assign(assignment, Source::user);
    push({std::move(after), variants()},
         {to_qt(lower_case(reworded(game_.words, game_.setting(assignment.key).parameter->label))),
          Part::values, 0, assignment.key, gesture});
}

void GameDocument::reset(const std::string& key) {
    Game after = game_;
    copy_values(after, baseline_, key);
    push({std::move(after), variants()}, {"reset"});
}

void GameDocument::reset_all() {
    Game after = baseline_;
    after.targets = game_.targets;
    for (int night = 1; night <= game_.night_count(); ++night) {
        after.set_layout(night, game_.layout(night));
    }
    push({std::move(after), variants()}, {"reset of all values"});
}

void GameDocument::adopt(const Game& game, const QString& step, Part part) {
    if (!is_state_of(game, game_)) {
        throw InputError(
            "That has other personas, fixtures, words or sight polygons than the open game. Open "
            "its file instead.");
    }
    push({game, variants()}, {step, part});
}

std::string GameDocument::changes_text() const {
    std::vector<int> edited;
    for (int night = 1; night <= game_.night_count(); ++night) {
        if (night > saved().night_count() || *game_.layout(night) != *saved().layout(night)) {
            edited.push_back(night);
        }
    }
    std::vector<std::string> parts;
    if (!changed_keys_.empty()) {
        parts.push_back(counted(std::ssize(changed_keys_), "value"));
    }
    if (!same_objective(arranged_like(saved(), game_), game_)) {
        parts.emplace_back("the objective");
    }
    if (!edited.empty()) {
        parts.push_back(fmt::format("{}{} {}", game_.words.level, edited.size() > 1 ? "s" : "",
                                    nights_text(edited)));
    } else if (game_.night_count() != saved().night_count()) {
        parts.push_back(fmt::format("the number of {}s", game_.words.level));
    }
    return parts.empty() ? "" : join(parts, " and ") + " changed";
}

Path GameDocument::file() const {
    const Path found = locate_game(source_, {});
    return is_shipped(found) ? Path() : found;
}

SweepOptions GameDocument::options() const {
    SweepOptions options;
    options.game = Given{source_, "the game"};
    if (differ_only_in_values(saved(), game_) && saved().targets == game_.targets) {
        for (const std::string& setting : settings_between(saved(), game_)) {
            options.set.push_back({setting, setting});
        }
    } else {
        options.game->text = source_of(game_);
    }
    return options;
}

std::string GameDocument::source_of(const Game& state) const {
    if (same_tuning(saved(), state) && !lacks_archetype_of(saved(), state)) {
        return source_;
    }
    const Path draft = own_folder("drafts") /
                       fmt::format("{:016x}.toml", Hash().add(source_ + game_text(state)).value());
    save_derived_game(source_, draft, state);
    return draft.string();
}

}  // namespace aislelab
