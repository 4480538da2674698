#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "simcore/tuning/assignment.h"
#include "simcore/tuning/import_rules.h"
#include "simcore/tuning/parameter.h"
#include "simcore/tuning/roster.h"
#include "simcore/world/layout.h"

namespace aislelab {

/// A parameter's value on one night, and where it comes from.
struct NightValue {
    double value = 0;
    Source source = Source::assumed;

    friend bool operator==(NightValue, NightValue) = default;
};

/// One value of the game, on every night.
struct Setting {
    std::string key;
    const Parameter* parameter = nullptr;
    std::vector<NightValue> nights;

    [[nodiscard]] const NightValue& on(int night) const { return nights[night - 1]; }
    [[nodiscard]] bool same_every_night() const;
    /// The least authoritative of the nights' sources.
    [[nodiscard]] Source source() const;
    /// "4.5", or "[8, 9, 10]" when the nights differ.
    [[nodiscard]] std::string text() const;
    /// The same as a TOML value, in which names are quoted.
    [[nodiscard]] std::string file_text() const;
    /// For reading: rounded, and with its unit.
    [[nodiscard]] std::string shown() const;

    friend bool operator==(const Setting&, const Setting&) = default;
};

struct Persona {
    std::string name;
    std::string description;
    /// Its weight in the audience; 0 if it is no part of it.
    double audience_weight = 0;

    friend bool operator==(const Persona&, const Persona&) = default;
};

/// The share of nights that the designers want a persona to escape, on each night.
struct RateTarget {
    std::string persona;
    std::vector<Interval> nights;

    friend bool operator==(const RateTarget&, const RateTarget&) = default;
};

/// A game with everything inherited and loaded: parameters, fixtures, personas and a plan for each
/// night. Keys are those of the parameter table, `personas.NAME.*`, `hunters.NAME.*`,
/// `fixtures.NAME.*`, `objective.steps.NAME.*` and `pickups.NAME.*`. Nights count from 1. Members
/// that take user input throw InputError.
class Game {
public:
    /// Six nights with the table's defaults, and no fixtures, personas or plans.
    Game();

    std::string name;
    /// The personas that play when none are named.
    std::vector<std::string> default_personas;
    /// At most one for each persona. They have no bearing on any run.
    std::vector<RateTarget> targets;
    GameWords words;
    std::vector<Bark> barks;
    /// For `vision.shape = "polygon"`, by archetype; the general one has the empty name.
    std::map<std::string, std::vector<Vec2>> polygons;
    ImportRules import_rules;

    [[nodiscard]] int night_count() const { return static_cast<int>(layouts_.size()); }
    /// Added nights repeat the last one.
    void set_night_count(int count);

    /// Null until the night has been given a plan.
    [[nodiscard]] const std::shared_ptr<const Layout>& layout(int night) const {
        return layouts_[night - 1];
    }
    void set_layout(int night, std::shared_ptr<const Layout> layout) {
        layouts_[night - 1] = std::move(layout);
    }

    /// Adds a fixture, or changes the letter of the one with this name.
    void define_fixture(std::string_view fixture_name, char letter);
    [[nodiscard]] std::vector<Fixture> fixtures(int night) const;

    /// Adds a persona unless it exists. With a `base`, it takes that persona's values.
    Persona& define_persona(std::string_view persona_name, std::string_view base = {});
    [[nodiscard]] const std::vector<Persona>& personas() const { return personas_; }
    [[nodiscard]] const Persona& persona(std::string_view persona_name) const;
    void clear_audience();

    /// Adds a kind of hunter unless it exists. Its own values always win over the general ones.
    void define_archetype(std::string_view archetype_name);
    [[nodiscard]] const std::vector<std::string>& archetypes() const { return archetypes_; }

    /// Adds a step after the others, with its settings and no effects.
    void define_step(Step step);
    void clear_steps();
    /// Night i + 1 takes the steps that night `nights[i]` has.
    void reorder_step_nights(const std::vector<int>& nights);
    /// Throws unless every `after` names a step, and none leads round in a circle.
    void check_step_order() const;
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// Puts a pickup last, with no effects.
    void define_pickup(std::string_view pickup_name);
    [[nodiscard]] const std::vector<PickupRule>& pickups() const { return pickups_; }
    /// Each adds `KEY=VALUE`, `KEY+=VALUE` or `KEY*=VALUE` to the last one. The value becomes the
    /// setting `objective.steps.NAME.sets.KEY`, or `pickups.NAME.while_carried.KEY`.
    void add_step_effect(std::string_view text, Source source);
    void add_pickup_effect(std::string_view text, Source source);

    /// The setting that a key names. For a persona or archetype without its own value, a copy of
    /// the general one.
    [[nodiscard]] Setting setting(std::string_view key) const;
    /// The table's parameters, then the personas' own values and the fixtures'.
    [[nodiscard]] const std::vector<Setting>& settings() const { return settings_; }

    /// Changes a value. A `bot.*` key changes it for every persona, also those with their own.
    void assign(const Assignment& assignment, Source source);
    /// Gives each night's value its label; one source stands for all nights.
    void label(std::string_view key, const std::vector<Source>& sources);

    /// `persona_name` may be empty for the plain `bot.*` values.
    [[nodiscard]] Tuning resolve(int night, std::string_view persona_name) const;

    /// Whether assigning to one key changes what the other holds.
    [[nodiscard]] bool keys_overlap(std::string_view a, std::string_view b) const;

private:
    [[nodiscard]] const Setting* find(std::string_view key) const;
    [[nodiscard]] Setting archetype_setting(std::string_view key) const;
    /// Also gives `general` what it needs of the steps and the polygons.
    [[nodiscard]] std::shared_ptr<const Roster> resolve_roster(Tuning& general, int night) const;
    void resolve_objective(Roster& roster, int night) const;
    void add_setting(std::string key, const Parameter& parameter);
    void add_effect(std::vector<Effect>& effects, const std::string& prefix, std::string_view text,
                    Source source);
    static void check_name(std::string_view text, std::string_view what);
    Setting& stored(std::string_view key);
    [[noreturn]] void refuse_key(std::string_view key) const;

    std::vector<Setting> settings_;
    std::vector<Persona> personas_;
    std::vector<std::string> archetypes_;
    std::vector<Step> steps_;
    std::vector<PickupRule> pickups_;
    std::vector<std::pair<std::string, char>> fixture_letters_;
    std::vector<std::shared_ptr<const Layout>> layouts_;
};

/// Reads `true`, `false`, a name or a number, as the parameter's kind and the operator require.
double parse_value(const Parameter& parameter, Operator op, std::string_view text);

/// Reads `KEY=VALUE`, where the value may be a list with one entry for each night.
Assignment parse_assignment(const Game& game, std::string_view text);

/// Whether the key is `personas.NAME.*`. These are applied after the general keys, so that they
/// win.
bool is_persona_key(std::string_view key);

/// Whether the key is `hunters.NAME.*`.
bool is_archetype_key(std::string_view key);

/// Whether an archetype may have its own value of this parameter.
bool varies_by_archetype(const Parameter& parameter);

/// `hunters.guard.chase_speed`, `hunters.guard.vision.shape`.
std::string archetype_key(std::string_view archetype, const Parameter& parameter);

}  // namespace aislelab
