// The part of Game that deals in `hunters.NAME.*`.
#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/tuning/game.h"

namespace aislelab {
namespace {

/// Gives a hunter with values of its own an archetype to itself. One of an unknown kind gets none,
/// and is refused when it is to play.
void add_placed_values(const Post& post, const Tuning& general, Roster& roster) {
    const std::string kind =
        post.archetype.empty() && post.camera ? std::string(camera_archetype) : post.archetype;
    const auto base = std::ranges::find_if(roster.archetypes, [&](const Archetype& known) {
        return !known.post && known.name == kind;
    });
    if (post.values.empty() || (base == roster.archetypes.end() && !post.archetype.empty())) {
        return;
    }
    Archetype own = base != roster.archetypes.end() ? *base : Archetype{"", general};
    own.post = post.at;
    for (const PlacedValue& value : post.values) {
        const Parameter* parameter = find_parameter(
            parameter_table(),
            value.key.find('.') == std::string::npos ? "hunter." + value.key : value.key);
        located(fmt::format("{}{}{} of the hunter at square {},{}", post.origin.text,
                            post.origin.text.empty() ? "" : ": ", value.key, post.at.column,
                            post.at.row),
                [&] {
                    if (parameter == nullptr || !varies_by_archetype(*parameter)) {
                        throw InputError("one hunter cannot have its own value of that");
                    }
                    const double number = parse_value(*parameter, Operator::set, value.text);
                    parameter->check(number);
                    parameter->binding.store(own.tuning, number);
                });
    }
    roster.archetypes.push_back(std::move(own));
}

}  // namespace

bool is_archetype_key(std::string_view key) {
    return key.starts_with("hunters.");
}

bool varies_by_archetype(const Parameter& parameter) {
    constexpr std::array<std::string_view, 9> sections{"hunter.",    "vision.",  "fill.",
                                                       "awareness.", "hearing.", "sensing.",
                                                       "search.",    "radio.",   "gaze."};
    constexpr std::array<std::string_view, 3> others{"noise.chase_range", "noise.lifts_leash",
                                                     "noise.chase_stares"};
    // The sight masks are made once for a plan.
    if (parameter.key == "vision.seal_diagonals") {
        return false;
    }
    return std::ranges::count(others, parameter.key) > 0 ||
           std::ranges::any_of(sections, [&](std::string_view section) {
               return parameter.key.starts_with(section);
           });
}

std::string archetype_key(std::string_view archetype, const Parameter& parameter) {
    constexpr std::string_view implied = "hunter.";
    return fmt::format(
        "hunters.{}.{}", archetype,
        parameter.key.substr(parameter.key.starts_with(implied) ? implied.size() : 0));
}

Setting Game::archetype_setting(std::string_view key) const {
    const std::vector<std::string> parts = split(key, '.');
    if (std::ranges::count(archetypes_, parts[1]) == 0) {
        if (std::ranges::any_of(layouts_, [&](const std::shared_ptr<const Layout>& plan) {
                return plan && std::ranges::count(plan->parts.posts, parts[1], &Post::name) > 0;
            })) {
            throw InputError(
                fmt::format("'{0}' is one placed hunter, and the game has no [hunters.{0}]; add "
                            "that, and type={0} to its line",
                            parts[1]));
        }
        throw InputError(fmt::format("the game has no [hunters.{}]{}", parts[1],
                                     suggestion(parts[1], archetypes_)));
    }
    const std::string rest = join({parts.begin() + 2, parts.end()}, ".");
    const Setting* general = find(parts.size() == 3 ? "hunter." + rest : rest);
    if (general == nullptr) {
        std::vector<std::string> known;
        for (const Parameter& parameter : parameter_table()) {
            if (varies_by_archetype(parameter)) {
                known.push_back(archetype_key(parts[1], parameter));
            }
        }
        throw InputError(fmt::format("unknown key '{}'{}", key, suggestion(key, known)));
    }
    if (general->key != general->parameter->key || !varies_by_archetype(*general->parameter)) {
        throw InputError(fmt::format("{} is the same for all hunters; set it without hunters.{}",
                                     general->key, parts[1]));
    }
    const std::string own_key = archetype_key(parts[1], *general->parameter);
    const Setting* own = find(own_key);
    return own != nullptr ? *own : Setting{own_key, general->parameter, general->nights};
}

std::shared_ptr<const Roster> Game::resolve_roster(Tuning& general, int night) const {
    auto roster = std::make_shared<Roster>(Roster{{}, barks, words});
    resolve_objective(*roster, night);
    for (const Step& step : roster->steps) {
        general.noise.work = std::max(general.noise.work, step.is_in_play ? step.noise : 0);
    }
    const auto give_polygon = [&](const std::string& archetype, Tuning& tuning) {
        if (const auto found = polygons.find(archetype); found != polygons.end()) {
            tuning.vision.polygon = std::make_shared<std::vector<Vec2>>(found->second);
        }
    };
    give_polygon("", general);
    for (const std::string& archetype : archetypes_) {
        const std::string prefix = fmt::format("hunters.{}.", archetype);
        Tuning& tuning = roster->archetypes.emplace_back(Archetype{archetype, general}).tuning;
        give_polygon(archetype, tuning);
        for (const Setting& setting : settings_) {
            if (setting.key.starts_with(prefix)) {
                setting.parameter->binding.store(tuning, setting.on(night).value);
            }
        }
    }
    for (std::size_t i = 0; layout(night) && i < layout(night)->parts.posts.size(); ++i) {
        add_placed_values(layout(night)->parts.posts[i], general, *roster);
    }
    return roster;
}

}  // namespace aislelab
