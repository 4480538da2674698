#include "simcore/rules/effects.h"

#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

/// Applies those that reach this kind of hunter, which is empty for the general values. `carrier`
/// is the one player whose pickups count, or -1 for all.
void apply_effects(const GameState& game, const Roster& roster, std::span<const Task> tasks,
                   std::string_view archetype, int carrier, Tuning& tuning) {
    const auto apply_all = [&](const std::vector<Effect>& effects) {
        for (const Effect& effect : effects) {
            if (effect.archetype.empty() || effect.archetype == archetype) {
                effect.apply(tuning);
            }
        }
    };
    for (const Task& task : tasks) {
        if (task.is_done() && task.step >= 0) {
            apply_all(roster.steps[task.step].sets);
        }
    }
    for (const PickupRule& rule : roster.pickups) {
        if (std::ranges::any_of(tasks, [&](const Task& task) {
                return task.is_done() && task.pickup >= 0 &&
                       (carrier < 0 || task.done_by == carrier) &&
                       game.grid().parts().pickups[task.pickup].name == rule.name;
            })) {
            apply_all(rule.while_carried);
        }
    }
}

}  // namespace

Effects::Effects(const Tuning& tuning) : base_(tuning), exist_(!effects_of(tuning).empty()) {
    if (tuning.roster) {
        std::ranges::transform(tuning.roster->archetypes, std::back_inserter(archetypes_),
                               &Archetype::tuning);
    }
}

void Effects::apply(GameState& game, std::span<const Task> tasks) {
    const Roster& roster = *base_.roster;
    for (PlayerSlot& slot : game.players) {
        game.tuning = base_;
        apply_effects(game, roster, tasks, {}, slot.index, game.tuning);
        slot.player.retune(game.tuning);
    }
    game.tuning = base_;
    apply_effects(game, roster, tasks, {}, -1, game.tuning);
    for (std::size_t index = 0; index < archetypes_.size(); ++index) {
        const Archetype& archetype = roster.archetypes[index];
        archetypes_[index] = archetype.tuning;
        apply_effects(game, roster, tasks, archetype.name, -1, archetypes_[index]);
    }
    game.world.set_blackout(game.blackout);
}

}  // namespace aislelab
