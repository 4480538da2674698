#include "simcore/sweep/story.h"

#include <map>
#include <utility>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/sweep/reasons.h"

namespace aislelab {
namespace {

class Narrator {
public:
    Narrator(const Night& night, std::span<const Story::Conduct> conduct)
        : tuning_(&night.tuning()),
          record_(&night.record()),
          conduct_(conduct),
          several_(night.hunters().size() > 1) {}

    /// Empty for an event that adds nothing to the story.
    [[nodiscard]] std::string sentence(const Event& event) const {
        const std::string hunter = several_ ? fmt::format("Hunter {}", event.hunter) : "The hunter";
        const std::string distance = fmt::format("{:.1f} m", event.distance_mm / 1000.0);
        const std::string square =
            fmt::format("square {},{}",
                        static_cast<int>(event.player_x_mm / 1000.0 / tuning_->world.square_size),
                        static_cast<int>(event.player_y_mm / 1000.0 / tuning_->world.square_size));
        switch (event.kind) {
            case EventKind::sight_gained:
                return event.chase == 0
                           ? fmt::format("{} sees the player, {} away.", hunter, distance)
                           : "";
            case EventKind::heard:
                return event.chase == 0 ? fmt::format("{} hears {}, {} away.", hunter,
                                                      sound_of(event.source), distance)
                                        : "";
            case EventKind::sting:
                return fmt::format("Chase {} starts at {}: {}.", event.chase, square,
                                   reason_for_sting(event, distance));
            case EventKind::chase_ended: return end_of_chase(event.chase);
            case EventKind::lunge:
                return fmt::format("{} lunges from {}, after being watched for over {} s.", hunter,
                                   distance, short_text(tuning_->gaze.lunge_after));
            case EventKind::caught:
                return fmt::format("The player is caught at {}. {}{}", square, reason_for_catch(),
                                   event.chase > 0 ? conduct_in(event.chase) : "");
            case EventKind::escaped: return "The player leaves the store.";
            case EventKind::timeout: return "The night reaches its time limit.";
            case EventKind::item_picked:
                return fmt::format("The player takes an item at {}.", square);
            case EventKind::scanned: return "The player finishes scanning.";
            case EventKind::cans_toppled:
                return fmt::format("The player topples the cans at {}.", square);
            case EventKind::blackout_started: return "The lights go out.";
            case EventKind::blackout_ended: return "The lights come back.";
            case EventKind::stamina_out: return "The player runs out of stamina.";
            case EventKind::cornered: return fmt::format("The player is cornered at {}.", square);
            default: return "";
        }
    }

private:
    [[nodiscard]] std::string reason_for_sting(const Event& event,
                                               const std::string& distance) const {
        if (event.source == EventSource::sight) {
            return fmt::format("it has a clear line at {}, within the chase range of {} m",
                               distance, short_text(tuning_->hunter.chase_range));
        }
        return fmt::format("it hears {} at {}, within {} m", sound_of(event.source), distance,
                           short_text(tuning_->noise.chase_range));
    }

    [[nodiscard]] std::string conduct_in(int number) const {
        const Chase& chase = record_->chases[number - 1];
        const auto during = conduct_.subspan(chase.start_tick, chase.end_tick - chase.start_tick);
        const auto seconds = [&](bool Story::Conduct::* doing) {
            return static_cast<double>(std::ranges::count_if(during, doing)) *
                   tuning_->sim.tick_seconds();
        };
        return fmt::format(
            " The player sprinted for {:.1f} s of the chase, and gazed for {:.1f} s.",
            seconds(&Story::Conduct::sprinting), seconds(&Story::Conduct::gazing));
    }

    [[nodiscard]] std::string end_of_chase(int number) const {
        constexpr std::array<std::string_view, end_reason_names.size()> reasons{
            "sight was broken", "it never saw the player", "the player reached the exit",
            "another hunter caught the player", "time ran out"};
        const Chase& chase = record_->chases[number - 1];
        return fmt::format("Chase {} ends after {:.1f} s: {}. It came within {:.1f} m.{}", number,
                           (chase.end_tick - chase.start_tick) * tuning_->sim.tick_seconds(),
                           name_in(reasons, chase.end_reason), chase.closest_mm / 1000.0,
                           conduct_in(number));
    }

    [[nodiscard]] std::string reason_for_catch() const {
        return fmt::format(
            "Cause: {}{}.",
            replace_all(name_in(catch_cause_names, record_->summary.catch_cause), "_", " "),
            record_->summary.no_time_to_react ? ", with no time to react" : "");
    }

    const Tuning* tuning_;
    const RunRecord* record_;
    std::span<const Story::Conduct> conduct_;
    bool several_;
};

}  // namespace

void Story::note_tick(const Night& night) {
    Conduct now{(night.presence().sounds & only(Sound::sprint)) != 0};
    for (const Hunter& hunter : night.hunters()) {
        now.gazing = now.gazing || hunter.percept().watched;
        now.hunter_speed = std::max(now.hunter_speed, hunter.speed());
    }
    conduct_.push_back(now);
}

std::vector<Moment> Story::moments(const Night& night) const {
    const Narrator narrator(night, conduct_);
    std::vector<Moment> moments;
    // Sight and sound flicker as the player passes shelves; once is enough to say so.
    std::map<std::pair<int, EventSource>, int> quiet_until;
    for (const Event& event : night.record().events) {
        const bool flickers =
            event.kind == EventKind::sight_gained || event.kind == EventKind::heard;
        if (flickers && std::exchange(quiet_until[{event.hunter, event.source}],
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
