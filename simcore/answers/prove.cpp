#include "simcore/answers/prove.h"

#include <fmt/format.h>

#include "simcore/answers/way_script.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/playable.h"
#include "simcore/sim/stage.h"
#include "simcore/sweep/world_cache.h"
#include "simcore/tuning/phrasing.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

/// Seconds to spare that it tries for, in turn.
constexpr std::array gaps_tried{4.0, 3.0, 2.0, 1.0, 0.5, 0.25, 0.0};
/// How often a way that fails in play is searched for again, with the place of its failure closed.
constexpr int most_repairs = 25;
constexpr double seconds_closed = 0.4;
/// Patrols are recorded for no longer than this, in seconds.
constexpr double longest_record = 1800;

Game without_chance(Game game) {
    for (const auto& [key, value] :
         {std::pair("blackout.count", 0.0), std::pair("team.size", 1.0),
          std::pair("noise.topple_walk", 0.0), std::pair("noise.topple_sprint", 0.0)}) {
        game.assign({key, Operator::set, {value}}, Source::user);
    }
    return game;
}

/// What doing a step, or carrying a pickup, makes of the player's speed.
double speed_factor_of(const Tuning& tuning, int step, const std::string& pickup) {
    if (!tuning.roster || tuning.player.walk_speed == 0) {
        return 1;
    }
    Tuning after = tuning;
    const auto apply = [&](const Effect& effect) { effect.apply(after); };
    if (step >= 0) {
        std::ranges::for_each(tuning.roster->steps[step].sets, apply);
    }
    for (const PickupRule& rule : tuning.roster->pickups) {
        if (rule.name == pickup) {
            std::ranges::for_each(rule.while_carried, apply);
        }
    }
    return after.player.walk_speed / tuning.player.walk_speed;
}

class Prover {
public:
    Prover(const Game& game, int night, std::int64_t seed)
        : game_(&game),
          key_{.seed = seed, .night = night, .persona = {}, .bot = 1},
          tuning_(without_chance(game).resolve(night, {})),
          floor_(WorldCache().world_for(game, night), tuning_.world.square_size),
          night_(floor_, tuning_) {}

    Proof prove(double gap_wanted) {
        night_.start(key_, RunKind::full);
        const auto hunters = night_.hunters();
        const auto roamer = std::ranges::find_if(hunters, [](const Hunter& hunter) {
            return is_on_duty(hunter.state()) && !has_fixed_patrol(hunter);
        });
        if (roamer != hunters.end()) {
            const Coord at = floor_.grid().coord(roamer->body().square());
            return undecided(phrase(
                game_->words, "The {hunter} at {},{} has no fixed patrol: it {}.", at.column,
                at.row, roamer->is_leashed() ? "is on a leash" : "has no post, and wanders"));
        }
        if (!draw_up_quest()) {
            return undecided("The objective has more than 64 tasks.");
        }
        const Timetable exact(night_, key_, quest_.time_limit, noises_, true);
        const WaySearch any = find_unseen_way(night_, exact, quest_);
        if (!any.way && !effects_of(tuning_).empty()) {
            return undecided(
                "No way was found, but steps or pickups change the game's values, and the search "
                "follows only what they do to the player's speed.");
        }
        if (!any.way) {
            return any.gave_up || quest_.time_limit < tuning_.shift.time_limit
                       ? undecided("The search reached its limit.")
                       : Proof{ProofVerdict::none,
                               "No way goes unseen and unheard. " + what_was_searched(),
                               0,
                               {},
                               {}};
        }
        // A door that the player opens stays open, so a way that needs none to hide it is safer.
        std::vector<Timetable> timetables;
        if (std::ranges::any_of(floor_.grid().parts().doors, &Door::shut)) {
            timetables.emplace_back(night_, key_, quest_.time_limit, noises_, false);
        }
        timetables.push_back(exact);
        for (const double gap : gaps_tried) {
            for (const Timetable& timetable :
                 std::span(timetables).first(gap <= gap_wanted ? timetables.size() : 0)) {
                if (std::optional<Proof> proof = try_for(timetable, gap)) {
                    return std::move(*proof);
                }
            }
        }
        return undecided(
            "Each way that was found is too tight, and was noticed when it was played.");
    }

private:
    static Proof undecided(std::string why) {
        return {ProofVerdict::undecided, std::move(why), 0, {}, {}};
    }

