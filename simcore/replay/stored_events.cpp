#include "simcore/replay/stored_events.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/replay/event_words.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

/// For the kinds that story.cpp tells itself, from more than is stored.
std::string_view stored_sentence_form(EventKind kind) {
    switch (kind) {
        case EventKind::sight_gained: return "{who} sees {whom}, {distance} away.";
        case EventKind::sight_lost: return "{who} loses sight of {whom}.";
        case EventKind::heard: return "{who} hears {cause}, {distance} away.";
        case EventKind::sting: return "{who} starts a chase at {distance}, from {cause}.";
        case EventKind::chase_ended: return "{who} ends its chase.";
        case EventKind::lunge: return "{who} lunges from {distance}.";
        case EventKind::caught: return "{who} catches {whom} at {square}.";
        case EventKind::escaped: return "{whom} escapes.";
        case EventKind::timeout: return "Time runs out.";
        case EventKind::item_picked: return "{whom} takes {subject} at {square}.";
        case EventKind::alarm: return "{who} raises the alarm at {distance}, from {cause}.";
        case EventKind::bark: return "{who} says: {subject}";
        default: return name_in(event_sentences, kind);
    }
}

Vec2 stored_place(std::int32_t x_mm, std::int32_t y_mm) {
    return {x_mm / 1000.0, y_mm / 1000.0};
}

class StoredEvents {
public:
    StoredEvents(const Database& database, std::int64_t run_id)
        : run_(load_run(database, run_id)),
          sweep_(load_sweep(database, run_.sweep_id)),
          names_(load_event_names(database, run_id)) {
        const SweepSpec& spec = sweep_.spec;
        if (run_.cell.point < 1 || run_.cell.point > spec.point_count() ||
            std::ranges::count(spec.nights, run_.cell.night) == 0 ||
            names_.size() != events().size() || summary().ticks < 0) {
            throw InputError(fmt::format("{} is damaged: run {} does not fit its sweep",
                                         database.path().string(), run_id));
        }
        game_ = spec.game_at(run_.cell.point);
        tuning_ = game_.resolve(run_.cell.night, {});
    }

    [[nodiscard]] std::string explanation() const {
        std::string text = fmt::format("{}: {}.\n{}\n", game_.name, title(), notice());
        for (std::size_t i = 0; i < events().size(); ++i) {
            const Event& event = events()[i];
            if (const std::string told = sentence(i); !told.empty()) {
                text += fmt::format(
                    "{:6.1f} s  {} [{} at {}; {} at {}]\n", seconds(event.tick), told,
                    player_name(event, tuning_), place_text(event.player_x_mm, event.player_y_mm),
                    names_[i].hunter, place_text(event.hunter_x_mm, event.hunter_y_mm));
            }
        }
        for (const Moment& moment : chases_without_events()) {
            text += fmt::format("{:6.1f} s  {}\n", seconds(moment.tick), moment.sentence);
        }
        return text + fmt::format("Outcome: {} after {:.1f} s at {}, with {} and {}.\n",
                                  name_in(outcome_names, summary().outcome),
                                  seconds(summary().ticks),
                                  place_text(summary().end_x_mm, summary().end_y_mm),
                                  counted(summary().items, game_.words.item),
                                  counted(summary().chases, "chase"));
    }

    [[nodiscard]] Recording recording() const {
        Recording film{title() + " (stored events)", notice(),   scenery_of(game_, run_.cell.night),
                       tuning_.sim.tick_rate,        {},         {},
                       chases_without_events(),      game_.words};
        film.hunter_names =
            hunter_names(Grid(*game_.layout(run_.cell.night), film.scenery.fixtures), tuning_);
        FilmFrame frame = first_frame(film);
        std::size_t next = 0;
        for (int tick = 1; tick <= std::max(1, summary().ticks); ++tick) {
            for (; next < events().size() && events()[next].tick <= tick; ++next) {
                show_event(next, film, frame);
            }
            film.frames.push_back(frame);
        }
        if (tuning_.team.size == 1) {
            film.frames.back().players[0].position =
                stored_place(summary().end_x_mm, summary().end_y_mm);
            film.frames.back().players[0].doing = name_in(outcome_names, summary().outcome);
        }
        return film;
    }

private:
    [[nodiscard]] const std::vector<Event>& events() const { return run_.played.record.events; }
    [[nodiscard]] const RunSummary& summary() const { return run_.played.record.summary; }
    [[nodiscard]] double seconds(int tick) const { return 1.0 * tick / tuning_.sim.tick_rate; }

    static std::string place_text(std::int32_t x_mm, std::int32_t y_mm) {
        return fmt::format("{:.1f}, {:.1f} m", x_mm / 1000.0, y_mm / 1000.0);
    }

    [[nodiscard]] std::string title() const {
        return phrase(game_.words, "{Level} {}, {} bot {}, attempt {}", run_.cell.night,
                      run_.cell.persona, run_.played.bot, run_.played.attempt);
    }

