// What a forecast takes from the signs of a hunter. forecast_courses.cpp turns that into poses.
#include "simcore/bots/forecast.h"

namespace aislelab {
namespace {

// How far a hunter may be from its forecast, and still be as expected.
constexpr double metres_tolerated = 0.5;
constexpr double seconds_tolerated = 0.4;
constexpr double degrees_tolerated = 25;
constexpr double metres_off_a_lure = 4;

/// Seconds, beyond a pause, that a guard may be overdue before the bot gives up expecting it.
constexpr double longest_delay = 2;
/// Seconds for which a sound is followed as the same one.
constexpr double sound_memory = 2;
/// A sound that stays in one place for this long is of a guard that stands.
constexpr double standing_sound_seconds = 6;
/// Seconds with no sign after which a guard that was off its round is taken to be back on it.
constexpr double lapsing_seconds = 12;

}  // namespace

Forecast::Forecast(const Floor& floor, const Mind& mind, const HunterModel& model)
    : floor_(&floor),
      mind_(&mind),
      model_(&model),
      patrol_(floor, model),
      whereabouts_(floor, mind, model, patrol_) {
    poses_.reserve(PoseWriter::most_poses);
}

void Forecast::start(std::optional<double> started_at, bool remembers) {
    const bool knows_post = remembers && (basis_ == Basis::plan || keeps_post()) && !last_.down;
    if (knows_post && basis_ != Basis::plan) {
        facing_ = pan_.middle();
    }
    basis_ = knows_post ? Basis::plan : Basis::none;
    last_ = {.position = {}, .facing = {}, .velocity = {}, .camera = remembers && last_.camera};
    time_ = since_ = delay_ = suspicious_until_ = 0;
    lure_ = no_square;
    lapsed_at_ = -for_good;
    learnt_ = false;
    pan_ = {};
    whereabouts_.clear();
    poses_.clear();
    patrol_.interrupt();
    started_at_ = started_at;
    was_disturbed_ = false;
    if (!remembers) {
        patrol_.forget();
        first_seen_after_ = for_good;
    } else if (started_at && first_seen_after_ != for_good && !knows_post) {
        time_ = *started_at;
        whereabouts_.recall(first_seen_, *started_at + first_seen_after_, *started_at);
    }
}

void Forecast::know_camera(Square square, double facing) {
    basis_ = Basis::plan;
    last_.camera = true;
    square_ = square;
    facing_ = facing;
}

bool Forecast::keeps_post() const {
    return basis_ == Basis::sighting && !walks() &&
           (last_.camera ||
            (last_.alertness == Alertness::unaware && time_ - since_ > 1.1 * wait_time() + 0.5));
}

Alertness Forecast::alertness(double time) const {
    return time - time_ < model_->values->search.stale_time ? last_.alertness : Alertness::unaware;
}

bool Forecast::is_as_expected(const HunterInView& seen, double time) const {
    const double tolerance = metres_tolerated + floor_->square_size() / 2;
    const double facing = bearing_of(seen.facing);
    const bool is_walking = seen.velocity != Vec2{};
    return std::ranges::any_of(poses_, [&](const Pose& pose) {
        return pose.expected && pose.course_chance == 1 && pose.from - seconds_tolerated <= time &&
               time <= pose.until + seconds_tolerated && pose.walks == is_walking &&
               Range(tolerance + pose.slack)
                   .covers(length_squared(floor_->centre(pose.square) - seen.position)) &&
               std::abs(turn_between(pose.facing, facing)) <= pose.doubt + degrees_tolerated;
    });
}

/// Whether it is still on its way to a decoy, or back.
bool Forecast::follows_lure(const HunterInView& seen, double time) const {
    const Pose* pose = lure_ != no_square ? expected(time) : nullptr;
    if (pose == nullptr || pose->until == for_good) {
        return false;
    }
    const bool has_ignored_it = seen.alertness == Alertness::unaware &&
                                time > lured_from_.from + 0.5 &&
                                floor_->square_at(seen.position) == lured_from_.square;
    return !has_ignored_it &&
           length(floor_->centre(pose->square) - seen.position) < metres_off_a_lure;
}

[[gnu::noinline]] bool Forecast::see(const HunterInView& seen, double time) {
    const bool kept_post = keeps_post();
    const bool knew_pan = pan_.is_learnt();
    const bool was_unseen = time - time_ > 2;
    const bool may_have_been_round =
        is_on_round() && patrol_.has_walked() && time - time_ > 2 * wait_time() + 2;
    const bool stands = seen.velocity == Vec2{};
    lure_ = follows_lure(seen, time) ? lure_ : no_square;
    const bool as_expected = seen.down ? last_.down
                                       : lure_ != no_square || (seen.alertness == last_.alertness &&
                                                                is_as_expected(seen, time));
    if (!stands || basis_ != Basis::sighting || seen.position != last_.position ||
        may_have_been_round || seen.alertness != last_.alertness) {
        // One that is found at the post where it was remembered needs no more watching.
        const bool at_post = basis_ == Basis::plan && floor_->square_at(seen.position) == square_;
        since_ = at_post ? -for_good : time;
        pan_ = {};
    }
    basis_ = Basis::sighting;
    last_ = seen;
    square_ = floor_->square_at(seen.position);
    facing_ = bearing_of(seen.facing);
    time_ = time;
    delay_ = 0;
    if (stands) {
        pan_.record(facing_, time, model_->values->guard);
    }
    const GuardCourse* likeliest = whereabouts_.likeliest();
    const bool was_in_doubt = was_unseen && likeliest != nullptr && likeliest->chance < 0.5;
    const bool lacked_facing = likeliest != nullptr && !likeliest->visit.facing;
    follow_round(seen, time);
    likeliest = whereabouts_.likeliest();
    const bool has_settled =
        stands && lacked_facing && likeliest != nullptr && likeliest->visit.facing;
    return !as_expected || has_settled || was_in_doubt || keeps_post() != kept_post ||
           pan_.is_learnt() != knew_pan;
}

void Forecast::follow_round(const HunterInView& seen, double time) {
    const bool stands = !walks();
    const bool is_calm = seen.alertness == Alertness::unaware;
    was_disturbed_ = was_disturbed_ || !is_calm;
    if (started_at_ && !was_disturbed_ && !stands && mind_->lessons.learns_patrols > 0 &&
        time - *started_at_ < first_seen_after_) {
        first_seen_after_ = time - *started_at_;
        first_seen_ = seen;
    }
    if ((is_calm || (seen.alertness == Alertness::agitated && !stands && !is_suspicious(time))) &&
        lure_ == no_square && !seen.down && !keeps_post()) {
        whereabouts_.see(seen, time, since_, is_calm && mind_->lessons.learns_patrols > 0);
    } else {
        whereabouts_.clear();
        patrol_.interrupt();
    }
}

void Forecast::guess(Square square, double time, std::optional<double> facing) {
    const bool is_same_sound =
        basis_ == Basis::sound && time - time_ < sound_memory && square == square_;
    since_ = is_same_sound ? since_ : time;
    last_.alertness = facing ? std::max(alertness(time), Alertness::agitated) : alertness(time);
    basis_ = facing ? Basis::cue : Basis::sound;
    square_ = square;
    facing_ = facing.value_or(0);
    if (facing || time > since_ + standing_sound_seconds) {
        whereabouts_.clear();
    } else {
        whereabouts_.hear(square, time);
    }
    time_ = time;
    delay_ = 0;
    lure_ = no_square;
}

void Forecast::expect_suspicion(Square lead, double time) {
    const Route route = floor_->route(Mover::hunter, square_, lead);
    if (last_.camera || lure_ != no_square || !route.exists() || patrol_.speed() <= 0) {
        return;
    }
    const SearchTuning& search = model_->values->search;
    lead_ = lead;
    suspicious_until_ =
        time + search.pause + floor_->metres(route) / patrol_.speed() + search.look_time;
    whereabouts_.clear();
}

void Forecast::expect_search(Square square, Square lead, double time) {
    basis_ = Basis::search;
    last_.alertness = Alertness::alerted;
    square_ = square;
    lead_ = lead;
    was_disturbed_ = true;
    whereabouts_.clear();
    time_ = time;
    delay_ = 0;
    lure_ = no_square;
    patrol_.interrupt();
}

bool Forecast::miss(double seconds, double time) {
    const Pose* pose = expected(time);
    const bool was_to_stay = pose != nullptr && pose->until == for_good;
    const double before = delay_;
    delay_ += seconds;
    if (delay_ > (was_to_stay ? 0 : wait_time()) + longest_delay) {
        basis_ = Basis::none;
        lure_ = no_square;
        whereabouts_.clear();
        poses_.clear();
        return true;
    }
    for (Pose& later : poses_) {
        later.from += seconds;
        later.until += seconds;
    }
    return std::floor(delay_) != std::floor(before);
}

bool Forecast::lapse(double time) {
    const bool has_post = basis_ == Basis::plan || keeps_post();
    if (is_on_round() || has_post || last_.down || patrol_.visits().empty() ||
        time < lapsed_at_ + lapsing_seconds ||
        (basis_ != Basis::none && time < time_ + lapsing_seconds)) {
        return false;
    }
    lapsed_at_ = time;
    basis_ = Basis::none;
    lure_ = no_square;
    whereabouts_.scatter(time);
    return true;
}

void Forecast::lure(Square spot, double time) {
    const Pose* pose = expected(time);
    lure_ = pose != nullptr ? spot : no_square;
    if (lure_ != no_square) {
        lured_from_ = *pose;
        lured_from_.from = time;
    }
}

const Pose* Forecast::expected(double time) const {
    const auto found = std::ranges::find_if(
        poses_, [&](const Pose& pose) { return pose.expected && time <= pose.until; });
    return found != poses_.end() ? &*found : nullptr;
}

void Forecast::renew(double time, double horizon, double least_chance) {
    poses_.clear();
    learnt_ = true;
    if (last_.down) {
        return;
    }
    // A pose that has just ended still counts, as its timing may be off.
    PoseWriter course(*floor_, poses_, time - 1.5, time + horizon, model_->values->guard.turn_rate);
    course.square = square_;
    course.facing = facing_;
    course.time = time_ + delay_;
    course.pose_metres = model_->sight_range / 10;
    write_course(course, time, least_chance);
}

}  // namespace aislelab
