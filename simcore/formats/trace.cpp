#include "simcore/formats/trace.h"

#include "simcore/base/text.h"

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

TraceWriter::TraceWriter(const Night& night, TableSink& sink) : night_(&night), sink_(&sink) {
    std::vector<std::string> columns{"tick",     "time_s",       "player_x",  "player_y",
                                     "hunter_x", "hunter_y",     "state",     "sees",
                                     "watched",  "hunter_speed", "stamina_s", "events"};
    if (night.hunters().size() > 1) {
        columns.insert(columns.end(), {"hunter", "player"});
    }
    sink.begin(columns);
}

void TraceWriter::add_tick() {
    const std::span<const Event> events =
        std::span(night_->record().events).subspan(events_written_);
    events_written_ += events.size();
    const Vec2 player = night_->player().body().position();
    int number = 0;
    for (const Hunter& hunter : night_->hunters()) {
        ++number;
        std::vector<std::string> kinds;
        for (const Event& event : events) {
            if (event.hunter == number) {
                kinds.emplace_back(name_in(event_kind_names, event.kind));
            }
        }
        std::vector<Field> row{
            to_whole(night_->ticks_played()),
            to_micro(night_->ticks_played() * night_->tuning().sim.tick_seconds()),
            to_micro(player.x),
            to_micro(player.y),
            to_micro(hunter.body().position().x),
            to_micro(hunter.body().position().y),
            std::string(name_in(hunter_state_names, hunter.state())),
            to_whole(hunter.percept().sees ? 1 : 0),
            to_whole(hunter.percept().watched ? 1 : 0),
            to_micro(hunter.speed()),
            to_micro(night_->player().stamina().seconds()),
            join(kinds, ";")};
        if (night_->hunters().size() > 1) {
            row.insert(row.end(), {to_whole(number), to_whole(1)});
        }
        sink_->add(row);
    }
}

}  // namespace aislelab
