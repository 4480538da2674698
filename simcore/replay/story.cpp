#include "simcore/replay/story.h"

#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/replay/event_words.h"
#include "simcore/replay/reasons.h"

namespace aislelab {
namespace {

std::string with_article(const std::string& noun) {
    return (std::string_view("aeiou").find(noun.front()) != std::string_view::npos ? "an " : "a ") +
           noun;
}

class Narrator {
public:
    Narrator(const Simulation& night, std::span<const Story::Conduct> conduct)
        : tuning_(&night.tuning()),
          record_(&night.record()),
          conduct_(conduct),
          words_(&words_of(night.tuning())),
          parts_(&night.floor().grid().parts()),
          hunters_(night.hunters()),
          names_(hunter_names(night.floor().grid(), night.tuning())) {
        if (names_.size() == 1 && night.floor().grid().post(0) == nullptr) {
            names_[0] = "the " + words_->hunter;
        }
    }

    /// Empty for an event that adds nothing to the story.
    [[nodiscard]] std::string sentence(const Event& event) const {
        const std::string hunter = capitalised(names_[event.hunter - 1]);
        const std::string player = capitalised(player_name(event, *tuning_));
        const std::string distance = fmt::format("{:.1f} m", event.distance_mm / 1000.0);
        const std::string square =
            fmt::format("square {},{}",
                        static_cast<int>(event.player_x_mm / 1000.0 / tuning_->world.square_size),
                        static_cast<int>(event.player_y_mm / 1000.0 / tuning_->world.square_size));
        switch (event.kind) {
            case EventKind::sight_gained:
                return event.chase == 0 ? fmt::format("{} sees {}, {} away.", hunter,
                                                      player_name(event, *tuning_), distance)
                                        : "";
            case EventKind::heard:
                if (event.source == EventSource::decoy) {
                    return hunter + " hears a decoy.";
                }
                return event.chase == 0 ? fmt::format("{} hears {}, {} away.", hunter,
                                                      words_for(event.source), distance)
                                        : "";
            case EventKind::sting:
                return fmt::format("Chase {} starts at {}: {}.", event.chase, square,
                                   reason_for_sting(event, distance));
            case EventKind::chase_ended: return end_of_chase(event.chase);
            case EventKind::lunge:
                return fmt::format("{} lunges from {}, after being watched for over {} s.", hunter,
                                   distance, short_text(tuning_->gaze.lunge_after));
            case EventKind::caught:
                return fmt::format("{} is caught at {}.{}{}", player, square,
                                   reason_for_catch(event),
                                   event.chase > 0 ? conduct_in(event.chase) : "");
            case EventKind::escaped:
                return tuning_->objective.leave
                           ? fmt::format("{} leaves the {}.", player, words_->place)
                           : player + " is done.";
            case EventKind::timeout:
                return fmt::format("The {} reaches its time limit.", words_->level);
            case EventKind::item_picked:
                return fmt::format("{} takes {} at {}.", player, with_article(words_->item),
                                   square);
            case EventKind::glimpsed:
                if (event.source == EventSource::decoy) {
                    return fmt::format("{} takes a decoy for {}.", hunter,
                                       player_name(event, *tuning_));
                }
                break;
            case EventKind::cue:
                return fmt::format("{} is {:.0f}% of the way to spotting {}, who gets a warning.",
                                   hunter, event.notes.factors.awareness / 10.0,
                                   player_name(event, *tuning_));
            case EventKind::bark:
                return fmt::format("{} says: {}", hunter,
                                   tuning_->roster->barks.at(event.notes.bark - 1).line);
            case EventKind::alarm:
                // A guard's alarm is told as its chase.
                return event.chase == 0
                           ? fmt::format("{} raises the alarm. {}", hunter, why_seen(event))
                           : "";
            default: break;
        }
        return capitalised(fmt::format(fmt::runtime(name_in(event_sentences, event.kind)),
                                       fmt::arg("who", names_[event.hunter - 1]),
                                       fmt::arg("whom", player_name(event, *tuning_)),
                                       fmt::arg("subject", subject_words(event, *parts_, *tuning_)),
                                       fmt::arg("cause", words_for(event.source)),
                                       fmt::arg("distance", distance), fmt::arg("square", square)));
    }

private:
    [[nodiscard]] std::string reason_for_sting(const Event& event,
                                               const std::string& distance) const {
        const Tuning& own = hunters_[event.hunter - 1].tuning();
        const std::string who = names_.size() == 1 ? "it" : names_[event.hunter - 1];
        if (event.source != EventSource::sight) {
            return fmt::format("{} hears {} at {}, within {} m", who, words_for(event.source),
                               distance, short_text(own.noise.chase_range));
        }
        if (event.notes.factors.zone != Zone::none) {
            return fmt::format("{} has {} in sight at {}", who, player_name(event, *tuning_),
                               distance);
        }
        return fmt::format("{} has a clear line at {}, within the chase range of {} m", who,
                           distance, short_text(own.hunter.chase_range));
    }

