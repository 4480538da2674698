#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace aislelab {

/// The list that an event's subject is an index into.
enum class SubjectKind : std::uint8_t { none, pickup, step, door, hiding_place, checkpoint };

// The table of events: a name, what its subject is, and the sentence that tells it in a replay. The
// slots are {who} (the hunter), {whom} (the player), {subject}, {cause}, {distance} and {square}.
// With no sentence, replay/story.cpp tells the event itself or leaves it out. Results files hold
// each row's number: add at the end, and never reorder.
// clang-format off
#define AISLELAB_EVENTS(ROW) \
    ROW(sight_gained, none, "") \
    ROW(sight_lost, none, "") \
    ROW(heard, none, "") \
    ROW(sting, none, "") \
    ROW(chase_ended, none, "") \
    ROW(lunge, none, "") \
    ROW(caught, none, "") \
    ROW(escaped, none, "") \
    ROW(timeout, none, "") \
    ROW(item_picked, none, "") \
    ROW(scanned, none, "{whom} finishes scanning.") \
    ROW(cans_toppled, none, "{whom} topples the cans at {square}.") \
    ROW(blackout_started, none, "The lights go out.") \
    ROW(blackout_ended, none, "The lights come back.") \
    ROW(stamina_out, none, "{whom} runs out of stamina.") \
    ROW(stamina_back, none, "") \
    ROW(cornered, none, "{whom} is cornered at {square}.") \
    ROW(glimpsed, none, "{who} has {whom} in view, {distance} away.") \
    ROW(cue, none, "") \
    ROW(missed, none, "{who} misses {whom}, in plain view at {distance}.") \
    ROW(suspicious, none, "{who} grows suspicious, from {cause}.") \
    ROW(searching, none, "{who} starts to search, after {cause}.") \
    ROW(alarm, none, "") \
    ROW(calmed, none, "{who} stands down.") \
    ROW(bark, none, "") \
    ROW(uncommunicated, none, "{who} does so in silence, and {whom} gets no warning.") \
    ROW(radio_call, none, "{who} calls on the radio.") \
    ROW(radio_heard, none, "{who} hears the call.") \
    ROW(reinforcement, none, "{who} arrives as a reinforcement.") \
    ROW(flare, none, "{who} fires a flare.") \
    ROW(decoy_thrown, none, "{whom} throws a decoy.") \
    ROW(hit, none, "{who} is hit by a decoy.") \
    ROW(door_opened, none, "A door is opened.") \
    ROW(door_shut, none, "{whom} shuts a door.") \
    ROW(takedown, none, "{whom} takes down {who}.") \
    ROW(target_changed, none, "{who} turns its attention to {whom}.") \
    ROW(picked_up, pickup, "{whom} picks up {subject} at {square}.") \
    ROW(step_done, step, "{whom} completes the step {subject}.") \
    ROW(door_unlocked, door, "{whom} unlocks {subject}.") \
    ROW(hid, hiding_place, "{whom} hides in {subject}.") \
    ROW(left_hiding, hiding_place, "{whom} comes out of {subject}.") \
    ROW(found_hiding, hiding_place, "{who} finds {whom} in {subject}.") \
    ROW(checkpoint_reached, checkpoint, "{whom} reaches {subject}.") \
    ROW(respawned, checkpoint, "{whom} starts again at {square}.")
// clang-format on

#define AISLELAB_EVENT_ID(name, subject, sentence) name,
#define AISLELAB_EVENT_NAME(name, subject, sentence) std::string_view(#name),
#define AISLELAB_EVENT_SUBJECT(name, subject, sentence) SubjectKind::subject,
#define AISLELAB_EVENT_SENTENCE(name, subject, sentence) std::string_view(sentence),
enum class EventKind : std::uint8_t { AISLELAB_EVENTS(AISLELAB_EVENT_ID) };
inline constexpr std::array event_kind_names{AISLELAB_EVENTS(AISLELAB_EVENT_NAME)};
inline constexpr std::array event_subject_kinds{AISLELAB_EVENTS(AISLELAB_EVENT_SUBJECT)};
inline constexpr std::array event_sentences{AISLELAB_EVENTS(AISLELAB_EVENT_SENTENCE)};
#undef AISLELAB_EVENT_ID
#undef AISLELAB_EVENT_NAME
#undef AISLELAB_EVENT_SUBJECT
#undef AISLELAB_EVENT_SENTENCE

}  // namespace aislelab
