#include "simcore/replay/event_words.h"

#include <cmath>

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
    const auto percent = std::lround(factors.rate / 10.0);
    const std::string pace =
        factors.fill_ms == 0 || percent == 100
            ? ""
            : fmt::format(" Like that, it notices you at {}% of its usual speed.", percent);
    return fmt::format("Seen in {} from {:.1f} m, {} in {:.0f}% light, with {}; {}.{}",
                       name_in(zones, factors.zone), metres, name_in(stances, factors.stance),
                       factors.light / 10.0, line, filling, pace);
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

std::string subject_words(const Event& event, const PlanParts& parts, const Tuning& tuning) {
    const int index = event.notes.subject - 1;
    const auto named = [&](const auto& places, std::string_view kind) {
        return places[index].name.empty() ? fmt::format("a {}", kind)
                                          : fmt::format("the {} {}", kind, places[index].name);
    };
    switch (index < 0 ? SubjectKind::none
                      : event_subject_kinds[static_cast<std::size_t>(event.kind)]) {
        case SubjectKind::pickup: return parts.pickups[index].name;
        case SubjectKind::step: return steps_of(tuning)[index].name;
        case SubjectKind::door: return named(parts.doors, "door");
        case SubjectKind::hiding_place: return named(parts.hiding_places, "hiding place");
        case SubjectKind::checkpoint: return named(parts.checkpoints, "checkpoint");
        default: return "";
    }
}

std::string player_name(const Event& event, const Tuning& tuning) {
    const std::string& word = words_of(tuning).player;
    return tuning.team.size > 1 ? fmt::format("{} {}", word, event.notes.player) : "the " + word;
}

}  // namespace aislelab
