#pragma once

#include <optional>

#include "simcore/formats/layouts/plan_options.h"
#include "simcore/tuning/sweep_spec.h"

namespace aislelab {

/// A sweep as the user asks for it, in a file, on the command line or in the window.
struct SweepOptions : PlanOptions {
    std::optional<Given> name;
    std::optional<Given> game;
    std::optional<Given> layout;
    std::optional<Given> nights;
    std::optional<Given> personas;
    std::optional<Given> runs;
    std::optional<Given> precision;
    std::optional<Given> design;
    std::optional<Given> points;
    std::optional<Given> crowds;
    std::optional<Given> retries;
    std::optional<Given> seed;
    std::optional<Given> events;
    std::optional<Given> threads;
    std::optional<Given> db;
    std::vector<Given> set;
    std::vector<Given> vary;

    /// Takes every option that `later` gives. Its settings, axes and mapped names are added to
    /// these, except that another layout leaves the names of the old one behind, and a precision
    /// the old number of runs.
    void override_with(const SweepOptions& later);

    /// Whether any option bears on the rows, and not just on where and how fast they are made.
    [[nodiscard]] bool describes_a_sweep() const;
};

/// The options that take one value, by the name that they have as a key and as a flag.
struct SingleOption {
    std::string_view name;
    std::optional<Given> SweepOptions::* member;
};

inline constexpr std::array<SingleOption, 16> single_options{{
    {"name", &SweepOptions::name},
    {"game", &SweepOptions::game},
    {"layout", &SweepOptions::layout},
    {"subdivide", &SweepOptions::subdivide},
    {"nights", &SweepOptions::nights},
    {"personas", &SweepOptions::personas},
    {"runs", &SweepOptions::runs},
    {"precision", &SweepOptions::precision},
    {"design", &SweepOptions::design},
    {"points", &SweepOptions::points},
    {"crowds", &SweepOptions::crowds},
    {"retries", &SweepOptions::retries},
    {"seed", &SweepOptions::seed},
    {"events", &SweepOptions::events},
    {"threads", &SweepOptions::threads},
    {"db", &SweepOptions::db},
}};

inline constexpr std::int64_t default_runs = 500;

/// The option's number, or `fallback` if it is not given. Throws InputError outside the limits.
std::int64_t whole_option(const std::optional<Given>& given, std::int64_t fallback,
                          std::int64_t low, std::int64_t high);
double number_option(const std::optional<Given>& given, double fallback, Interval limits);

/// Applies `KEY=VALUE` texts in order, except that a persona's own keys come last.
void apply_settings(Game& game, const std::vector<Given>& settings);

/// The game that the options name, with their settings.
Game resolve_game(const SweepOptions& options);

/// Throws InputError if a plan could not be played at some point of the sweep.
void check_plans_along_axes(const SweepSpec& spec);

/// Checks everything that can be checked before a bot plays. Throws InputError or IoError.
SweepSpec resolve_sweep(const SweepOptions& options, Game game);
SweepSpec resolve_sweep(const SweepOptions& options);

std::int64_t resolve_seed(const SweepOptions& options);

/// 0 stands for all cores.
int resolve_threads(const SweepOptions& options);

}  // namespace aislelab
