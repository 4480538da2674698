// The abilities that a held-up bot weighs. Each changes the threat map as it is expected to, and is
// used only if the best path is then clearly cheaper.
#include "simcore/bots/navigator.h"
#include "simcore/senses/earshot.h"
#include "simcore/senses/eyesight.h"

namespace aislelab {
namespace {

// Seconds.
constexpr double between_options = 4;
constexpr double sprinting_spell = 6;
constexpr double crawling_spell = 15;
/// It weighs its options once it is this near to what holds it up.
constexpr double options_lead = 1.5;

// Costs, in seconds.
constexpr double least_excess_for_options = 8;
constexpr double manner_cost = 3;
constexpr double decoy_cost = 15;
constexpr double takedown_cost = 10;
/// For each other guard whom a takedown would set searching.
constexpr double witness_cost = 60;
/// In detections: a guard that it does not have in mind may hear.
constexpr double risk_of_a_loud_sprint = 0.06;
/// An option must also save this share of what the hold-up costs, as forecasts err.
constexpr double least_saving = 0.4;

}  // namespace

bool Navigator::adopts(const Journey& journey, double price) {
    const double excess = path_.cost - search_.least_cost(journey);
    const double limit = path_.cost - price - least_saving * excess;
    search_.find(journey, other_path_, limit);
    if (other_path_.cost >= limit) {
        return false;
    }
    std::swap(path_, other_path_);
    choose_where_to_hold(journey);
    return true;
}

void Navigator::weigh_options(const Journey& journey, bool is_urgent) {
    const Observation& now = *journey.now;
    const auto trouble = std::ranges::find_if(path_.steps, [&](const PathStep& step) {
        return step.waits || step.risk * journey.risk_cost > 1;
    });
    if (path_.cost < search_.least_cost(journey) + least_excess_for_options ||
        trouble == path_.steps.end() ||
        (!is_urgent && trouble != path_.steps.begin() && hold_before_ != 0 &&
         (trouble - 1)->arrive > now.time + options_lead)) {
        return;
    }
    next_options_ = now.time + between_options;
    const Manner manner = threats_.manner();
    const Tuning& rules = *player_->rules;
    const bool may_sprint = mind_->traits.can_sprint && !now.winded && !rules.stance.disguised &&
                            player_->sprint_pace < player_->walk_pace;
    const bool may_crawl =
        manner.low == Stance::crouch && path_.risk > 0 && rules.stance.prone_speed > 0;
    const Belief* blocker = find_blocker(now);
    const bool found = (blocker != nullptr && tries_takedown(journey, *blocker)) ||
                       (may_sprint && manner.gait == Gait::walk &&
                        tries_manner(journey, {Gait::sprint, manner.low})) ||
                       (blocker != nullptr && tries_decoy(journey, *blocker, manner)) ||
                       (may_crawl && tries_manner(journey, {manner.gait, Stance::prone}));
    if (!found && threats_.manner() != manner) {
        map_threats(now, manner);
    }
}

bool Navigator::tries_manner(const Journey& journey, Manner manner) {
    map_threats(*journey.now, manner);
    const NoiseTuning& noise = player_->rules->noise;
    const bool is_loud =
        manner.gait == Gait::sprint && mind_->lessons.minds_noise > 0 && noise.sprint > noise.walk;
    if (!adopts(journey, manner_cost + (is_loud ? risk_of_a_loud_sprint * journey.risk_cost : 0))) {
        return false;
    }
    const auto first_wait = std::ranges::find_if(path_.steps, &PathStep::waits);
    manner_until_ = (first_wait != path_.steps.end() ? first_wait->depart : journey.now->time) +
                    (manner.low == Stance::prone ? crawling_spell : sprinting_spell);
    return true;
}

/// The calm guard that is nearest to the start of the path.
const Belief* Navigator::find_blocker(const Observation& now) const {
    constexpr double seconds_ahead = 4;
    const auto trouble = std::ranges::max_element(path_.steps, {}, [&](const PathStep& step) {
        return step.arrive < now.time + seconds_ahead ? step.risk : 0;
    });
    const Vec2 place = player_->floor->centre(trouble->square);
    const Belief* blocker = nullptr;
    double least = for_good;
    for (const Belief* belief : beliefs_->met()) {
        const Forecast& forecast = belief->forecast();
        const double metres = length(belief->body().position() - place);
        if (belief->has_routine() && belief->is_located() && !forecast.is_camera() &&
            !forecast.is_only_heard() && forecast.alertness(now.time) == Alertness::unaware &&
            metres < std::min(least, 1.5 * belief->model().sight_range)) {
            blocker = belief;
            least = metres;
        }
    }
    return blocker;
}

bool Navigator::would_lure(const Belief& hunter, Square spot) const {
    const Floor& floor = *player_->floor;
    const Tuning& own = *hunter.model().values;
    const Pose* pose = hunter.forecast().expected(thought_at_ + own.decoy.flight_time);
    if (pose == nullptr || !hunter.has_routine() || hunter.forecast().is_camera()) {
        return false;
    }
    const Viewer viewer{floor.centre(pose->square), pose->square, unit_at(pose->facing)};
    const Target decoy{.position = floor.centre(spot), .square = spot, .motion = Motion::walking};
    int tests = 0;
    // One that is hit comes for the thrower.
    if (length(decoy.position - viewer.position) < own.decoy.hit_radius + 1.5) {
        return false;
    }
    return own.decoy.kind == DecoyKind::noise
               ? hears_sound(known_->world(), own, viewer, decoy, Sound::decoy, Detail::full, tests)
               : look_at(known_->world(), own, viewer, decoy).visible();
}

bool Navigator::tries_decoy(const Journey& journey, const Belief& blocker, Manner manner) {
    const Observation& now = *journey.now;
    const Floor& floor = *player_->floor;
    const DecoyTuning& decoy = player_->rules->decoy;
    if (mind_->lessons.throws_decoys == 0 || now.stealth->decoys == 0) {
        return false;
    }
    // The further from its way the guard is drawn, the better.
    Square spot = no_square;
    double most_room = 2;
    const int reach = static_cast<int>(std::min(decoy.range / floor.square_size(), 64.0));
    floor.grid().for_each_near(now.square, reach, [&](Square square) {
        if (!floor.grid().crosses(Mover::hunter, square) || !would_lure(blocker, square)) {
            return;
        }
        const Vec2 aim = floor.centre(square);
        double room = length(aim - now.position);
        for (const PathStep& step : path_.steps) {
            room = std::min(room, length(aim - floor.centre(step.square)));
        }
        if (room > most_room && known_->world().landing_of_throw(now.position, aim) == square) {
            most_room = room;
            spot = square;
        }
    });
    if (spot == no_square) {
        return false;
    }
    std::uint64_t lured = 0;
    const std::span<Belief* const> met = beliefs_->met();
    for (std::size_t index = 0; index < met.size(); ++index) {
        if (would_lure(*met[index], spot)) {
            met[index]->forecast().lure(spot, now.time + decoy.flight_time);
            lured |= std::uint64_t{1} << index;
        }
    }
    map_threats(now, manner);
    if (adopts(journey, decoy_cost)) {
        throw_at_ = floor.centre(spot);
        next_options_ += 2 * between_options;
        hold_before_.reset();
        return true;
    }
    for (; lured != 0; lured &= lured - 1) {
        met[std::countr_zero(lured)]->forecast().lure(no_square, now.time);
    }
    map_threats(now, manner);
    return false;
}

/// The nearest to it that is out of its reach; no_square if its back is to a wall.
Square Navigator::square_behind(const Belief& victim) const {
    const Floor& floor = *player_->floor;
    const Forecast& forecast = victim.forecast();
    const Vec2 post = floor.centre(forecast.last_square());
    const double metres =
        victim.model().values->hunter.catch_radius + 1 + 0.6 * floor.square_size();
    for (const double turn : {180, 135, 225}) {
        const Square square = floor.open_square_at(
            Mover::player, post + unit_at(forecast.post_facing() + turn) * metres);
        if (square != no_square && !known_->is_barred(square)) {
            return square;
        }
    }
    return no_square;
}

bool Navigator::tries_takedown(const Journey& journey, const Belief& blocker) {
    const Observation& now = *journey.now;
    if (mind_->lessons.takes_down == 0 || !blocker.forecast().keeps_post() ||
        player_->rules->team.takedown_reach <= blocker.model().values->hunter.catch_radius ||
        square_behind(blocker) == no_square) {
        return false;
    }
    Journey approach = journey;
    approach.errand = {.square = square_behind(blocker), .is_last = true};
    search_.find(approach, other_path_, path_.cost - takedown_cost);
    double price = takedown_cost + other_path_.cost;
    for (const Belief* other : beliefs_->met()) {
        const bool is_witness = other != &blocker && other->is_located() &&
                                !other->forecast().is_camera() &&
                                length(other->body().position() - blocker.body().position()) <
                                    1.5 * other->model().values->search.takedown_range;
        price += is_witness ? witness_cost : 0;
    }
    if (price >= path_.cost) {
        return false;
    }
    map_threats(now, threats_.manner(), &blocker);
    const bool pays = adopts(journey, price);
    map_threats(now, threats_.manner());
    if (pays) {
        victim_ = &blocker;
        hold_before_.reset();
        search_.find(approach, path_);
    }
    return pays;
}

}  // namespace aislelab
