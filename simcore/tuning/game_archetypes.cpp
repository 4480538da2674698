// The part of Game that deals in `hunters.NAME.*`.
#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/tuning/game.h"
#include "simcore/tuning/placed_values.h"

namespace aislelab {
namespace {

/// The parameter that a value on a hunter's line sets, and its number.
std::pair<const Parameter*, double> read_placed_value(const Post& post, const PlacedValue& value) {
    const Parameter* parameter = find_parameter(
        parameter_table(),
        value.key.find('.') == std::string::npos ? "hunter." + value.key : value.key);
    return located(
        fmt::format("{}{}{} of the hunter at square {},{}", post.origin.text,
                    post.origin.text.empty() ? "" : ": ", value.key, post.at.column, post.at.row),
        [&] {
            if (parameter == nullptr || !varies_by_archetype(*parameter)) {
                throw InputError("one hunter cannot have its own value of that");
            }
            const double number = parse_value(*parameter, Operator::set, value.text);
            parameter->check(number);
            return std::pair(parameter, number);
        });
}

/// An archetype for this hunter alone: its kind's, with the values on its line. One of an unknown
/// kind gets none, and is refused when it is to play.
std::optional<Archetype> archetype_for_post(const Post& post, const Tuning& general,
                                            const Roster& roster) {
    const auto base = std::ranges::find_if(roster.archetypes, [&](const Archetype& known) {
        return !known.post && known.name == kind_of(post);
    });
    if (base == roster.archetypes.end() && !post.archetype.empty()) {
        return std::nullopt;
    }
    Archetype own = base != roster.archetypes.end() ? *base : Archetype{"", general};
    own.post = post.at;
    for (const PlacedValue& value : post.values) {
        const auto [parameter, number] = read_placed_value(post, value);
        parameter->binding.store(own.tuning, number);
    }
    return own;
}

/// The hunter whose own keys are `hunters.NAME.*`; null if the plan has none.
const Post* post_with_keys(const std::shared_ptr<const Layout>& plan, const std::string& name) {
    if (!plan) {
        return nullptr;
    }
    const auto found = std::ranges::find(plan->parts.posts, name, &Post::name);
    return found != plan->parts.posts.end() && has_keys_of_its_own(*found, plan->parts) ? &*found
                                                                                        : nullptr;
}

void check_hunter_name(const Game& game, const std::string& name) {
    std::vector<std::string> known = game.archetypes();
    for (int night = 1; night <= game.night_count() && game.layout(night); ++night) {
        for (const Post& post : game.layout(night)->parts.posts) {
            if (!post.name.empty() && std::ranges::count(known, post.name) == 0) {
                known.push_back(post.name);
            }
        }
    }
    if (std::ranges::count(known, name) == 0) {
        throw InputError(
            fmt::format("the game has no [hunters.{0}], and no placed hunter has name={0}{1}", name,
                        suggestion(name, known)));
    }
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
        check_hunter_name(*this, parts[1]);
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
    if (const Setting* own = find(own_key)) {
        return *own;
    }
    Setting inherited{own_key, general->parameter, general->nights};
    for (int night = 1; night <= night_count(); ++night) {
        const Post* post = post_with_keys(layout(night), parts[1]);
        if (post == nullptr) {
            continue;
        }
        NightValue& value = inherited.nights[night - 1];
        const Setting* of_kind = find(archetype_key(kind_of(*post), *general->parameter));
        value = of_kind != nullptr ? of_kind->on(night) : value;
        for (const PlacedValue& placed : post->values) {
            const auto [parameter, number] = read_placed_value(*post, placed);
            value = parameter == general->parameter ? NightValue{number, Source::assumed} : value;
        }
    }
    return inherited;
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
    const auto give_values = [&](const std::string& owner, Tuning& tuning) {
        const std::string prefix = fmt::format("hunters.{}.", owner);
        give_polygon(owner, tuning);
        for (const Setting& setting : settings_) {
            if (setting.key.starts_with(prefix)) {
                setting.parameter->binding.store(tuning, setting.on(night).value);
            }
        }
    };
    for (const std::string& archetype : archetypes_) {
        give_values(archetype,
                    roster->archetypes.emplace_back(Archetype{archetype, general}).tuning);
    }
    for (std::size_t i = 0; layout(night) && i < layout(night)->parts.posts.size(); ++i) {
        const Post& post = layout(night)->parts.posts[i];
        const bool has_keys = std::ranges::count(archetypes_, post.name) > 0 &&
                              has_keys_of_its_own(post, layout(night)->parts);
        std::optional<Archetype> own = has_keys || !post.values.empty()
                                           ? archetype_for_post(post, general, *roster)
                                           : std::nullopt;
        if (own && has_keys) {
            give_values(post.name, own->tuning);
            // Effects and barks go by this name.
            own->name = own->name.empty() ? post.name : own->name;
        }
        if (own) {
            roster->archetypes.push_back(std::move(*own));
        }
    }
    return roster;
}

}  // namespace aislelab
