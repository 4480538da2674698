#include "simcore/tuning/roster.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"

namespace aislelab {

const GameWords& words_of(const Tuning& tuning) {
    static const GameWords usual;
    return tuning.roster ? tuning.roster->words : usual;
}

std::span<const Step> steps_of(const Tuning& tuning) {
    return tuning.roster ? std::span(tuning.roster->steps) : std::span<const Step>();
}

std::vector<Effect> effects_of(const Tuning& tuning) {
    std::vector<Effect> effects;
    for (const Step& step : steps_of(tuning)) {
        effects.insert(effects.end(), step.sets.begin(),
                       step.is_in_play ? step.sets.end() : step.sets.begin());
    }
    for (std::size_t i = 0; tuning.roster && i < tuning.roster->pickups.size(); ++i) {
        std::ranges::copy(tuning.roster->pickups[i].while_carried, std::back_inserter(effects));
    }
    return effects;
}

int archetype_number(const Tuning& tuning, const Post* post) {
    if (post != nullptr && !(post->values.empty() && post->name.empty()) && tuning.roster) {
        const std::vector<Archetype>& all = tuning.roster->archetypes;
        if (const auto own = std::ranges::find(all, std::optional(post->at), &Archetype::post);
            own != all.end()) {
            return static_cast<int>(own - all.begin()) + 1;
        }
    }
    if (post == nullptr || (post->archetype.empty() && !post->camera)) {
        return 0;
    }
    const std::string_view wanted = post->archetype.empty() ? camera_archetype : post->archetype;
    std::vector<std::string> known;
    for (std::size_t i = 0; tuning.roster && i < tuning.roster->archetypes.size(); ++i) {
        const Archetype& archetype = tuning.roster->archetypes[i];
        if (!archetype.post && known.emplace_back(archetype.name) == wanted) {
            return static_cast<int>(i) + 1;
        }
    }
    if (post->archetype.empty()) {
        return 0;
    }
    throw InputError(fmt::format(
        "the hunter at square {},{} is of type '{}', and the game has no [hunters.{}]{}",
        post->at.column, post->at.row, wanted, wanted, suggestion(wanted, known)));
}

const Tuning& archetype_tuning(const Tuning& tuning, int number) {
    // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): either lives as long as `tuning`.
    return number == 0 ? tuning : tuning.roster->archetypes[number - 1].tuning;
}

int bark_for(const Roster& roster, std::string_view state, std::string_view cause,
             std::string_view archetype) {
    int best = -1;
    int best_fit = -1;
    for (int i = 0; i < std::ssize(roster.barks); ++i) {
        const Bark& bark = roster.barks[i];
        const bool matches = bark.state == state && (bark.cause.empty() || bark.cause == cause) &&
                             (bark.archetype.empty() || bark.archetype == archetype);
        const int fit = (bark.cause.empty() ? 0 : 2) + (bark.archetype.empty() ? 0 : 1);
        if (matches && fit > best_fit) {
            best = i;
            best_fit = fit;
        }
    }
    return best;
}

std::vector<std::string> hunter_names(const Grid& grid, const Tuning& tuning) {
    std::vector<std::string> names;
    for (int hunter = 0; hunter < std::ssize(grid.markers().hunters); ++hunter) {
        const Post post = grid.post(hunter) != nullptr ? *grid.post(hunter) : Post();
        const std::string kind =
            post.camera ? std::string(camera_archetype) : words_of(tuning).hunter;
        names.push_back(
            !post.name.empty()
                ? post.name
                : fmt::format("{} {}", post.archetype.empty() ? kind : post.archetype, hunter + 1));
    }
    return names;
}

}  // namespace aislelab
