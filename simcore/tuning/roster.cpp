#include "simcore/tuning/roster.h"

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/tuning/game.h"

namespace aislelab {

const GameWords& words_of(const Tuning& tuning) {
    static const GameWords usual;
    return tuning.roster ? tuning.roster->words : usual;
}

int archetype_number(const Tuning& tuning, const Post* post) {
    if (post == nullptr || (post->archetype.empty() && !post->camera)) {
        return 0;
    }
    const std::string_view wanted = post->archetype.empty() ? camera_archetype : post->archetype;
    std::vector<std::string> known;
    for (std::size_t i = 0; tuning.roster && i < tuning.roster->archetypes.size(); ++i) {
        if (known.emplace_back(tuning.roster->archetypes[i].name) == wanted) {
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

bool uses_extras(const Tuning& tuning) {
    static const Tuning plain = Game().resolve(1, {});
    VisionTuning vision = tuning.vision;
    vision.seal_diagonals = plain.vision.seal_diagonals;
    const bool same_senses = vision == plain.vision && tuning.fill == plain.fill &&
                             tuning.awareness == plain.awareness &&
                             tuning.hearing == plain.hearing && tuning.sensing == plain.sensing &&
                             tuning.light == plain.light && tuning.stance == plain.stance;
    const bool same_pursuit = tuning.guard == plain.guard && tuning.search == plain.search &&
                              tuning.radio == plain.radio && tuning.squad == plain.squad &&
                              tuning.decoy == plain.decoy && tuning.team == plain.team &&
                              tuning.objective == plain.objective;
    // A hunter that sees all round, and this far, can miss nothing.
    const bool may_miss = tuning.hunter.sight_range < tuning.measure.miss_range;
    const bool has_roster =
        tuning.roster && (!tuning.roster->archetypes.empty() || !tuning.roster->barks.empty());
    return has_roster || !same_senses || !same_pursuit || may_miss;
}

}  // namespace aislelab
