#include <fmt/format.h>

#include "simcore/answers/audit.h"
#include "simcore/base/text.h"
#include "simcore/world/route_search.h"

namespace aislelab {
namespace {

void audit_route(const Grid& grid, const Post& post, const std::string& who,
                 std::vector<AuditFinding>& findings) {
    RouteSearch search(grid);
    search.restart(Mover::hunter, grid.square(post.at));
    for (const Coord stop : post.route) {
        if (!search.route_from(grid.square(stop)).exists()) {
            findings.push_back(
                {"unreachable_stop",
                 Severity::error,
                 fmt::format("The {} from {},{} cannot get to this stop of its route.", who,
                             post.at.column, post.at.row),
                 {stop}});
        }
    }
}

void audit_post(const Game& game, const Tuning& tuning, const Grid& grid, const Post& post,
                std::vector<AuditFinding>& findings) {
    const std::string who = post.camera ? "camera" : game.words.hunter;
    if (!post.archetype.empty() && std::ranges::count(game.archetypes(), post.archetype) == 0) {
        findings.push_back(
            {"unknown_archetype",
             Severity::error,
             fmt::format("This {0} is of type '{1}', and the game has no [hunters.{1}].", who,
                         post.archetype),
             {post.at}});
    } else if (!post.route.empty() &&
               archetype_tuning(tuning, archetype_number(tuning, &post)).guard.pursuit ==
                   Pursuit::leash) {
        findings.push_back(
            {"unused_route",
             Severity::warning,
             fmt::format("This {} does not walk its route while hunter.pursuit is leash.", who),
             {post.at}});
    }
    if (!grid.crosses(Mover::hunter, grid.square(post.at))) {
        findings.push_back(
            {"blocked_post",
             Severity::error,
             fmt::format("This {} is on a square that {}s do not cross.", who, game.words.hunter),
             {post.at}});
    } else if (!post.route.empty()) {
        audit_route(grid, post, who, findings);
    }
}

}  // namespace

std::vector<AuditFinding> audit_places(const Game& game, int night, const Grid& grid) {
    const Tuning tuning = game.resolve(night, {});
    std::vector<AuditFinding> findings;
    for (const Post& post : grid.parts().posts) {
        audit_post(game, tuning, grid, post, findings);
    }
    for (const Door& door : grid.parts().doors) {
        const Square square = grid.square(door.at);
        const bool open =
            grid.crosses(Mover::player, square) || grid.crosses(Mover::hunter, square);
        if (!open || grid.letter(square) == marker::start ||
            std::ranges::count(grid.markers().hunters, square) > 0) {
            findings.push_back(
                {"blocked_door",
                 Severity::error,
                 "A door must be on a square that bodies cross, where nobody starts.",
                 {door.at}});
        }
    }
    return findings;
}

}  // namespace aislelab
