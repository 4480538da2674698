#include "simcore/formats/game/objective_edit.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/game_steps.h"

namespace aislelab {
namespace {

/// A step with all that the game holds for it, so that it can be changed and put back.
struct StepDraft {
    Step step;
    /// In the order of step_table(): the seconds and then the noise, on each night.
    std::vector<std::vector<double>> numbers = {};
    std::vector<std::string> sets = {};
};

std::vector<StepDraft> drafts_of(const Game& game) {
    std::vector<StepDraft> drafts;
    for (const Step& step : game.steps()) {
        const std::string prefix = step_prefix(step.name);
        StepDraft& draft = drafts.emplace_back(
            StepDraft{step, {}, effect_texts(game, step.sets, prefix + "sets.")});
        for (const Parameter& field : step_table()) {
            std::ranges::transform(game.setting(prefix + std::string(field.key)).nights,
                                   std::back_inserter(draft.numbers.emplace_back()),
                                   &NightValue::value);
        }
    }
    return drafts;
}

void put_drafts(Game& game, std::vector<StepDraft> drafts) {
    game.clear_steps();
    for (StepDraft& draft : drafts) {
        draft.step.sets.clear();
        game.define_step(draft.step);
        for (std::size_t field = 0; field < draft.numbers.size(); ++field) {
            game.assign({step_prefix(draft.step.name).append(step_table()[field].key),
                         Operator::set, draft.numbers[field]},
                        Source::user);
        }
        for (const std::string& effect : draft.sets) {
            game.add_step_effect(effect, Source::user);
        }
    }
    game.check_step_order();
}

/// Leaves out the steps that no night has, also from what the others come after.
std::vector<StepDraft> drafts_in_use(const std::vector<StepDraft>& drafts) {
    std::vector<StepDraft> used = drafts;
    for (const StepDraft& draft : drafts) {
        if (draft.step.nights && draft.step.nights->empty()) {
            std::erase_if(used,
                          [&](const StepDraft& one) { return one.step.name == draft.step.name; });
            for (StepDraft& other : used) {
                std::erase(other.step.after, draft.step.name);
            }
        }
    }
    return used;
}

void put_on_night(Step& step, const Game& game, int night, bool is_on) {
    std::vector<int> nights;
    for (int each = 1; each <= game.night_count(); ++each) {
        if (each == night ? is_on : step.is_on(each)) {
            nights.push_back(each);
        }
    }
    step.nights = std::ssize(nights) < game.night_count() ? std::optional(nights) : std::nullopt;
}

/// A step on no night yet, with a name that can be part of a key and that no other has.
Step new_step_at(const std::vector<StepDraft>& drafts, const TaskPlace& place) {
    std::string stem = place.name;
    std::ranges::replace_if(
        stem, [](char letter) { return letter == '.' || letter == ',' || letter == '='; }, '_');
    Step step{.name = stem, .action = place.action, .at = place.name, .nights = std::vector<int>()};
    const auto name_of_draft = [](const StepDraft& draft) { return draft.step.name; };
    for (int number = 2; std::ranges::count(drafts, step.name, name_of_draft) > 0; ++number) {
        step.name = fmt::format("{}_{}", stem, number);
    }
    return step;
}

std::vector<std::string> effects_while_carried(const Game& game, const std::string& pickup) {
    const auto rule = std::ranges::find(game.pickups(), pickup, &PickupRule::name);
    return rule != game.pickups().end()
               ? effect_texts(game, rule->while_carried, pickup_prefix(pickup) + "while_carried.")
               : std::vector<std::string>();
}

void set_while_carried(Game& game, const std::string& pickup,
                       const std::vector<std::string>& effects) {
    if (effects != effects_while_carried(game, pickup)) {
        game.define_pickup(pickup);
        for (const std::string& effect : effects) {
            game.add_pickup_effect(effect, Source::user);
        }
    }
}

/// What a place of `before` is called in `after`; empty if it has gone.
template <typename Place>
std::string name_after_edit(const std::vector<Place>& before, const std::vector<Place>& after,
                            const std::string& name) {
    const auto old = std::ranges::find(before, name, &Place::name);
    if (old == before.end() || std::ranges::count(after, name, &Place::name) > 0) {
        return name;
    }
    if (before.size() != after.size()) {
        return {};
    }
    Place renamed = *old;
    const Place& now = after[old - before.begin()];
    renamed.name = now.name;
    return renamed == now ? now.name : "";
}

std::string place_after_edit(const Step& step, const PlanParts& before, const PlanParts& after) {
    switch (step.action) {
        case StepAction::take: return name_after_edit(before.pickups, after.pickups, step.at);
        case StepAction::use: return name_after_edit(before.uses, after.uses, step.at);
        case StepAction::reach: break;
    }
    return name_after_edit(before.areas, after.areas, step.at);
}

/// On this night, a copy of the step at the renamed place takes over from it.
void follow_renaming(std::vector<StepDraft>& drafts, std::size_t index, const Game& game,
                     const TaskPlace& place) {
    StepDraft copy = drafts[index];
    const Step old = copy.step;
    if (old.nights->empty() && old.name != old.at) {  // It has a name of its own to keep.
        drafts[index].step.at = place.name;
        put_on_night(drafts[index].step, game, place.night, true);
        return;
    }
    copy.step = new_step_at(drafts, place);
    copy.step.after = old.after;
    put_on_night(copy.step, game, place.night, true);
    for (StepDraft& draft : drafts) {
        if (std::ranges::count(draft.step.after, old.name) > 0) {
            draft.step.after.push_back(copy.step.name);
        }
    }
    drafts.insert(drafts.begin() + static_cast<std::ptrdiff_t>(index) + 1, copy);
}

}  // namespace

const Step* step_at(const Game& game, const TaskPlace& place) {
    const auto found = std::ranges::find_if(game.steps(), [&](const Step& step) {
        return step.action == place.action && step.at == place.name && step.is_on(place.night);
    });
    return found != game.steps().end() ? &*found : nullptr;
}

PlaceTask task_at(const Game& game, const TaskPlace& place) {
    PlaceTask task;
    if (const Step* step = step_at(game, place)) {
        const StepDraft draft = drafts_of(game)[step - game.steps().data()];
        task = {true, draft.numbers[0][place.night - 1], draft.numbers[1][place.night - 1],
                step->after, draft.sets};
    }
    if (place.action == StepAction::take) {
        task.while_carried = effects_while_carried(game, place.name);
    }
    return task;
}

Game with_task(Game game, const TaskPlace& place, const PlaceTask& task) {
    std::vector<StepDraft> drafts = drafts_of(game);
    const Step* step = step_at(game, place);
    if (step == nullptr) {
        const std::vector<double> none(game.night_count());
        drafts.push_back({new_step_at(drafts, place), {none, none}});
    }
    StepDraft& draft = step != nullptr ? drafts[step - game.steps().data()] : drafts.back();
    if (task.is_step) {
        draft.step.after = task.after;
        draft.sets = task.sets;
        for (const auto& [field, number] : {std::pair(0, task.seconds), std::pair(1, task.noise)}) {
            std::vector<double>& nightly = draft.numbers[field];
            if (std::ranges::min(nightly) == std::ranges::max(nightly)) {
                std::ranges::fill(nightly, number);
            }
            nightly[place.night - 1] = number;
        }
    }
    if (task.is_step != (step != nullptr)) {
        put_on_night(draft.step, game, place.night, task.is_step);
    }
    put_drafts(game, drafts_in_use(drafts));
    if (place.action == StepAction::take) {
        set_while_carried(game, place.name, task.while_carried);
    }
    return game;
}

Game with_plan(Game game, int night, const Layout& plan) {
    const std::shared_ptr<const Layout> old = game.layout(night);
    game.set_layout(night, std::make_shared<Layout>(plan));
    std::vector<StepDraft> drafts = drafts_of(game);
    bool any_moved = false;
    for (std::size_t index = drafts.size(); index-- > 0;) {
        Step& step = drafts[index].step;
        const TaskPlace place{night, step.action, place_after_edit(step, old->parts, plan.parts)};
        if (step.is_on(night) && place.name != step.at) {
            any_moved = true;
            put_on_night(step, game, night, false);
            if (!place.name.empty()) {
                follow_renaming(drafts, index, game, place);
            }
        }
    }
    if (any_moved) {
        put_drafts(game, drafts_in_use(drafts));
    }
    for (const Spot& pickup : old->parts.pickups) {
        const std::string name =
            name_after_edit(old->parts.pickups, plan.parts.pickups, pickup.name);
        if (!name.empty() && name != pickup.name && effects_while_carried(game, name).empty()) {
            set_while_carried(game, name, effects_while_carried(game, pickup.name));
        }
    }
    return game;
}

Game with_objective_of(Game game, const Game& model) {
    put_drafts(game, drafts_of(model));
    for (const auto& rules : {game.pickups(), model.pickups()}) {
        for (const PickupRule& rule : rules) {
            set_while_carried(game, rule.name, effects_while_carried(model, rule.name));
        }
    }
    return game;
}

std::string objective_sentence(const Game& game, int night) {
    const Tuning tuning = game.resolve(night, {});
    std::vector<std::string> tasks;
    if (tuning.shift.items > 0) {
        tasks.push_back("collect " + counted(tuning.shift.items, game.words.item));
    }
    if (tuning.objective.scan) {
        tasks.push_back("use a " + game.words.scanner);
    }
    for (const Step& step : game.steps()) {
        std::vector<std::string> before;
        for (const Step& other : game.steps()) {
            if (other.is_on(night) && std::ranges::count(step.after, other.name) > 0) {
                before.push_back(other.at);
            }
        }
        if (step.is_on(night)) {
            tasks.push_back(
                fmt::format("{} {}{}{}", step_action_names[static_cast<std::size_t>(step.action)],
                            step.at, before.empty() ? "" : " after ", join(before, " and ")));
        }
    }
    if (tuning.objective.leave &&
        game.layout(night)->letters.find(marker::exit) != std::string::npos) {
        tasks.emplace_back(tasks.empty() ? "reach the exit" : "and then reach the exit");
    }
    return tasks.empty() ? "" : capitalised(join(tasks, ", ")) + '.';
}

}  // namespace aislelab
