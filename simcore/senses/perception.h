#pragma once

#include "simcore/senses/awareness.h"
#include "simcore/senses/eyesight.h"
#include "simcore/senses/sleep.h"
#include "simcore/senses/trail.h"

namespace aislelab {

/// What one hunter makes of one player.
struct Contact {
    /// From its last check.
    Look look;
    SoundSet heard = 0;
    /// Awareness, from 0 to 1, and the tick on which it last left 0.
    double level = 0;
    int filling_since = 0;
    int cues = 0;

    // On this tick: the player came into view; by how many ticks the check was late for that; and
    // the meter rose past a cue.
    bool glimpsed = false;
    int late_by = 0;
    bool cued = false;

    /// Its next check would give the same while the player stays at these distances, and within
    /// Slack.
    Band band;

    [[nodiscard]] bool sees() const { return level >= 1 && look.visible(); }
    [[nodiscard]] bool notices() const { return level >= half_aware && look.visible(); }
    [[nodiscard]] bool is_blank() const { return level == 0 && heard == 0 && !look.visible(); }
};

/// How far a player may move, relative to a hunter, before its senses could give another result. In
/// metres; 0 if they must run again on the next tick.
struct Slack {
    /// Provided that the hunter keeps its facing, the player their sounds, stance and gait, and the
    /// grid's line between them stays clear, or stays blocked.
    double senses = unlimited_slack;
    /// Provided also that both keep their squares.
    bool minds_squares = false;
    /// For when checks are made and what they cost. It has no such conditions.
    double schedule = unlimited_slack;
    /// All of it lasts only until this tick, if it was worked out between two checks; otherwise 0.
    int until = 0;
};

/// One hunter's eyes and ears, with any of the shapes, models and options. It need not run on every
/// tick: it takes those that it has missed to have been like the last.
class Perception {
public:
    /// Keeps references to the surroundings and to the hunter's values. `index` staggers its
    /// checks.
    Perception(const Surroundings& world, const Tuning& tuning, int index, bool deaf);

    /// The longest time between two of its checks, in ticks.
    static int longest_interval(const Tuning& tuning);

    /// The count of tests goes on, unless a new run begins.
    void start(bool new_run);
    /// Call when the hunter's values have changed.
    void retune();
    /// The hunter comes on duty at the end of this tick.
    void resume(int tick) { sensed_on_ = checked_on_ = tick; }
    /// Counts the checks that fell on ticks that it has missed, up to the end of this one.
    void catch_up(int tick);

    /// Call first. `nearest` is the distance to the nearest player that can be sensed. Doors and
    /// lights have been as they are since the tick `settled_on`.
    void begin(int tick, const Viewer& viewer, double nearest, int settled_on);
    /// Then for each player, who is `distance` away.
    void sense(int player, const Trail& trail, double distance);
    /// For whatever else the hunter bases on its distance from a player.
    Band& band(int player) { return contacts_[player].band; }
    void forget(int player) { contacts_[player] = {}; }
    void listen_to(Vec2 place);

    /// As it was when it last sensed.
    [[nodiscard]] const Viewer& viewer() const { return pose_.viewer; }
    [[nodiscard]] Detail detail() const { return pose_.detail; }
    [[nodiscard]] const Contact& contact(int player) const { return contacts_[player]; }
    [[nodiscard]] const Slack& slack() const { return slack_; }
    [[nodiscard]] bool checks_now() const { return checked_on_ == sensed_on_; }
    /// It senses nothing further away than this.
    [[nodiscard]] double reach() const { return reach_; }
    /// False if a point is surely outside its vision shape.
    [[nodiscard]] bool may_see(const Viewer& viewer, Vec2 position) const {
        const Vec2 offset = position - viewer.position;
        return Range(sight_reach_).covers(length_squared(offset)) &&
               (bounds_.is_all_round() ||
                bounds_.clearance(viewer.facing, offset, length(offset)) <= 1e-6);
    }
    /// Whether its facing bears on what it sees.
    [[nodiscard]] bool has_direction() const {
        const VisionTuning& vision = tuning_->vision;
        return (vision.shape != VisionShape::all_round && vision.shape != VisionShape::bubble) ||
               vision.while_turning != WhileTurning::same;
    }
    /// Whether it senses otherwise when it is agitated than when it is unaware.
    [[nodiscard]] bool minds_agitation() const { return attention_[0] != attention_[1]; }
    /// The last tick on which it attends to a sound, and where that was.
    [[nodiscard]] int listening_until() const { return listening_until_; }
    [[nodiscard]] Vec2 sound_place() const { return sound_place_; }
    /// Elementary tests made in this run.
    [[nodiscard]] std::int64_t tests() const { return tests_; }

private:
    struct Pose {
        Viewer viewer;
        Detail detail = Detail::full;
    };

    // Each returns its slack.
    double clearance(Contact& contact, const Presence& player, double distance);
    double look(Contact& contact, const Trail& trail, double distance);
    double listen(Contact& contact, const Trail& trail, double distance);

    [[nodiscard]] Look look_on(int tick, const Trail& trail) const;
    [[nodiscard]] int lateness(const Trail& trail) const;
    bool is_neighbour(Vec2 offset);
    void update_awareness(Contact& contact);

    const Surroundings* world_;
    const Tuning* tuning_;
    int index_;
    bool deaf_;

    // From its values.
    int usual_interval_ = 1;
    int combat_interval_ = 1;
    int far_interval_ = 1;
    int longest_interval_;
    int focus_ticks_ = 0;
    double sight_reach_ = 0;
    double reach_ = 0;
    ViewBounds bounds_;
    /// Fixtures can hide a player from it.
    bool needs_line_ = true;
    /// Whether it sees depends only on its range and the two squares.
    bool sees_by_squares_ = false;
    /// No square is darker or hazier than another.
    bool is_evenly_lit_ = false;
    /// Which way a player faces does not bear on what it hears.
    bool hears_evenly_ = true;
    /// By Stance and Sound: the furthest that each could carry to it. By Alertness: a factor.
    std::array<std::array<double, sound_names.size()>, stance_names.size()> radii_{};
    std::array<double, 3> attention_{};

    Pose pose_;
    History<Pose> poses_;
    std::array<Contact, most_players> contacts_;
    Slack slack_;
    Vec2 sound_place_;
    int listening_until_ = 0;
    int interval_ = 1;
    int sensed_on_ = 0;
    int checked_on_ = 0;
    int checked_before_ = 0;
    /// It has a pose for every tick from this one on.
    int recorded_from_ = 0;
    /// A player may have come into view since its last check, and lateness() needs every pose.
    bool records_poses_ = false;
    int tests_a_check_ = 0;
    std::int64_t tests_ = 0;
};

}  // namespace aislelab
