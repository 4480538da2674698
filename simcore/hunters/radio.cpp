#include "simcore/hunters/radio.h"

namespace aislelab {

void Radio::start(std::span<const Hunter> hunters) {
    listeners_ = 0;
    for (const Hunter& hunter : hunters) {
        sets_[hunter.index()] = {};
        listeners_ |= hunter.is_camera() ? 0 : only_hunter(hunter.index());
    }
}

[[gnu::noinline]] void Radio::count_towards_call(GameState& game, std::span<Hunter> hunters,
                                                 Hunter& caller) {
    int& ticks = sets_[caller.index()].ticks_in_sight;
    if (!is_alarmed(caller.state()) || (listeners_ & ~only_hunter(caller.index())) == 0) {
        ticks = 0;
    } else if (caller.percept().sees) {
        caller.think_on(game.tick + 1);
        if (++ticks >= game.tuning.sim.ticks_at_least_one(caller.tuning().radio.delay)) {
            ticks = 0;
            call(game, hunters, caller);
        }
    }
}

void Radio::call(GameState& game, std::span<Hunter> hunters, const Hunter& caller) {
    const int player = caller.target();
    const Lead lead{Lead::Weight::firm, EventSource::radio,
                    game.players[player].trail.known().square};
    game.log->note_hunter(caller.index(), player, EventKind::radio_call);
    HunterSet waiting = listeners_ & ~only_hunter(caller.index());
    HunterSet speakers = only_hunter(caller.index());
    for (int hop = 0; hop < caller.tuning().radio.hops && speakers != 0; ++hop) {
        for (HunterSet left = std::exchange(speakers, 0); left != 0; left &= left - 1) {
            const Hunter& speaker = hunters[std::countr_zero(left)];
            const double range = speaker.tuning().radio.range;
            for (Hunter& other : hunters) {
                const Vec2 offset = other.body().position() - speaker.body().position();
                if ((waiting & only_hunter(other.index())) != 0 && is_on_duty(other.state()) &&
                    range > 0 && Range(range).covers(length_squared(offset))) {
                    waiting &= ~only_hunter(other.index());
                    speakers |= only_hunter(other.index());
                    sets_[other.index()].last_call = {speaker.index(), game.tick};
                    other.tell(lead);
                    game.log->note_hunter(other.index(), player, EventKind::radio_heard,
                                          EventSource::radio);
                }
            }
        }
    }
}

}  // namespace aislelab
