// The audit's findings that rest on where the guards walk.
#include <fmt/format.h>

#include "simcore/answers/audit.h"
#include "simcore/answers/patrol_record.h"
#include "simcore/answers/prove.h"
#include "simcore/senses/awareness.h"
#include "simcore/senses/eyesight.h"
#include "simcore/sweep/world_cache.h"

namespace aislelab {
namespace {

/// Patrols are followed for no longer than this, in seconds.
constexpr double longest_watch = 300;

/// A place where a run begins, and what each hunter makes of a player who stands there.
struct SpawnPlace {
    std::string what;
    Square square = no_square;
    std::vector<double> awareness;
};

/// The hunter that has come to notice the player there, if one has.
const Hunter* look_at_spawn(const Simulation& night, SpawnPlace& place) {
    const Target player{.position = night.floor().centre(place.square),
                        .square = place.square,
                        .disguised = night.tuning().stance.disguised};
    place.awareness.resize(night.hunters().size());
    for (const Hunter& hunter : night.hunters()) {
        if (is_on_duty(hunter.state()) && has_fixed_patrol(hunter)) {
            double& level = place.awareness[hunter.index()];
            level = awareness_after(
                hunter.tuning().awareness, level,
                look_at(night.game().world, hunter.tuning(), hunter.viewer(), player).rate,
                patrol_sample_seconds, Alertness::unaware);
            if (level >= half_aware) {
                return &hunter;
            }
        }
    }
    return nullptr;
}

void audit_spawns(const Game& game, Simulation& night, const RunKey& key,
                  std::vector<AuditFinding>& findings) {
    const Grid& grid = night.floor().grid();
    std::vector<SpawnPlace> places{{"the start", grid.markers().starts.front(), {}}};
    for (const Checkpoint& checkpoint : grid.parts().checkpoints) {
        places.push_back({"this checkpoint", grid.square(checkpoint.at), {}});
    }
    watch_patrols(
        night, key, std::min(longest_watch, night.tuning().shift.time_limit), [&](double time) {
            std::erase_if(places, [&](SpawnPlace& place) {
                const Hunter* hunter = look_at_spawn(night, place);
                if (hunter != nullptr) {
                    const Post& post = *hunter->post();
                    findings.push_back({"unsafe_start",
                                        Severity::warning,
                                        fmt::format("Standing still at {}, the {} is seen after "
                                                    "{:.1f} s, by the {} {}from {},{}.",
                                                    place.what, game.words.player, time,
                                                    post.camera ? "camera" : game.words.hunter,
                                                    post.name.empty() ? "" : "'" + post.name + "' ",
                                                    post.at.column, post.at.row),
                                        {grid.coord(place.square), post.at}});
                }
                return hunter != nullptr;
            });
            return !places.empty();
        });
}

}  // namespace

std::vector<AuditFinding> audit_patrols(const Game& game, int night, std::int64_t seed) {
    const Tuning tuning = game.resolve(night, {});
    const Floor floor(WorldCache().world_for(game, night), tuning.world.square_size);
    Simulation stage(floor, tuning);
    std::vector<AuditFinding> findings;
    if (std::ranges::none_of(stage.hunters(), has_fixed_patrol)) {
        return findings;
    }
    audit_spawns(game, stage, {.seed = seed, .night = night, .persona = {}}, findings);
    if (const Proof proof = prove_unseen(game, night, seed, 0);
        proof.verdict == ProofVerdict::none) {
        findings.push_back({"no_unseen_way", Severity::warning, proof.note});
    }
    return findings;
}

}  // namespace aislelab
