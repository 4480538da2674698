#include "simcore/hunters/hiding.h"

namespace aislelab {

[[gnu::noinline]] void Hiding::follow(GameState& game, std::span<Hunter> hunters, PlayerSlot& slot,
                                      Motion motion) {
    const std::vector<Spot>& places = game.grid().parts().hiding_places;
    const auto here = std::ranges::find(places, game.grid().coord(slot.square()), &Spot::at);
    const int place = here != places.end() ? static_cast<int>(here - places.begin()) : -1;
    const bool wants_to =
        slot.intent.hide && motion == Motion::standing && game.tuning.hiding.enabled;
    Stay& stay = stays_[slot.index];
    if (hides(slot) && (!wants_to || place != stay.place)) {
        hidden_ &= ~only_player(slot.index);
        game.log->note(slot.index, EventKind::left_hiding, std::exchange(stay, {}).place);
    }
    stay = place != stay.place ? Stay() : stay;
    if (!wants_to || place < 0 || stay.place >= 0) {
        return;
    }
    stay.place = place;
    hidden_ |= only_player(slot.index);
    game.log->note(slot.index, EventKind::hid, place);
    const auto witness = std::ranges::find_if(hunters, [&](const Hunter& hunter) {
        return is_on_duty(hunter.state()) && hunter.perception().contact(slot.index).notices();
    });
    if (witness != hunters.end()) {
        expose(game, *witness, slot);
    }
}

[[gnu::noinline]] void Hiding::search_for(GameState& game, std::span<Hunter> hunters,
                                          PlayerSlot& slot) {
    const HidingTuning& tuning = game.tuning.hiding;
    Stay& stay = stays_[slot.index];
    for (Hunter& hunter : hunters) {
        const bool searches =
            hunter.state() == HunterState::searching || is_hunting(hunter.state());
        if (!searches || slot.fate || (stay.tried & only_hunter(hunter.index())) != 0) {
            continue;
        }
        game.wake_at(game.tick + 1);
        const Vec2 offset = hunter.body().position() - slot.player.body().position();
        if (Range(tuning.search_radius).covers(length_squared(offset)) &&
            game.world.is_in_reach(hunter.body().square(), slot.square())) {
            stay.tried |= only_hunter(hunter.index());
            if (random_.chance(tuning.search_chance)) {
                expose(game, hunter, slot);
                return;
            }
        }
    }
}

void Hiding::expose(GameState& game, Hunter& finder, PlayerSlot& slot) {
    hidden_ &= ~only_player(slot.index);
    slot.intent_until = 0;
    game.wake(slot);
    game.log->note_hunter(finder.index(), slot.index, EventKind::found_hiding, EventSource::none,
                          stays_[slot.index].place);
    finder.tell({Lead::Weight::confirmed, EventSource::sight, slot.square()});
}

}  // namespace aislelab
