#include "simcore/bots/bot.h"

#include "simcore/bots/planner.h"
#include "simcore/bots/stealth/sneak.h"

namespace aislelab {
namespace {

// Seconds between looks at the screen.
constexpr double attention_alert = 0.1;
constexpr double attention_in_chase = 1.0 / 6;
constexpr double attention_sprinting = 1.0 / 4;
constexpr double attention_calm = 1.0 / 3;
/// A quick thinker looks this often for each thought in a chase, where that is the higher rate.
constexpr double looks_between_thoughts = 3;

/// Holds are rounded to ticks, and one that ended just short would cost another look.
constexpr double seconds_to_spare = 0.01;

constexpr double least_patience = 0.1;  // seconds
constexpr double most_impatience = 5;

/// The least exposed square near `from`.
Square best_hiding_place(const Landmarks& landmarks, Square from) {
    Square best = from;
    for (const Square square : landmarks.waypoints_near(from)) {
        best = landmarks.openness(square) < landmarks.openness(best) ? square : best;
    }
    return best;
}

}  // namespace

Bot::Bot(const Floor& floor, Mind mind, Random decisions)
    : floor_(&floor),
      mind_(std::move(mind)),
      reckoning_(floor, mind_),
      random_(decisions),
      guess_(floor, mind_),
      eyes_(floor, mind_) {}

Bot::Bot(const Terrain& terrain, const Tuning& tuning, std::span<const BotStreams> streams)
    : Bot(terrain.floor(), draw_mind(tuning, streams.front().traits), streams.front().decisions) {
    sneak_ = std::make_unique<Sneak>(terrain, tuning, mind_, streams.front().lessons,
                                     streams.front().stealth);
    for (std::size_t other = 1; other < streams.size(); ++other) {
        companions_.push_back(std::make_unique<Bot>(terrain, tuning, streams.subspan(other, 1)));
    }
}

Bot::~Bot() = default;

Intent Bot::decide(const Observation& now) {
    if (!sneak_) {
        return play(now);
    }
    return (now.player == 0 ? *this : *companions_[now.player - 1]).play_with_extras(now);
}

Intent Bot::play_with_extras(const Observation& now) {
    const Observation own = sneak_->narrowed(now);
    const Intent usual = play(own);
    return sneak_->refine(own, usual, {plan_.target(), plan_.errand.square, guess_.chasing()});
}

[[gnu::flatten]] Intent Bot::play(const Observation& now) {
    guess_.update(now, random_);
    footing_.update(now);
    note_progress(now);
    plan_.pass(now.square);
    if (is_startled(now)) {
        // It carries on with what it was doing.
        const double left = startled_until_ - now.time + seconds_to_spare;
        intent_.hold = is_among_guards() ? std::min(left, attention_alert) : left;
        return intent_;
    }
    const bool out_of_road = guess_.chasing() && plan_.target() == no_square;
    if (now.time >= next_thought_ || out_of_road) {
        think(now);
        plan_.pass(now.square);
    }

    const Square target = plan_.target();
    const bool standing =
        target == no_square || target == now.square || !footing_.allows(*floor_, now, target);
    intent_ = {.go = standing ? no_square : target,
               .gait = plan_.sprints ? Gait::sprint : Gait::walk,
               .look_at = eyes_.look(now, guess_, plan_, standing, random_),
               .interact = target == now.square,
               .hold = attention(standing)};
    return intent_;
}

double Bot::attention(bool standing) const {
    // Guards can turn up from any side, and give little warning.
    if (is_among_guards()) {
        return guess_.known() ? attention_alert : 2 * attention_alert;
    }
    if (guess_.chasing()) {
        const double for_skill =
            mind_.traits().rethink_time / looks_between_thoughts + seconds_to_spare;
        return guess_.stare_left() > 0 ? attention_alert
                                       : std::clamp(for_skill, attention_alert, attention_in_chase);
    }
    return plan_.sprints && !standing ? attention_sprinting : attention_calm;
}

bool Bot::is_among_guards() const {
    return sneak_ && sneak_->is_among_guards();
}

std::vector<Square> Bot::waypoints() const {
    if (sneak_ && !sneak_->way().empty()) {
        return {sneak_->way().begin(), sneak_->way().end()};
    }
    std::vector<Square> squares(plan_.via.begin(), plan_.via.end());
    if (!plan_.waits) {
        squares.push_back(plan_.errand.square);
    }
    std::erase(squares, no_square);
    return squares;
}

void Bot::note_progress(const Observation& now) {
    const int progress = now.items_held + (now.scanned ? 1 : 0);
    if (progress == progress_) {
        return;
    }
    progress_ = progress;
    progress_time_ = now.time;
    next_thought_ = now.time;
    errands_.refresh(*floor_, now);
    plan_ = direct_plan(now.square);
    if (mind_.traits().camp_time > 0) {
        camping_since_ = now.time;
    }
}

/// A chase that starts, or a hunter that turns up, takes a reaction time to sink in.
bool Bot::is_startled(const Observation& now) {
    const bool surprise = (guess_.chasing() && !was_chasing_) || (guess_.known() && !was_known_);
    if (surprise && now.time >= startled_until_) {
        // The sting is heard at once. Anything else happened some time since the last look.
        const double happened = now.sting ? now.time : (last_look_ + now.time) / 2;
        startled_until_ = happened + draw_reaction_time(mind_.traits().reaction_time, random_);
    }
    if (surprise || guess_.chasing() != was_chasing_) {
        next_thought_ = now.time;
    }
    if (guess_.chasing() && !was_chasing_) {
        composed_ = random_.chance(mind_.traits().composure);
        errands_.note_setback(plan_.errand.square);
    }
    if (was_chasing_ && !guess_.chasing()) {
        plan_ = direct_plan(now.square);
    }
    last_look_ = now.time;
    was_known_ = guess_.known();
    was_chasing_ = guess_.chasing();
    return now.time < startled_until_;
}

Plan Bot::direct_plan(Square from) const {
    const BotTuning& traits = mind_.traits();
    return {.errand = errands_.best_from(*floor_, from),
            .gazes = traits.can_gaze,
            .sprints = traits.sprints_to_shop && traits.can_sprint};
}

bool Bot::keeps_camping(const Observation& now) {
    if (camping_since_ && std::min(now.time - *camping_since_, guess_.since_last_sign()) >=
                              mind_.traits().camp_time) {
        camping_since_.reset();
        camp_ = no_square;
        progress_time_ = now.time;
    }
    return camping_since_.has_value();
}

[[gnu::noinline]] void Bot::think(const Observation& now) {
    const BotTuning& traits = mind_.traits();
    next_thought_ = now.time + traits.rethink_time;
    if (!guess_.chasing() && keeps_camping(now)) {
        camp_ = camp_ != no_square ? camp_ : best_hiding_place(floor_->landmarks(), now.square);
        plan_ = direct_plan(now.square);
        plan_.via[0] = camp_;
        plan_.waits = true;
        return;
    }
    if (is_among_guards() && !guess_.chasing()) {
        plan_ = direct_plan(now.square);
        return;
    }
    if (!guess_.known() && traits.cover_liking <= 0) {
        // Finish a detour that was worth starting, but wait no longer.
        plan_ = plan_.waits ? direct_plan(now.square) : plan_;
        return;
    }
    const double impatience =
        (now.time - progress_time_) / std::max(traits.patience, least_patience);
    Planner planner(reckoning_, guess_, now,
                    {std::min(impatience, most_impatience), composed_, footing_.is_committed(now)},
                    random_);
    if (guess_.chasing()) {
        camp_ = no_square;
        plan_ = planner.escape(plan_, errands_);
        plan_.flees = true;
    } else {
        plan_ = planner.shop(plan_, errands_);
    }
}

}  // namespace aislelab
