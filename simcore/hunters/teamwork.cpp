#include "simcore/hunters/teamwork.h"

namespace aislelab {

bool take_down(GameState& game, std::span<Hunter> hunters, const PlayerSlot& slot) {
    const Body& player = slot.player.body();
    const double reach = game.tuning.team.takedown_reach;
    const auto victim = std::ranges::find_if(hunters, [&](const Hunter& hunter) {
        const Vec2 offset = player.position() - hunter.body().position();
        return reach > 0 && hunter.can_catch() && !is_hunting(hunter.state()) &&
               Range(reach).covers(length_squared(offset)) && dot(hunter.facing(), offset) < 0 &&
               game.world.clarity(player.square(), hunter.body().square()) > 0 &&
               game.world.is_in_reach(player.square(), hunter.body().square());
    });
    if (victim == hunters.end()) {
        return false;
    }
    victim->take_down(slot.index);
    for (Hunter& hunter : hunters) {
        const Vec2 offset = hunter.body().position() - victim->body().position();
        if (hunter.can_catch() &&
            Range(hunter.tuning().search.takedown_range).covers(length_squared(offset))) {
            hunter.tell({Lead::Weight::firm, EventSource::takedown, victim->body().square()});
        }
    }
    return true;
}

[[gnu::noinline]] void renew_search_map(const GameState& game, Blackboard& board,
                                        std::span<const Hunter> hunters) {
    SearchMap& map = board.search_map;
    if (map.possible().empty() ||
        game.tick % SearchMap::ticks_between_renewals(game.tuning.sim) != 0) {
        return;
    }
    map.spread(game.tick);
    for (const Hunter& hunter : hunters) {
        if (!is_on_duty(hunter.state())) {
            continue;
        }
        const Viewer viewer = hunter.viewer();
        map.clear_where([&](Square square) {
            const Target figure{.position = game.floor->centre(square),
                                .square = square,
                                .motion = Motion::walking};
            return viewer.square == square ||
                   (hunter.perception().may_see(viewer, figure.position) &&
                    look_at(game.world, hunter.tuning(), viewer, figure).visible());
        });
    }
}

}  // namespace aislelab
