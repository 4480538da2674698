#include "simcore/sim/stretches.h"

namespace aislelab {

bool Stretches::suit(const Simulation& night) {
    return night.is_plain() && night.hunters().size() == 1 && night.kind_ == NightKind::shift &&
           PlayerCourse::suit(night.player());
}

Stretches::Stretches(Simulation& night)
    : night_(&night),
      seat_(&night.seats_.front()),
      hunter_(&night.hunters_.front()),
      player_course_(night.floor(), *seat_, night.shift_),
      hunter_course_(night.hunters_.front(), seat_->presence, night.recorder_),
      catch_range_(night.catch_range_),
      tick_(night.ticks_played()) {
    player_course_.skip(tick_);
    hunter_course_.skip(tick_);
}

bool Stretches::play_until(int last_tick, Driver& driver) {
    while (tick_ < last_tick) {
        const bool goes_on =
            tick_ + 1 >= next_whole_tick_
                ? play_whole_tick(driver)
                : play_stretches(std::min(last_tick, next_whole_tick_ - 1), driver);
        if (!goes_on) {
            return false;
        }
    }
    catch_up();
    return true;
}

[[gnu::flatten]] bool Stretches::play_stretches(int last_tick, Driver& driver) {
    while (tick_ < last_tick) {
        if (tick_ + 1 >= seat_->intent_until) {
            ask_for_intent(driver);
        }
        if (!has_player_course_) {
            plan_player();
        }
        const int end = std::min(seat_->intent_until - 1, last_tick);
        const int due = std::min(player_course_.due(), hunter_course_.due());
        Phase next = coast(std::min(end, due - 1));
        if (next == Phase::none && tick_ < end) {
            ++tick_;
            next = Phase::player;
        }
        if (next != Phase::none && !finish_tick(next)) {
            return false;
        }
    }
    return true;
}

void Stretches::ask_for_intent(Driver& driver) {
    player_course_.catch_up(tick_);
    night_->recorder_.skip_to(tick_ + 1);
    night_->ask_for_intent<false>(*seat_, driver);
    seat_->intent_until = std::max(seat_->intent_until, tick_ + 2);
    has_player_course_ = has_player_course_ && player_course_.serves(seat_->intent);
}

[[gnu::noinline, gnu::flatten]] void Stretches::plan_player() {
    player_course_.catch_up(tick_);
    const SoundSet sounds = player_course_.plan(tick_, is_hunting(hunter_->state()));
    if (sounds != seat_->presence.sounds) {
        seat_->presence.sounds = sounds;
        hunter_course_.notice(tick_ + 1);
    }
    has_player_course_ = true;
}

Stretches::Phase Stretches::coast(int last_tick) {
    if (tick_ >= last_tick) {
        return Phase::none;
    }
    ++count_;
    const bool eyes = hunter_course_.minds_eyes();
    if (player_course_.turn() == Turn::tracking) {
        return eyes ? coast_as<Turn::tracking, true>(last_tick)
                    : coast_as<Turn::tracking, false>(last_tick);
    }
    if (player_course_.turn() == Turn::settling) {
        const Phase next = eyes ? coast_as<Turn::settling, true>(last_tick)
                                : coast_as<Turn::settling, false>(last_tick);
        if (next != Phase::none || tick_ == last_tick) {
            return next;
        }
    }
    if (eyes) {
        return coast_as<Turn::none, true>(last_tick);
    }
    return hunter_course_.stays_aloof(seat_->player.body().position(), player_course_.stride(),
                                      last_tick - tick_)
               ? coast_as<Turn::none, false, false>(last_tick)
               : coast_as<Turn::none, false>(last_tick);
}

/// It also stops when the player has settled. Without `MindsRanges`, the hunter must stay aloof.
template <Stretches::Turn Kind, bool MindsEyes, bool MindsRanges>
Stretches::Phase Stretches::coast_as(int last_tick) {
    PlayerCourse::Glide player = player_course_.glide();
    HunterCourse::Glide hunter = hunter_course_.glide();
    HunterCourse::Gaze gaze = hunter_course_.gaze();
    Phase next = Phase::none;
    int tick = tick_;
    do {
        ++tick;
        if (!player_course_.step<Kind>(player)) {
            next = Phase::player;
            break;
        }
        const Vec2 to_hunter = hunter.position - player.position;
        const double distance_squared = length_squared(to_hunter);
        if (MindsRanges && !hunter_course_.is_calm_at(distance_squared)) {
            next = Phase::senses;
            break;
        }
        if (MindsEyes) {
            hunter_course_.meet_eyes(gaze, player.facing, to_hunter);
        }
        if (!hunter_course_.step<MindsEyes>(hunter, gaze)) {
            next = Phase::hunter_move;
            break;
        }
        if (MindsRanges && hunter_course_.is_close(distance_squared)) {
            hunter.closest =
                std::min(hunter.closest, length_squared(hunter.position - player.position));
            if (catch_range_.covers(hunter.closest)) {
                next = Phase::catch_player;
                break;
            }
        }
    } while (tick < last_tick && (Kind != Turn::settling || player_course_.turn() == Kind));
    tick_ = tick;
    player_course_.take(player);
    hunter_course_.take(hunter);
    if (MindsEyes) {
        hunter_course_.take(gaze);
    }
    return next;
}

bool Stretches::finish_tick(Phase from) {
    if (from == Phase::player && !player_course_.step_once(tick_) && !play_player()) {
        return false;
    }
    const Player& player = seat_->player;
    if (from <= Phase::senses) {
        const Vec2 to_hunter = hunter_->body().position() - player.body().position();
        const bool calm = tick_ < hunter_course_.senses_due() &&
                          hunter_course_.is_calm_at(length_squared(to_hunter));
        if ((calm || !play_senses()) && hunter_course_.minds_eyes()) {
            HunterCourse::Gaze gaze = hunter_course_.gaze();
            hunter_course_.meet_eyes(gaze, player.facing(), to_hunter);
            hunter_course_.take(gaze);
        }
    }
    if (from <= Phase::hunter_move) {
        hunter_course_.move(tick_, player.body().position());
    }
    const double distance_squared =
        length_squared(hunter_->body().position() - player.body().position());
    hunter_course_.note_distance(distance_squared);
    if (!catch_range_.covers(distance_squared)) {
        return true;
    }
    catch_up();
    return night_->suffer_catches(1);
}

[[gnu::noinline, gnu::flatten]] bool Stretches::play_player() {
    has_player_course_ = false;
    night_->recorder_.skip_to(tick_);
    const std::optional<Motion> motion =
        tick_ < player_course_.due() ? player_course_.step_over() : std::nullopt;
    Presence& presence = seat_->presence;
    if (!motion) {
        play_player_in_full();
    } else if (const Square square = seat_->player.body().square(); square != presence.square) {
        presence.square = square;
        presence.sounds |= night_->enter_square(*seat_, *motion);
        hunter_course_.notice(tick_);
    }
    if (!night_->has_finished(*seat_)) {
        return true;
    }
    player_course_.catch_up(tick_);
    // The hunter gets no turn, and so does not renew the panic.
    hunter_course_.catch_up(tick_ - 1);
    seat_->panic_left -= is_hunting(hunter_->state()) ? 1 : 0;
    return night_->retire(*seat_, Outcome::escaped);
}

[[gnu::noinline, gnu::flatten]] void Stretches::play_player_in_full() {
    const Presence& presence = seat_->presence;
    const Square square = presence.square;
    const SoundSet sounds = presence.sounds;
    const int items = presence.items;
    const int panic = seat_->panic_left;
    player_course_.catch_up(tick_ - 1);
    player_course_.skip(tick_);
    night_->move_player<false>(*seat_);
    seat_->panic_left = is_hunting(hunter_->state()) ? panic : seat_->panic_left;
    if (presence.square != square || presence.sounds != sounds || presence.items != items) {
        hunter_course_.notice(tick_);
    }
}

bool Stretches::play_senses() {
    const Percept now =
        hunter_course_.perceive(seat_->player.body().position(), seat_->player.facing());
    if (hunter_course_.carries_on(tick_, now)) {
        return false;
    }
    change_hunter(now);
    return true;
}

[[gnu::noinline, gnu::flatten]] void Stretches::change_hunter(const Percept& now) {
    player_course_.catch_up(tick_);
    night_->recorder_.skip_to(tick_);
    hunter_course_.change(tick_, now);
    const HunterChange& change = hunter_->change();
    if (change.stung) {
        seat_->stinger = hunter_;
        seat_->intent_until = 0;
    }
    if (change.stung || change.chase_ended) {
        // The night renews the panic on every tick of a chase. Here it stays full until the end.
        seat_->panic_left = night_->panic_ticks_ + (change.stung ? 1 : 0);
        has_player_course_ = false;
    }
}

[[gnu::noinline]] void Stretches::catch_up() {
    night_->recorder_.skip_to(tick_);
    player_course_.catch_up(tick_);
    hunter_course_.catch_up(tick_);
}

[[gnu::noinline]] bool Stretches::play_whole_tick(Driver& driver) {
    catch_up();
    const bool goes_on = night_->tick(driver);
    const int change = night_->blackouts_.next_change();
    next_whole_tick_ = change > 0 ? std::min(change, night_->last_tick_) : night_->last_tick_;
    ++tick_;
    player_course_.skip(tick_);
    hunter_course_.skip(tick_);
    has_player_course_ = false;
    return goes_on;
}

}  // namespace aislelab
