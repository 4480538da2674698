#include "simcore/sim/extras/why_seen.h"

#include <fmt/format.h>

#include "simcore/base/text.h"

namespace aislelab {

std::string why_seen(const Event& event) {
    const SightFactors& factors = event.notes.factors;
    const double metres = event.distance_mm / 1000.0;
    if (factors.zone == Zone::none) {
        return fmt::format("Seen at once from {:.1f} m: it sees all round, and had a clear line.",
                           metres);
    }
    constexpr std::array<std::string_view, zone_names.size()> zones{"",
                                                                    "its all-round view",
                                                                    "its trigger volume",
                                                                    "its cone",
                                                                    "its focal cone",
                                                                    "its peripheral cone",
                                                                    "its proximity circle",
                                                                    "its near zone",
                                                                    "its far zone"};
    constexpr std::array<std::string_view, stance_names.size()> stances{"standing", "crouching",
                                                                        "prone"};
    std::string line = factors.zone == Zone::trigger ? "cover not tested" : "a clear line";
    if (factors.rays_cast > 0) {
        line = fmt::format("{} of {} clear", factors.rays_clear, counted(factors.rays_cast, "ray"));
    }
    const double seconds = factors.fill_ms / 1000.0;
    // A chase may start well after the meter is full.
    std::string filling =
        event.kind == EventKind::sight_gained || event.kind == EventKind::cue
            ? fmt::format("awareness took {:.2f} s to reach {:.0f}%", seconds,
                          factors.awareness / 10.0)
            : fmt::format("awareness was at {:.0f}%, {:.2f} s after it began to fill",
                          factors.awareness / 10.0, seconds);
    if (factors.fill_ms == 0) {
        filling = "it notices at once";
    }
    return fmt::format(
        "Seen in {} from {:.1f} m, {} in {:.0f}% light, with {}; {}, at a fill rate of {:.2f}.",
        name_in(zones, factors.zone), metres, name_in(stances, factors.stance),
        factors.light / 10.0, line, filling, factors.rate / 1000.0);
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

std::string_view words_for(EventSource source) {
    constexpr std::array<std::string_view, event_source_names.size()> words{
        "nothing",
        "what it sees",
        "footsteps",
        "sprinting",
        "the scanner",
        "the cans",
        "panicked breathing",
        "breathing close by",
        "a decoy",
        "a radio call",
        "being hit",
        "a takedown",
        "losing sight",
        "finding nothing",
        "the noise of the work"};
    return name_in(words, source);
}

std::string player_name(const Event& event, const Tuning& tuning) {
    const std::string& word = words_of(tuning).player;
    return tuning.team.size > 1 ? fmt::format("{} {}", word, event.notes.player) : "the " + word;
}

std::string describe_extra_event(const Event& event, const Tuning& tuning,
                                 const std::string& hunter) {
    const std::string who = capitalised(hunter);
    const std::string player = player_name(event, tuning);
    const std::string_view cause = words_for(event.source);
    const double metres = event.distance_mm / 1000.0;
    switch (event.kind) {
        case EventKind::glimpsed:
            return event.source == EventSource::decoy
                       ? fmt::format("{} takes a decoy for {}.", who, player)
                       : fmt::format("{} has {} in view, {:.1f} m away.", who, player, metres);
        case EventKind::cue:
            return fmt::format("A cue: the meter of {} is at {:.0f}%.", hunter,
                               event.notes.factors.awareness / 10.0);
        case EventKind::missed:
            return fmt::format("{} misses {}, in plain view at {:.1f} m.", who, player, metres);
        case EventKind::suspicious: return fmt::format("{} grows suspicious, from {}.", who, cause);
        case EventKind::searching: return fmt::format("{} starts to search, after {}.", who, cause);
        case EventKind::calmed: return fmt::format("{} stands down.", who);
        case EventKind::bark:
            return fmt::format("{} says: {}", who,
                               tuning.roster->barks.at(event.notes.bark - 1).line);
        case EventKind::uncommunicated: return fmt::format("{} gives no sign of that.", who);
        case EventKind::radio_call: return fmt::format("{} calls on the radio.", who);
        case EventKind::radio_heard: return fmt::format("{} hears the call.", who);
        case EventKind::reinforcement: return fmt::format("{} arrives as a reinforcement.", who);
        case EventKind::flare: return fmt::format("{} fires a flare.", who);
        case EventKind::decoy_thrown: return fmt::format("{} throws a decoy.", capitalised(player));
        case EventKind::hit: return fmt::format("{} is hit by a decoy.", who);
        case EventKind::door_opened: return "A door is opened.";
        case EventKind::door_shut: return fmt::format("{} shuts a door.", capitalised(player));
        case EventKind::takedown:
            return fmt::format("{} takes down {}.", capitalised(player), hunter);
        case EventKind::target_changed:
            return fmt::format("{} turns its attention to {}.", who, player);
        default: return "";
    }
}

}  // namespace aislelab
