#include "ui/documents/game_document.h"

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/sweep_command_line.h"
#include "simcore/tuning/phrasing.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// Gives `game` the values of `model` for this key. A general key brings the personas' own too.
void copy_values(Game& game, const Game& model, const std::string& key) {
    for (const Setting& setting : model.settings()) {
        const bool follows = key == setting.parameter->key && model.keys_overlap(key, setting.key);
        if (setting.key == key || follows) {
            Assignment values{setting.key, Operator::set, {}};
            std::ranges::transform(setting.nights, std::back_inserter(values.values),
                                   &NightValue::value);
            game.assign(values, Source::user);
        }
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

}  // namespace

class GameDocument::Change : public QUndoCommand {
public:
    Change(GameDocument& document, Game after, const QString& name, std::string key, int gesture)
        : QUndoCommand(name),
          document_(&document),
          before_(document.game_),
          after_(std::move(after)),
          key_(std::move(key)),
          gesture_(gesture) {}

    void undo() override { document_->become(before_); }
    void redo() override { document_->become(after_); }
    [[nodiscard]] int id() const override { return gesture_ != 0 ? gesture_ : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = dynamic_cast<const Change&>(*other);
        if (later.key_ == key_) {
            after_ = later.after_;
        }
        return later.key_ == key_;
    }

private:
    GameDocument* document_;
    Game before_;
    Game after_;
    std::string key_;
    int gesture_;
};

GameDocument::GameDocument() = default;
GameDocument::~GameDocument() = default;

void GameDocument::start(std::string source, Game game) {
    source_ = std::move(source);
    baseline_ = game;
    game_ = std::move(game);
    undo_.clear();
    emit started();
    emit changed();
}

void GameDocument::become(const Game& game) {
    // Saving may have renamed the game and moved the baseline since this was put on the stack.
    game_ = game;
    game_.name = baseline_.name;
    relabel(game_, baseline_);
    emit changed();
}

void GameDocument::push(Game after, const QString& name, const std::string& key, int gesture) {
    if (!aislelab::changed_keys(game_, after).empty()) {
        undo_.push(new Change(*this, std::move(after), name, key, gesture));
    }
}

void GameDocument::change(const Assignment& assignment, int gesture) {
    Game after = game_;
    after.assign(assignment, Source::user);
    push(std::move(after),
         to_qt(lower_case(reworded(game_.words, game_.setting(assignment.key).parameter->label))),
         assignment.key, gesture);
}

void GameDocument::reset(const std::string& key) {
    Game after = game_;
    copy_values(after, baseline_, key);
    push(std::move(after), "reset");
}

void GameDocument::reset_all() {
    push(baseline_, "reset of all values");
}

void GameDocument::save_as(const Path& file) {
    save_game(source_, file, game_, changed_keys());
    source_ = std::filesystem::absolute(file).string();
    Game saved = load_game(source_);
    if (saved.night_count() != game_.night_count() || saved.personas() != game_.personas() ||
        saved.fixtures(1).size() != game_.fixtures(1).size()) {
        // Someone has reshaped the file meanwhile, and the old steps no longer fit it.
        start(source_, std::move(saved));
        return;
    }
    baseline_ = std::move(saved);
    undo_.setClean();
    become(baseline_);
}

Path GameDocument::file() const {
    const Path found = locate_game(source_, {});
    return is_shipped(found) ? Path() : found;
}

std::vector<std::string> GameDocument::changed_keys() const {
    return aislelab::changed_keys(baseline_, game_);
}

SweepOptions GameDocument::options() const {
    SweepOptions options;
    options.game = Given{source_, "the game"};
    for (const std::string& setting : settings_between(baseline_, game_)) {
        options.set.push_back({setting, setting});
    }
    return options;
}

}  // namespace aislelab
