#pragma once

#include <QUndoStack>

#include "simcore/formats/game/game_save.h"
#include "simcore/formats/game/sweep_options.h"
#include "ui/documents/file_watch.h"

namespace aislelab {

/// All that one Save writes.
struct Project {
    Game game;
    std::vector<Variant> variants = {};
};

/// The game that is open, with its levels and variants, its file and its undo stack. Every change
/// is a step on that stack, a plan's reload from disk included. Members that take the user's input
/// throw InputError or IoError, and then change nothing.
class GameDocument : public QObject {
    Q_OBJECT

public:
    /// Where a step can be seen.
    enum class Part : std::uint8_t { values, levels, variants };

    GameDocument();
    ~GameDocument() override;

    /// `source` is a shipped name, or an absolute path.
    void open(const std::string& source);
    /// Writes the game, its edited plans and its variants.
    void save_as(const Path& file);
    /// Takes up unsaved work, with the files that were imported for it, as one step.
    void restore(Project work, const std::vector<PlanFile>& imports);

    /// Sets a value: one for all nights, or one for each. Changes to one key with the same non-zero
    /// `gesture`, such as those of one drag, undo together.
    void change(const Assignment& assignment, int gesture = 0);
    void reset(const std::string& key);
    void reset_all();
    /// Takes the values, levels, objective, archetypes and targets of another state of this game.
    void adopt(const Game& game, const QString& step, Part part);

    // game_document_parts.cpp. Each leaves its night chosen.
    /// The night's steps follow their places.
    void set_plan(int night, const Layout& plan, const QString& step);
    /// Adds a kind of hunter, with the general values, and gives it to one of the night's posts.
    void add_archetype(const std::string& name, int night, int post);
    /// After `night`, and with its values. The plan gets a name that no other has.
    void add_night(int night, Layout plan, const QString& step);
    void remove_night(int night);
    /// With its plan, steps, values and targets.
    void move_night(int from, int to);
    void rename_night(int night, const std::string& name);
    /// In place of the plan of night `replaced`, or for 0 as a new last night.
    void import_plan(PlanFile file, int replaced);
    /// Writes these to the `[import]` of the game's own file at once, and leaves the rest of it.
    void add_to_import_map(const LetterMap& map);
    void keep_variant(const std::string& name, const Game& game);
    void rename_variant(const std::string& name, const std::string& new_name);
    void remove_variant(const std::string& name);

    /// What is on screen.
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const std::vector<Variant>& variants() const { return work_->variants; }
    /// As it was opened or last saved.
    [[nodiscard]] const Game& saved() const { return saved_.game; }
    /// saved(), to compare with game() key by key and night by night: it has the same nights and
    /// archetypes, and if the objective has changed, that and the plans too.
    [[nodiscard]] const Game& baseline() const { return baseline_; }
    [[nodiscard]] const std::vector<std::string>& changed_keys() const { return changed_keys_; }
    /// Such as "2 values and night 3 changed"; empty if game() is saved().
    [[nodiscard]] std::string changes_text() const;
    [[nodiscard]] bool modified() const { return modified_; }

    /// The night that the user is working on.
    [[nodiscard]] int night() const { return night_; }
    void choose_night(int night);

    [[nodiscard]] const std::string& source() const { return source_; }
    /// Empty for a shipped game, which is never written over.
    [[nodiscard]] Path file() const;
    [[nodiscard]] const std::vector<PlanFile>& plan_files() const { return files_; }
    /// The `--game` and `--set` that give game().
    [[nodiscard]] SweepOptions options() const;
    /// A `--game` that gives this state of the game. Unless that is the saved one, it is first
    /// written to a file in the program's own folder.
    [[nodiscard]] std::string source_of(const Game& state) const;
    [[nodiscard]] QUndoStack& undo_stack() { return undo_; }

signals:
    /// Another game is open. The next three follow.
    void started();
    /// The game has other keys: its archetypes, steps or effects are different. changed() follows.
    void keys_changed();
    /// The number of nights, or the name of one, is different. changed() follows.
    void nights_changed();
    /// A value or a level is about to be edited, so an earlier refusal is old news.
    void editing();
    void changed();
    void night_chosen();
    /// A step was undone or redone.
    void retraced(aislelab::GameDocument::Part part);
    /// A level was added, moved or removed, and so some have other numbers than before.
    void renumbered();
    /// Another program changed a plan's file, and the game has followed.
    void reloaded(const QString& plan);
    /// A variant or a changed plan cannot be read.
    void failed(const QString& message);

private:
    class Change;

    struct Step {
        QString name;
        Part part = Part::values;
        /// To choose afterwards; 0 to stay.
        int night = 0;
        std::string key = {};
        int gesture = 0;
    };

    void take_saved(const std::string& source, Game game);
    void push(Project after, Step step);
    void become(std::shared_ptr<const Project> work, int night = 0);
    void watch_files();
    void reload(const Path& file);

    std::string source_;
    Project saved_;
    std::shared_ptr<const Project> work_ = std::make_shared<Project>();
    /// The game of `work_`, under the saved name and labels.
    Game game_;
    Game baseline_;
    std::vector<std::string> changed_keys_;
    bool modified_ = false;
    int night_ = 1;
    std::vector<std::string> night_names_;
    /// What keys_changed() was last sent for; nothing before the first time for this game.
    std::optional<std::vector<std::string>> own_names_;
    std::vector<PlanFile> files_;
    FileWatch watch_;
    QUndoStack undo_;
};

}  // namespace aislelab
