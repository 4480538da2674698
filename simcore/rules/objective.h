#pragma once

#include <vector>

#include "simcore/base/random.h"
#include "simcore/rules/game_state.h"
#include "simcore/rules/task.h"

namespace aislelab {

/// The squares at which a step can be done; empty if the plan has no such place.
std::vector<Square> squares_of(const Step& step, const Grid& grid);

/// What the players have to do: their tasks, in any order that those allow, and then the exit.
class Objective {
public:
    explicit Objective(const GameState& game);

    /// Draws a list of `items`. Every item square is used once before any is used twice, so a
    /// longer list extends a shorter one. A step whose place is not on the plan is left out.
    void start(const GameState& game, int items, bool scan, Random random);
    /// Call when the game's values have changed.
    void retune(const Tuning& tuning);

    /// One tick of a player, after they have moved. Returns the sounds of their work.
    SoundSet work(GameState& game, PlayerSlot& slot, Motion motion) {
        const bool works = slot.intent.interact && motion == Motion::standing;
        work_[slot.index] = works ? work_[slot.index] : Work();
        return works || any_needs_no_work_ ? work_here(game, slot, works) : 0;
    }
    /// After that: how many more such ticks are sure to finish nothing.
    [[nodiscard]] int steady_ticks(const GameState& game, const PlayerSlot& slot) const;
    /// Plays some of those ticks.
    void coast(const PlayerSlot& slot, int ticks);

    /// Takes back what a player has done after this tick, and all that rests on it.
    void undo(GameState& game, const PlayerSlot& slot, int after_tick);

    [[nodiscard]] bool is_met_by(const GameState& game, const PlayerSlot& slot) const {
        return tasks_left_ == 0 &&
               (!needs_exit_ || game.grid().letter(slot.square()) == marker::exit);
    }

    [[nodiscard]] std::span<const Task> tasks() const { return tasks_; }
    /// Whether any step can be done on this plan.
    [[nodiscard]] bool has_steps() const { return has_steps_; }
    [[nodiscard]] bool has_tasks_left() const { return tasks_left_ > 0; }
    [[nodiscard]] bool needs_exit() const { return needs_exit_; }
    /// Goes up whenever a task is done or undone.
    [[nodiscard]] int changes() const { return changes_; }
    /// The squares of the items still to collect.
    [[nodiscard]] std::span<const Square> list() const { return list_; }
    /// Of the task that the player is on, or else of the first that is ready; 0 if there is none.
    [[nodiscard]] int ticks_left(const PlayerSlot& slot) const;
    /// How far the player's last work carried, in metres.
    [[nodiscard]] double noise_of(const PlayerSlot& slot) const { return noises_[slot.index]; }

private:
    struct Work {
        int task = -1;
        int ticks = 0;
    };

    void add_steps(const GameState& game);
    SoundSet work_here(GameState& game, PlayerSlot& slot, bool works);
    [[nodiscard]] int ready_task_at(Square square, bool works) const;
    void finish(GameState& game, PlayerSlot& slot, Task& task);
    /// Works out all that follows from which tasks are done.
    void take_stock();
    void tell_players(GameState& game);

    /// By step and by pickup, each in order.
    std::vector<std::vector<Square>> step_squares_;
    std::vector<Square> pickup_squares_;
    std::vector<Square> shelf_order_;
    std::vector<Square> drawn_;
    std::vector<Square> list_;
    std::vector<Task> tasks_;
    std::array<Work, most_players> work_;
    std::array<double, most_players> noises_{};
    int tasks_left_ = 0;
    int first_ready_ = -1;
    int changes_ = 0;
    bool has_steps_ = false;
    bool has_exit_;
    bool needs_exit_ = true;
    bool any_needs_no_work_ = false;
};

}  // namespace aislelab
