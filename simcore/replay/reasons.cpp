#include "simcore/replay/reasons.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/replay/event_words.h"
#include "simcore/senses/earshot.h"
#include "simcore/sim/catch_cause.h"

namespace aislelab {
namespace {

std::string why_seen_plainly(const Event& event, const HunterTuning& hunter) {
    const double metres = event.distance_mm / 1000.0;
    return fmt::format(
        "Nothing that blocks sight stood on the line between you, and at {:.1f} m you were within "
        "its "
        "{} m of sight. {}",
        metres, short_text(hunter.sight_range),
        event.kind == EventKind::sting
            ? fmt::format("That is inside the chase range of {} m, so the chase began.",
                          short_text(hunter.chase_range))
            : fmt::format("A chase starts within {} m.", short_text(hunter.chase_range)));
}

std::string why_heard(const Event& event, const Tuning& own) {
    const Sound sound = sound_of(event.source);
    const std::string way = own.hearing.model == HearingModel::radius
                                ? "through any wall"
                                : fmt::format("in the open, by its {} hearing",
                                              name_in(hearing_model_names, own.hearing.model));
    return fmt::format(
        "It heard {}, a sound that carries {} m {}{}. {}", words_for(event.source),
        short_text(radius_of_sound(own, sound, Stance::stand)), way,
        sound == Sound::decoy ? ""
                              : fmt::format(", from {:.1f} m away", event.distance_mm / 1000.0),
        event.kind == EventKind::sting ? fmt::format("Any noise within {} m starts a chase.",
                                                     short_text(own.noise.chase_range))
                                       : "That drew its attention.");
}

/// Which of the ways to be caught before a chase gets going it was. The last event is the catch.
std::string_view how_walked_into_it(std::span<const Event> events) {
    const Event& caught = events.back();
    const auto sting = std::ranges::find_if(events, [&](const Event& event) {
        return event.kind == EventKind::sting && event.hunter == caught.hunter &&
               event.chase == caught.chase;
    });
    if (caught.chase == 0 || sting == events.end()) {
        return "You walked into it";
    }
    if (sting->hunter_x_mm == caught.hunter_x_mm && sting->hunter_y_mm == caught.hunter_y_mm) {
        return "You ran into it where it stood";
    }
    constexpr int stride_mm = 1000;
    const bool stayed = std::abs(sting->player_x_mm - caught.player_x_mm) <= stride_mm &&
                        std::abs(sting->player_y_mm - caught.player_y_mm) <= stride_mm;
    return stayed ? "You were still where the chase began"
                  : "You met almost as soon as the chase began";
}

std::string_view cause_in_words(std::span<const Event> events, const Tuning& tuning) {
    switch (cause_of_catch(events, tuning)) {
        case CatchCause::walked_into_it: return how_walked_into_it(events);
        case CatchCause::lunge: return "You watched it for too long, and it lunged";
        case CatchCause::blackout: return "The lights were out, so your gaze could not slow it";
        case CatchCause::scanner_or_cans: return "The scanner or the cans drew it to you";
        case CatchCause::cornered:
            return "You were cornered, with no way out that led away from it";
        case CatchCause::out_of_stamina: return "You ran out of stamina";
        default: return "It closed the gap";
    }
}

/// What the player's own last moments had to do with it.
std::string last_moments(const Event& caught, const Simulation& night, const Chase& chase) {
    const auto times = std::ranges::count_if(night.record().events, [&](const Event& event) {
        return event.kind == EventKind::stamina_out && event.notes.player == caught.notes.player &&
               event.tick >= chase.start_tick && event.tick <= caught.tick;
    });
    std::string text = times > 0 ? fmt::format(" Your stamina ran out {} in it.",
                                               times == 1 ? "once" : counted(times, "time"))
                                 : "";
    // A player who is out stays as they were when last caught.
    const auto& events = night.record().events;
    const bool is_last = std::ranges::none_of(events, [&](const Event& event) {
        return event.kind == EventKind::caught && event.notes.player == caught.notes.player &&
               event.tick > caught.tick;
    });
    const PlayerSlot& slot = night.players()[caught.notes.player - 1];
    const Vec2 to_hunter =
        Vec2{caught.hunter_x_mm / 1000.0, caught.hunter_y_mm / 1000.0} - slot.presence().position;
    const bool moving = (slot.presence().sounds & (only(Sound::walk) | only(Sound::sprint))) != 0;
    if (is_last && slot.fate == Outcome::caught && moving &&
        within_angle(slot.player.body().heading(), to_hunter, 0.5)) {
        text += " You were moving towards it.";
    }
    return text;
}

std::string why_caught(const Event& event, const Simulation& night,
                       std::span<const Story::Conduct> conduct) {
    const RunRecord& record = night.record();
    const Tuning& tuning = night.tuning();
    const std::span<const Event> so_far(record.events.data(), &event + 1);
    const std::string cause(cause_in_words(so_far, tuning));
    if (event.chase == 0) {
        return fmt::format(
            "{}: no chase was on, and you came within its reach of {} m.", cause,
            short_text(night.hunters()[event.hunter - 1].tuning().hunter.catch_radius));
    }
    const Chase& chase = record.chases[event.chase - 1];
    double fastest = 0;
    for (const Story::Conduct& tick :
         conduct.subspan(chase.start_tick - 1, chase.end_tick - chase.start_tick + 1)) {
        fastest = std::max(fastest, tick.hunter_speed);
    }
    return fmt::format(
        "{}. The chase began {:.1f} s earlier, {:.1f} m apart. It ran at up to {:.1f} m/s, and at "
        "{:.1f} in the end. You walk at {} and sprint at {}, and had {:.1f} s of sprint left.{}",
        cause, (chase.end_tick - chase.start_tick) * tuning.sim.tick_seconds(),
        chase.start_distance_mm / 1000.0, fastest, conduct[chase.end_tick - 1].hunter_speed,
        short_text(tuning.player.walk_speed), short_text(tuning.player.sprint_speed),
        chase.stamina_end_ms / 1000.0, last_moments(event, night, chase));
}

}  // namespace

std::string reason_for(const Event& event, const Simulation& night,
                       std::span<const Story::Conduct> conduct) {
    if (event.kind == EventKind::caught) {
        return why_caught(event, night, conduct);
    }
    if (event.kind != EventKind::sight_gained && event.kind != EventKind::heard &&
        event.kind != EventKind::sting) {
        return event.notes.factors.zone != Zone::none && event.kind != EventKind::bark
                   ? why_seen(event)
                   : "";
    }
    const Tuning& own = night.hunters()[event.hunter - 1].tuning();
    if (event.source != EventSource::sight) {
        return why_heard(event, own);
    }
    return event.notes.factors.zone != Zone::none ? why_seen(event)
                                                  : why_seen_plainly(event, own.hunter);
}

}  // namespace aislelab