    [[nodiscard]] std::string conduct_in(int number) const {
        const Chase& chase = record_->chases[number - 1];
        if (tuning_->team.size > 1) {
            return "";
        }
        const auto during = conduct_.subspan(chase.start_tick, chase.end_tick - chase.start_tick);
        const auto seconds = [&](bool Story::Conduct::* doing) {
            return static_cast<double>(std::ranges::count_if(during, doing)) *
                   tuning_->sim.tick_seconds();
        };
        const bool gaze_counts = EyeContact(hunters_[chase.hunter - 1].tuning()).matters();
        return fmt::format(
            " The {} sprinted for {:.1f} s of the chase{}.", words_->player,
            seconds(&Story::Conduct::sprinting),
            gaze_counts ? fmt::format(", and gazed for {:.1f} s", seconds(&Story::Conduct::gazing))
                        : "");
    }

    [[nodiscard]] std::string end_of_chase(int number) const {
        constexpr std::array<std::string_view, end_reason_names.size()> reasons{
            "sight was broken",
            "it never saw the player",
            "the player reached the exit",
            "another hunter caught the player",
            "time ran out",
            "the run was over"};
        const Chase& chase = record_->chases[number - 1];
        return fmt::format("Chase {} ends after {:.1f} s: {}. It came within {:.1f} m.{}", number,
                           (chase.end_tick - chase.start_tick) * tuning_->sim.tick_seconds(),
                           name_in(reasons, chase.end_reason), chase.closest_mm / 1000.0,
                           conduct_in(number));
    }

    [[nodiscard]] std::string reason_for_catch(const Event& event) const {
        if (record_->summary.catch_cause == CatchCause::none || &event != &last_catch()) {
            return "";
        }
        return fmt::format(
            " Cause: {}{}.",
            replace_all(name_in(catch_cause_names, record_->summary.catch_cause), "_", " "),
            record_->summary.no_time_to_react ? ", with no time to react" : "");
    }

    [[nodiscard]] const Event& last_catch() const {
        return *std::ranges::find(record_->events.rbegin(), record_->events.rend(),
                                  EventKind::caught, &Event::kind);
    }

    const Tuning* tuning_;
    const RunRecord* record_;
    std::span<const Story::Conduct> conduct_;
    const GameWords* words_;
    const PlanParts* parts_;
    std::span<const Hunter> hunters_;
    std::vector<std::string> names_;
};

}  // namespace

void Story::note_tick(const Simulation& night) {
    Conduct now{(night.presence().sounds & only(Sound::sprint)) != 0};
    for (const Hunter& hunter : night.hunters()) {
        now.gazing = now.gazing || hunter.percept().watched;
        now.hunter_speed = std::max(now.hunter_speed, hunter.speed());
    }
    conduct_.push_back(now);
}

std::vector<Moment> Story::moments(const Simulation& night) const {
    const Narrator narrator(night, conduct_);
    std::vector<Moment> moments;
    // Sight and sound flicker as the player passes shelves; once is enough to say so.
    std::map<std::tuple<int, EventKind, EventSource>, int> quiet_until;
    for (const Event& event : night.record().events) {
        const bool flickers = event.kind == EventKind::sight_gained ||
                              event.kind == EventKind::heard || event.kind == EventKind::glimpsed ||
                              event.kind == EventKind::radio_call ||
                              event.kind == EventKind::radio_heard;
        if (flickers && std::exchange(quiet_until[{event.hunter, event.kind, event.source}],
                                      event.tick + night.tuning().sim.ticks(3)) > event.tick) {
            continue;
        }
        if (std::string sentence = narrator.sentence(event); !sentence.empty()) {
            moments.push_back({event.tick, std::string(name_in(event_kind_names, event.kind)),
                               std::move(sentence), reason_for(event, night, conduct_)});
        }
    }
    return moments;
}

}  // namespace aislelab
