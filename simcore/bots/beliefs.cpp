#include "simcore/bots/beliefs.h"

#include <utility>

#include "simcore/senses/awareness.h"
#include "simcore/tuning/roster.h"

namespace aislelab {
namespace {

/// Metres beyond a hunter's sight range within which a change to its forecast is urgent.
constexpr double news_range = 8;

}  // namespace

Beliefs::Beliefs(const PlayerModel& player, const Mind& mind, const KnownLayout& known)
    : player_(&player), mind_(&mind), signs_(player.floor->grid().markers().hunters.size()) {
    met_.reserve(signs_.size());
    ids_.reserve(signs_.size());
    while (beliefs_.size() < signs_.size()) {
        beliefs_.push_back(std::make_unique<Belief>(player, mind, known));
    }
}

void Beliefs::start(double time, bool remembers) {
    if (!remembers) {
        met_.clear();
        ids_.clear();
        met_ids_ = 0;
        has_forecasts_ = false;
    }
    const Tuning& rules = *player_->rules;
    const bool are_at_posts =
        time == 0 || (rules.checkpoint.resets_hunters && rules.team.size == 1 &&
                      rules.objective.on_failure == OnFailure::checkpoint);
    started_at_ = are_at_posts ? std::optional(time) : std::nullopt;
    reidentify();
    for (Belief* belief : met_) {
        belief->start(time, started_at_, true);
    }
    if (mind_->lessons.knows_plan > 0 && mind_->lessons.knows_cones > 0) {
        know_cameras(time);
    }
    pursuer_ = nullptr;
}

const Tuning& Beliefs::values_of(int archetype) const {
    return archetype > 0 && !player_->archetypes.empty()
               ? player_->archetypes[archetype - 1]
               : archetype_tuning(*player_->rules, archetype);
}

void Beliefs::reidentify() {
    for (Belief* belief : met_) {
        belief->identify(belief->archetype(), values_of(belief->archetype()));
    }
    ++version_;
}

/// Cameras are fixed to the building, so whoever knows the plan knows those on its floor.
void Beliefs::know_cameras(double time) {
    const Floor& floor = *player_->floor;
    const Markers& markers = floor.grid().markers();
    for (int id = 0; id < std::ssize(markers.hunters); ++id) {
        const Post* post = floor.grid().post(id);
        if (post != nullptr && post->camera && post->facing && post->wave == 0 &&
            floor.route(Mover::player, markers.hunters[id], markers.starts.front()).exists()) {
            meet(id, archetype_number(*player_->rules, post), time)
                .forecast()
                .know_camera(markers.hunters[id], *post->facing);
            has_forecasts_ = true;
        }
    }
}

Belief& Beliefs::meet(int id, int archetype, double time) {
    Belief& belief = *beliefs_[id];
    if (const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(id);
        (met_ids_ & bit) == 0) {
        met_ids_ |= bit;
        met_.push_back(&belief);
        ids_.push_back(id);
        belief.identify(archetype, values_of(archetype));
        belief.start(time, started_at_, false);
    }
    return belief;
}

void Beliefs::update(const Observation& now, Random& random) {
    const StealthView& view = *now.stealth;
    for (const HunterInView& seen : view.hunters) {
        meet(seen.id, seen.archetype, now.time);
        signs_[seen.id].seen = &seen;
    }
    for (const HunterHeard& heard : view.heard) {
        meet(heard.id, heard.archetype, now.time);
        signs_[heard.id].heard = &heard;
    }
    // A meter that fills at once gives no warning to heed.
    if (view.cues > 0 && mind_->lessons.heeds_cues > 0 &&
        seconds_to_detect(values_of(view.cue_archetype).awareness, 1) > 0) {
        meet(view.cue_id, view.cue_archetype, now.time);
        signs_[view.cue_id].cue = view.cue_from;
    }
    surprise_ = false;
    for (const int id : ids_) {
        Belief& belief = *beliefs_[id];
        const bool was_located = belief.is_located();
        const Signs signs = std::exchange(signs_[id], {});
        if (belief.update(now, signs, random)) {
            // News of a hunter that is far off can wait.
            const Range newsworthy(belief.model().sight_range + news_range);
            version_ +=
                !has_forecasts_ || !was_located ||
                        newsworthy.covers(length_squared(belief.body().position() - now.position))
                    ? 1
                    : 0;
            has_forecasts_ = true;
        }
        surprise_ =
            surprise_ || (belief.is_located() && !was_located && belief.since_last_sign() == 0);
    }
    choose_pursuer(now);
}

void Beliefs::choose_pursuer(const Observation& now) {
    const auto rank = [&](const Belief& belief) {
        return std::pair(!belief.is_chasing(),
                         player_->floor->route(Mover::hunter, belief.body().square(), now.square));
    };
    pursuer_ = nullptr;
    for (const Belief* belief : met_) {
        if (belief->pursues() && (pursuer_ == nullptr || rank(*belief) < rank(*pursuer_))) {
            pursuer_ = belief;
        }
    }
}

double Beliefs::since_last_sign(double time) const {
    for (const Belief* belief : met_) {
        time = belief->forecast().is_camera() ? time : std::min(time, belief->since_last_sign());
    }
    return time;
}

}  // namespace aislelab
