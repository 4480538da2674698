#include <map>

#include <fmt/format.h>

#include "simcore/answers/audit.h"
#include "simcore/base/text.h"
#include "simcore/sweep/world_cache.h"
#include "simcore/world/floor.h"

namespace aislelab {
namespace {

/// With this many chases and no catch, the catch rate there is under 10%, at 95% confidence.
constexpr int convincing_chases = 30;

struct PlaceRecord {
    int chases = 0;
    int lost = 0;
};

/// Where each chase of a probe began, and how it ended.
class ProbeLog {
public:
    ProbeLog(const Floor& floor, bool by_loop) : floor_(&floor), by_loop_(by_loop) {}

    void add(const RunRecord& run) {
        for (const Event& event : run.events) {
            if (event.kind != EventKind::sting) {
                continue;
            }
            const Square square = floor_->open_square_at(
                Mover::player, {event.player_x_mm / 1000.0, event.player_y_mm / 1000.0});
            const Loop* loop =
                by_loop_ && square != no_square ? nearest_loop(*floor_, square) : nullptr;
            if (by_loop_ ? loop != nullptr : square != no_square) {
                PlaceRecord& place = places_[by_loop_ ? std::vector(loop->begin(), loop->end())
                                                      : std::vector{square}];
                // Reaching the exit says nothing of the place where the chase began.
                const Chase& chase = run.chases[event.chase - 1];
                place.chases +=
                    chase.outcome != Outcome::resumed && chase.end_reason != EndReason::left_store
                        ? 1
                        : 0;
                place.lost += chase.outcome == Outcome::caught ? 1 : 0;
            }
        }
    }

    /// A finding for each safe loop, and one for all the safe squares.
    void report(const std::string& persona, std::vector<AuditFinding>& findings) const {
        PlaceRecord all;
        std::vector<std::pair<std::vector<Coord>, int>> safe;
        for (const auto& [squares, place] : places_) {
            all = {all.chases + place.chases, all.lost + place.lost};
            if (place.lost == 0 && place.chases >= convincing_chases) {
                auto& [marks, chases] =
                    by_loop_ || safe.empty() ? safe.emplace_back() : safe.back();
                std::ranges::transform(squares, std::back_inserter(marks),
                                       [&](Square square) { return floor_->grid().coord(square); });
                chases += place.chases;
            }
        }
        for (const auto& [marks, chases] : safe) {
            findings.push_back({by_loop_ ? "safe_loop" : "safe_square", Severity::warning,
                                fmt::format("The {} bots lost none of {} chases that began {}. On "
                                            "the whole plan they lost {} of {}.",
                                            persona, chases,
                                            by_loop_ ? "by this loop"
                                                     : "on " + counted(std::ssize(marks), "square"),
                                            all.lost, all.chases),
                                marks});
        }
    }

private:
    const Floor* floor_;
    bool by_loop_;
    std::map<std::vector<Square>, PlaceRecord> places_;
};

}  // namespace

std::vector<AuditFinding> audit_with_probes(const Game& game, int night, int bots,
                                            std::int64_t seed, const RunControl& control) {
    const Floor floor(WorldCache().world_for(game, night),
                      game.resolve(night, {}).world.square_size);
    std::vector<AuditFinding> findings = audit_patrols(game, night, seed);
    for (const Persona& persona : game.personas()) {
        const BotTuning traits = game.resolve(night, persona.name).bot;
        if (bots > 0 && (traits.loops || traits.camp_time > 0)) {
            ProbeLog log(floor, traits.loops);
            play_blocks(one_cell_sweep(game, night, persona.name, bots, seed), {}, control,
                        [&](const PlayedBlock& played) {
                            std::ranges::for_each(
                                played.runs, [&](const PlayedRun& run) { log.add(run.record); });
                        });
            log.report(persona.name, findings);
        }
    }
    return findings;
}

}  // namespace aislelab
