#include "simcore/tuning/idle.h"

#include <deque>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/tuning/idle_rules.h"
#include "simcore/tuning/phrasing.h"
#include "simcore/tuning/placed_values.h"

namespace aislelab {
namespace {

bool governs(const std::vector<std::string>& keys, std::string_view key) {
    return std::ranges::any_of(keys, [&](const std::string& own) {
        return own.ends_with('.') || own.ends_with('_') ? key.starts_with(own) : key == own;
    });
}

/// One that is true of all these hunters; empty if the value matters to any of them.
std::string_view shared_reason(const std::vector<const IdleRule*>& rules,
                               const std::vector<PlacedHunter>& owners) {
    for (const IdleRule* rule : rules) {
        if (std::ranges::none_of(owners, rule->holds)) {
            return rule->reason;
        }
    }
    const bool matters = std::ranges::any_of(owners, [&](const PlacedHunter& owner) {
        return std::ranges::all_of(rules, [&](const IdleRule* rule) { return rule->holds(owner); });
    });
    return matters ? "" : "none of the {hunters} that have it makes use of it";
}

/// Every hunter that a game places on some nights, as it starts and under each effect.
class Census {
public:
    Census(const Game& game, std::span<const int> nights) : game_(&game) {
        for (const IdleRule& rule : idle_rules()) {
            rule_keys_.push_back(split(rule.keys, ' '));
        }
        for (int night = 1; night <= game.night_count(); ++night) {
            if (game.layout(night) && (nights.empty() || std::ranges::count(nights, night) > 0)) {
                add_night(night);
            }
        }
    }

    [[nodiscard]] std::string reason_for(const Setting& setting) const {
        if (hunters_.empty()) {
            return "";
        }
        if (setting.key.starts_with("fixtures.") || is_objective_key(setting.key)) {
            return reason_of_place(split(setting.key, '.'));
        }
        std::vector<const IdleRule*> rules;
        for (std::size_t index = 0; index < rule_keys_.size(); ++index) {
            if (governs(rule_keys_[index], setting.parameter->key)) {
                rules.push_back(&idle_rules()[index]);
            }
        }
        std::vector<PlacedHunter> owners;
        for (const Entry& entry : hunters_) {
            if (has_value(entry, setting)) {
                owners.push_back(entry.hunter);
            }
        }
        if (owners.empty()) {
            return reworded(game_->words, is_archetype_key(setting.key)
                                              ? "no {hunter} that is placed has it"
                                              : "every {hunter} that is placed has its own");
        }
        return reworded(game_->words, shared_reason(rules, owners));
    }

private:
    struct Entry {
        PlacedHunter hunter;
        /// Empty for the general one.
        std::string archetype;
    };

    void add_night(int night) {
        const Grid& grid = grids_.emplace_back(*game_->layout(night), game_->fixtures(night));
        const Tuning start = game_->resolve(night, {});
        nights_.push_back(night);
        // With none, with each alone, and with all.
        const std::vector<Effect> effects = effects_of(start);
        add_hunters(grid, start, {});
        for (const Effect& effect : effects) {
            add_hunters(grid, start, std::span(&effect, 1));
        }
        if (effects.size() > 1) {
            add_hunters(grid, start, effects);
        }
    }

    void add_hunters(const Grid& grid, const Tuning& start, std::span<const Effect> effects) {
        const auto changed = [&](const Tuning& tuning, const std::string& archetype) {
            Tuning& copy = tunings_.emplace_back(tuning);
            for (const Effect& effect : effects) {
                if (effect.archetype.empty() || effect.archetype == archetype) {
                    effect.apply(copy);
                }
            }
            return &copy;
        };
        const Tuning* general = changed(start, "");
        for (int index = 0; index < std::ssize(grid.markers().hunters); ++index) {
            const int number = archetype_number(start, grid.post(index));
            const std::string name = number > 0 ? start.roster->archetypes[number - 1].name : "";
            hunters_.push_back(
                {{&grid, general,
                  number > 0 ? changed(archetype_tuning(start, number), name) : general,
                  grid.post(index)},
                 name});
        }
    }

