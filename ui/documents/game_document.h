#pragma once

#include <QUndoStack>

#include "simcore/formats/game/sweep_options.h"

namespace aislelab {

/// The game being tuned, with its file and its undo stack.
class GameDocument : public QObject {
    Q_OBJECT

public:
    GameDocument();
    ~GameDocument() override;

    /// Starts on a game that was loaded from `source`: a shipped name, or an absolute path.
    void start(std::string source, Game game);

    /// Sets a value: one for all nights, or one for each. Changes to one key with the same non-zero
    /// `gesture`, such as those of one drag, undo together. Throws InputError outside the limits.
    void change(const Assignment& assignment, int gesture = 0);
    void reset(const std::string& key);
    void reset_all();

    /// The saved game becomes the baseline. Throws if it cannot be written.
    void save_as(const Path& file);

    /// With the user's changes, and as it was opened or last saved.
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Game& baseline() const { return baseline_; }
    [[nodiscard]] const std::string& source() const { return source_; }
    /// Empty for a shipped game, which is never written over.
    [[nodiscard]] Path file() const;
    [[nodiscard]] std::vector<std::string> changed_keys() const;
    [[nodiscard]] bool modified() const { return !changed_keys().empty(); }
    /// The `--game` and `--set` that give game().
    [[nodiscard]] SweepOptions options() const;
    [[nodiscard]] QUndoStack& undo_stack() { return undo_; }

signals:
    /// Another game is open. changed() follows.
    void started();
    void changed();

private:
    class Change;

    void push(Game after, const QString& name, const std::string& key = {}, int gesture = 0);
    void become(const Game& game);

    std::string source_;
    Game baseline_;
    Game game_;
    QUndoStack undo_;
};

}  // namespace aislelab
