#include "simcore/formats/tables/trace.h"

#include "simcore/base/text.h"
#include "simcore/world/angles.h"

namespace aislelab {
namespace {

/// Six decimals: finer than anything in the rules, and free of binary noise.
Field to_micro(double value) {
    return std::round(value * 1e6) / 1e6;
}

Field to_whole(std::int64_t value) {
    return value;
}

}  // namespace

TraceWriter::TraceWriter(const Simulation& night, TableSink& sink)
    : night_(&night),
      sink_(&sink),
      has_pairs_(night.hunters().size() * night.players().size() > 1) {
    std::vector<std::string> columns{"tick",     "time_s",       "player_x",  "player_y",
                                     "hunter_x", "hunter_y",     "state",     "sees",
                                     "watched",  "hunter_speed", "stamina_s", "events"};
    if (has_pairs_) {
        columns.insert(columns.end(), {"hunter", "player"});
    }
    columns.insert(columns.end(),
                   {"hunter_facing_deg", "stance", "zone", "fill_rate", "awareness"});
    sink.begin(columns);
}

void TraceWriter::add_tick() {
    const std::span<const Event> events =
        std::span(night_->record().events).subspan(events_written_);
    events_written_ += events.size();
    for (int hunter = 0; hunter < std::ssize(night_->hunters()); ++hunter) {
        for (const PlayerSlot& slot : night_->players()) {
            std::vector<std::string> kinds;
            for (const Event& event : events) {
                if (event.hunter == hunter + 1 && event.notes.player == slot.index + 1) {
                    kinds.emplace_back(name_in(event_kind_names, event.kind));
                }
            }
            add_row(hunter, slot, join(kinds, ";"));
        }
    }
}

void TraceWriter::add_row(int index, const PlayerSlot& slot, const std::string& events) {
    const Hunter& hunter = night_->hunters()[index];
    const Perception& perception = hunter.perception();
    const bool has_sensed = is_on_duty(hunter.state()) && perception.viewer().square != no_square;
    const Contact contact = has_sensed ? perception.contact(slot.index) : Contact();
    const bool sees = hunter.target() == slot.index ? hunter.percept().sees : contact.sees();
    std::vector<Field> row{to_whole(night_->ticks_played()),
                           to_micro(night_->ticks_played() * night_->tuning().sim.tick_seconds()),
                           to_micro(slot.player.body().position().x),
                           to_micro(slot.player.body().position().y),
                           to_micro(hunter.body().position().x),
                           to_micro(hunter.body().position().y),
                           std::string(name_in(hunter_state_names, hunter.state())),
                           to_whole(sees ? 1 : 0),
                           to_whole(hunter.percept().watched ? 1 : 0),
                           to_micro(hunter.speed()),
                           to_micro(slot.player.stamina().seconds()),
                           events};
    if (has_pairs_) {
        row.insert(row.end(), {to_whole(index + 1), to_whole(slot.index + 1)});
    }
    // A hunter does not work out which zone holds a player whom a wall hides.
    const Zone zone = has_sensed && !contact.look.visible() && perception.checks_now()
                          ? look_at(night_->game().world, hunter.tuning(), perception.viewer(),
                                    slot.trail.known(), perception.detail())
                                .zone
                          : contact.look.zone;
    const Vec2 facing = hunter.facing();
    const double degrees = degrees_off(facing.x, facing.y);
    row.insert(row.end(), {to_micro(facing.y < -boundary_slack ? 360 - degrees : degrees),
                           std::string(name_in(stance_names, slot.intent.stance)),
                           std::string(zone == Zone::none ? "" : name_in(zone_names, zone)),
                           to_micro(contact.look.rate), to_micro(contact.level)});
    sink_->add(row);
}

}  // namespace aislelab