    /// Whether the setting is the one that gives this hunter its value of that parameter.
    [[nodiscard]] bool has_value(const Entry& entry, const Setting& setting) const {
        const Parameter& parameter = *setting.parameter;
        if (!varies_by_archetype(parameter)) {
            return true;
        }
        const std::string own_key = archetype_key(entry.archetype, parameter);
        const Post* post = entry.hunter.post;
        if (post != nullptr && has_keys_of_its_own(*post, entry.hunter.grid->parts())) {
            const std::string by_name = archetype_key(post->name, parameter);
            if (setting.key == by_name ||
                std::ranges::count(game_->settings(), by_name, &Setting::key) > 0) {
                return setting.key == by_name;
            }
        }
        if (post != nullptr && std::ranges::any_of(post->values, [&](const PlacedValue& value) {
                return own_key == fmt::format("hunters.{}.{}", entry.archetype, value.key);
            })) {
            return false;
        }
        return is_archetype_key(setting.key)
                   ? setting.key == own_key
                   : std::ranges::count(game_->settings(), own_key, &Setting::key) == 0;
    }

    [[nodiscard]] std::string reason_of_place(const std::vector<std::string>& key) const {
        const auto on_some_night = [&](const auto& holds) {
            return std::ranges::any_of(nights_, holds);
        };
        if (key[0] == "fixtures") {
            const std::vector<Fixture> fixtures = game_->fixtures(1);
            const char letter = std::ranges::find(fixtures, key[1], &Fixture::name)->letter;
            const bool is_drawn = on_some_night([&](int night) {
                return game_->layout(night)->letters.find(letter) != std::string::npos;
            });
            return is_drawn ? "" : "no plan has that fixture";
        }
        if (key[0] == "pickups") {
            const bool is_placed = on_some_night([&](int night) {
                return std::ranges::count(game_->layout(night)->parts.pickups, key[1],
                                          &Spot::name) > 0;
            });
            return is_placed ? "" : "no plan has that pickup";
        }
        const Step& step = *std::ranges::find(game_->steps(), key[2], &Step::name);
        const bool is_played = on_some_night([&](int night) { return step.is_on(night); });
        return is_played ? "" : reworded(game_->words, "that step is in other {levels}");
    }

    const Game* game_;
    std::vector<std::vector<std::string>> rule_keys_;
    std::vector<int> nights_;
    // The entries point into these.
    std::deque<Grid> grids_;
    std::deque<Tuning> tunings_;
    std::vector<Entry> hunters_;
};

}  // namespace

std::map<std::string, std::string> idle_settings(const Game& game, std::span<const int> nights) {
    const Census census(game, nights);
    std::map<std::string, std::string> reasons;
    for (const Setting& setting : game.settings()) {
        if (std::string reason = census.reason_for(setting); !reason.empty()) {
            reasons[setting.key] = std::move(reason);
        }
    }
    return reasons;
}

std::string idle_reason(const Game& game, std::string_view key, std::span<const int> nights) {
    return Census(game, nights).reason_for(game.setting(key));
}

std::vector<std::string> idle_axis_warnings(const SweepSpec& spec) {
    // Past this many points, the check would delay the sweep; and with one axis, one point tells.
    constexpr std::int64_t most_points = 500;
    const std::int64_t points = spec.axes.size() > 1 ? spec.point_count() : 1;
    const std::int64_t stride = (points + most_points - 1) / most_points;
    std::vector<std::string> warnings;
    for (const Axis& axis : spec.axes) {
        std::string reason = idle_reason(spec.game_at(points), axis.key, spec.nights);
        for (std::int64_t point = 1; point < points && !reason.empty(); point += stride) {
            reason = idle_reason(spec.game_at(point), axis.key, spec.nights);
        }
        if (!reason.empty()) {
            warnings.push_back(
                fmt::format("{} is idle here, so it will change no run: {}.", axis.key, reason));
        }
    }
    return warnings;
}

}  // namespace aislelab
