#pragma once

#include <span>
#include <vector>

#include "simcore/base/random.h"
#include "simcore/rules/game_state.h"

namespace aislelab {

enum class TaskKind : std::uint8_t { item, scan };

/// One piece of work, done by standing on one of its squares and interacting.
struct Task {
    TaskKind kind{};
    std::span<const Square> squares;
    int ticks = 1;
    /// Work that is kept when the player stops, and that players share. Other tasks start again.
    int ticks_done = 0;
    /// Everything that it waits on is done, and it is not.
    bool ready = false;
    bool done = false;
};

/// What the players have to do: their tasks, and then the exit.
class Objective {
public:
    explicit Objective(const Grid& grid);

    /// Draws a list of `items`. Every item square is used once before any is used twice, so a
    /// longer list extends a shorter one.
    void start(const GameState& game, int items, bool scan, Random random);

    /// One tick of a player, after they have moved. Returns the sounds of their work.
    SoundSet work(GameState& game, PlayerSlot& slot, Motion motion);
    /// After that: how many more such ticks are sure to finish nothing.
    [[nodiscard]] int steady_ticks(const GameState& game, const PlayerSlot& slot) const;
    /// Plays some of those ticks.
    void coast(const PlayerSlot& slot, int ticks);

    [[nodiscard]] bool is_met_by(const GameState& game, const PlayerSlot& slot) const {
        return tasks_left_ == 0 &&
               (!game.tuning.objective.leave || game.grid().letter(slot.square()) == marker::exit);
    }

    [[nodiscard]] std::span<const Task> tasks() const { return tasks_; }
    [[nodiscard]] bool has_tasks_left() const { return tasks_left_ > 0; }
    /// The squares of the items still to collect.
    [[nodiscard]] std::span<const Square> list() const { return list_; }
    /// Of the task that the player is on, or else of the first that is ready; 0 if there is none.
    [[nodiscard]] int ticks_left(const PlayerSlot& slot) const;

private:
    struct Work {
        int task = -1;
        int ticks = 0;
    };

    void finish(GameState& game, PlayerSlot& slot, Task& task);
    void find_ready_tasks();

    std::vector<Square> shelf_order_;
    std::vector<Square> drawn_;
    std::vector<Square> list_;
    std::vector<Task> tasks_;
    std::array<Work, most_players> work_;
    int tasks_left_ = 0;
    int first_ready_ = -1;
};

}  // namespace aislelab