    [[nodiscard]] std::string notice() const {
        return fmt::format(
            "Not a replay: bots of core version {} played this run, and today's are version {}. {}",
            sweep_.info.core_version, core_version,
            sweep_.spec.events == EventDetail::all
                ? "These are its stored events and the positions at each; the way between is "
                  "unknown."
                : "Its sweep stored no events, so this is all that is known of it.");
    }

    [[nodiscard]] std::string sentence(std::size_t index) const {
        const Event& event = events()[index];
        const double square_mm = 1000 * tuning_.world.square_size;
        return capitalised(fmt::format(
            fmt::runtime(stored_sentence_form(event.kind)), fmt::arg("who", names_[index].hunter),
            fmt::arg("whom", player_name(event, tuning_)),
            fmt::arg("subject", event.kind == EventKind::item_picked
                                    ? reworded(game_.words, "{an item}")
                                    : names_[index].subject),
            fmt::arg("cause", words_for(event.source)),
            fmt::arg("distance", fmt::format("{:.1f} m", event.distance_mm / 1000.0)),
            fmt::arg("square",
                     fmt::format("square {},{}", static_cast<int>(event.player_x_mm / square_mm),
                                 static_cast<int>(event.player_y_mm / square_mm)))));
    }

    [[nodiscard]] std::vector<Moment> chases_without_events() const {
        std::vector<Moment> moments;
        for (const Chase& chase : run_.played.record.chases) {
            const std::string told = fmt::format(
                "A chase starts at {:.1f} m, from {}, and lasts {:.1f} s.",
                chase.start_distance_mm / 1000.0, name_in(chase_cause_names, chase.cause),
                seconds(chase.end_tick - chase.start_tick));
            if (events().empty()) {
                moments.push_back({chase.start_tick, "sting", told, told});
            }
        }
        return moments;
    }

    /// A hunter is left off the plan until an event says where it is.
    [[nodiscard]] FilmFrame first_frame(const Recording& film) const {
        const Scenery& floor = film.scenery;
        const auto start = static_cast<int>(floor.letters.find(marker::start));
        const int row = start / floor.width;
        const Vec2 centre = Vec2{start % floor.width + 0.5, row + 0.5} * floor.square_size;
        FilmFrame frame;
        frame.players.assign(tuning_.team.size, {centre, {}, 0, 0, 0, "at the start"});
        frame.hunters.assign(film.hunter_names.size(),
                             {centre, {}, "away", 0, false, false, 0, {}});
        return frame;
    }

    void show_event(std::size_t index, Recording& film, FilmFrame& frame) const {
        const Event& event = events()[index];
        const EventKind kind = event.kind;
        PlayerShot& player = frame.players.at(event.notes.player - 1);
        player.position = stored_place(event.player_x_mm, event.player_y_mm);
        player.doing = fmt::format("as stored at {:.1f} s", seconds(event.tick));
        player.items += kind == EventKind::item_picked ? 1 : 0;
        HunterShot& hunter = frame.hunters.at(event.hunter - 1);
        hunter.position = stored_place(event.hunter_x_mm, event.hunter_y_mm);
        const bool chases = event.chase > 0 && kind != EventKind::chase_ended;
        hunter.state = chases ? "chase" : "no chase";
        hunter.threat = chases ? 3 : 0;
        hunter.sees =
            kind == EventKind::sight_gained || (hunter.sees && kind != EventKind::sight_lost);
        frame.blackout = kind == EventKind::blackout_started ||
                         (frame.blackout && kind != EventKind::blackout_ended);
        frame.sketch.push_back(static_cast<std::uint32_t>(film.items.size()));
        film.items.push_back({SketchLayer::route,
                              SketchShape::ring,
                              SketchTone::player,
                              {player.position},
                              0.08 * film.scenery.square_size});
        if (const std::string told = sentence(index); !told.empty()) {
            const bool explains =
                kind == EventKind::sting || kind == EventKind::alarm || kind == EventKind::caught;
            film.moments.push_back({event.tick, std::string(name_in(event_kind_names, kind)), told,
                                    explains ? told : ""});
        }
    }

    StoredRun run_;
    StoredSweep sweep_;
    std::vector<EventNames> names_;
    Game game_;
    Tuning tuning_;
};

}  // namespace

bool can_play_again(const Database& database, std::int64_t run_id) {
    const std::vector<SweepInfo> sweeps = list_sweeps(database);
    const auto sweep =
        std::ranges::find(sweeps, load_run(database, run_id).sweep_id, &SweepInfo::id);
    return sweep != sweeps.end() && sweep->has_todays_bots();
}

Recording record_stored_events(const Database& database, std::int64_t run_id) {
    return StoredEvents(database, run_id).recording();
}

std::string explain_stored_events(const Database& database, std::int64_t run_id) {
    return StoredEvents(database, run_id).explanation();
}

}  // namespace aislelab