    bool draw_up_quest() {
        const Markers& markers = floor_.grid().markers();
        quest_.start = markers.starts.front();
        const Objective& objective = night_.state().objective;
        quest_.exits = objective.needs_exit() ? markers.exits : std::vector<Square>();
        quest_.time_limit = std::min(tuning_.shift.time_limit, longest_record);
        if (objective.tasks().size() > 64) {
            return false;
        }
        for (const Door& door : floor_.grid().parts().doors) {
            if (!door.key.empty()) {
                quest_.locks.emplace_back(floor_.grid().square(door.at), 0);
            }
        }
        for (int index = 0; index < std::ssize(objective.tasks()); ++index) {
            add_task(objective.tasks()[index], index);
        }
        list_.assign(night_.list().begin(), night_.list().end());
        return true;
    }

    void add_task(const Task& task, int index) {
        const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(index);
        const PlanParts& parts = floor_.grid().parts();
        const std::string taken = task.pickup >= 0 ? parts.pickups[task.pickup].name : "";
        bool is_key = false;
        for (auto& [door, key] : quest_.locks) {
            if (parts.doors[night_.game().terrain.at(door).door].key == taken) {
                key |= bit;
                is_key = true;
            }
        }
        quest_.required |= task.is_optional() ? 0 : bit;
        quest_.speed_factors.push_back(speed_factor_of(tuning_, task.step, taken));
        const double seconds =
            task.ticks > 0 ? task.ticks * tuning_.sim.tick_seconds() + seconds_to_settle : 0;
        for (const Square square :
             is_key || !task.is_optional() ? task.squares : std::span<const Square>()) {
            quest_.workplaces.push_back({square, index, seconds, task.after.to_ullong()});
            noises_.push_back({square, task.noise});
        }
    }

    [[nodiscard]] std::string what_was_searched() const {
        std::string note = fmt::format(
            "Searched: waiting, hiding, and steps between the centres of squares at a walk, a "
            "crouch{}, within "
            "{} s. Not searched: {}decoys, takedowns, shutting doors, and being glimpsed too "
            "briefly to matter.",
            paces_of(tuning_).back().gait == Gait::sprint ? ", a crawl or a sprint" : " or a crawl",
            short_text(quest_.time_limit),
            paces_of(tuning_).back().gait == Gait::sprint ? "" : "sprints, ");
        if (list_.size() < floor_.grid().markers().items.size() && !list_.empty()) {
            std::vector<std::string> squares;
            for (const Square square : list_) {
                const Coord at = floor_.grid().coord(square);
                squares.push_back(fmt::format("{},{}", at.column, at.row));
            }
            note += fmt::format(" The list is {}; another seed draws another.", join(squares, " "));
        }
        return note;
    }

    std::optional<Proof> try_for(const Timetable& timetable, double gap) {
        Timetable wider = timetable.widened(gap);
        for (int repair = 0; repair <= (gap > 0 ? most_repairs / 5 : most_repairs); ++repair) {
            const WaySearch found = find_unseen_way(night_, wider, quest_);
            if (!found.way) {
                break;
            }
            const std::vector<DrillStep> script =
                script_of(floor_, timetable, quest_.start, *found.way);
            const Rehearsal played = rehearse(
                night_, key_, script, found.way->empty() ? 0 : found.way->back().time.until);
            if (played.succeeded) {
                const double tightest = tightest_gap(timetable, quest_.start, *found.way);
                return Proof{
                    ProofVerdict::unseen,
                    what_was_searched(),
                    played.seconds,
                    tightest < Spells::never ? std::optional(tightest) : std::nullopt,
                    {without_chance(*game_), key_.night, played.seconds, key_.seed, script}};
            }
            wider.forbid(played.square, {played.seconds - seconds_closed - gap,
                                         played.seconds + seconds_closed + gap});
        }
        return std::nullopt;
    }

    const Game* game_;
    RunKey key_;
    Tuning tuning_;
    Floor floor_;
    Simulation night_;
    Quest quest_;
    std::vector<Timetable::Noise> noises_;
    std::vector<Square> list_;
};

}  // namespace

Proof prove_unseen(const Game& game, int night, std::int64_t seed, double gap_wanted) {
    check_playable(game, night, RunKind::full);
    return Prover(game, night, seed).prove(gap_wanted);
}

}  // namespace aislelab
