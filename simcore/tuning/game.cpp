#include "simcore/tuning/game.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

constexpr int default_night_count = 6;
constexpr std::string_view bot_prefix = "bot.";

Setting default_setting(std::string key, const Parameter& parameter, int night_count) {
    Setting setting{std::move(key), &parameter, {}};
    for (int night = 1; night <= night_count; ++night) {
        setting.nights.push_back({parameter.default_on(night), parameter.source_on(night)});
    }
    return setting;
}

std::string persona_key(std::string_view persona, const Parameter& parameter) {
    return fmt::format("personas.{}.{}", persona, parameter.key.substr(bot_prefix.size()));
}

void check_list_length(std::size_t length, std::size_t night_count, const GameWords& words) {
    if (length != 1 && length != night_count) {
        throw InputError(phrase(words, "give one value, or one for each of the {} {levels}, not {}",
                                night_count, length));
    }
}

Setting changed(Setting setting, const Assignment& assignment, Source source,
                const GameWords& words) {
    const Parameter& parameter = *setting.parameter;
    check_list_length(assignment.values.size(), setting.nights.size(), words);
    if (parameter.is_category() && assignment.op != Operator::set) {
        throw InputError(fmt::format("a value that is {} cannot be shifted or scaled",
                                     parameter.choices.empty() ? "true or false" : "a name"));
    }
    for (std::size_t i = 0; i < setting.nights.size(); ++i) {
        const double operand = assignment.values[i % assignment.values.size()];
        double value = apply_operator(assignment.op, setting.nights[i].value, operand);
        if (parameter.kind() == ValueKind::whole && assignment.op == Operator::scale) {
            value = std::round(value);
        }
        if (assignment.op == Operator::set) {
            parameter.check(value);
        } else {
            located(phrase(words, "{} on {level} {}", setting.key, i + 1),
                    [&] { parameter.check(value); });
        }
        setting.nights[i] = {value, source};
    }
    return setting;
}

}  // namespace

bool Setting::same_every_night() const {
    return std::ranges::all_of(nights,
                               [&](NightValue night) { return night.value == nights[0].value; });
}

Source Setting::source() const {
    return std::ranges::max(nights, {}, &NightValue::source).source;
}

std::string Setting::text() const {
    std::vector<std::string> texts;
    texts.reserve(nights.size());
    for (const NightValue night : nights) {
        texts.push_back(parameter->text_of(night.value));
    }
    return same_every_night() ? texts[0] : "[" + join(texts, ", ") + "]";
}

std::string Setting::file_text() const {
    if (parameter->kind() != ValueKind::choice) {
        return text();
    }
    return same_every_night()
               ? '"' + text() + '"'
               : replace_all(replace_all(replace_all(text(), ", ", "\", \""), "[", "[\""), "]",
                             "\"]");
}

std::string Setting::shown() const {
    const std::string value =
        parameter->is_category() || !same_every_night() ? text() : short_text(nights[0].value);
    return parameter->unit.empty() ? value : fmt::format("{} {}", value, parameter->unit);
}

/// Names become parts of dotted keys and of comma-separated lists.
void Game::check_name(std::string_view text, std::string_view what) {
    const bool has_control =
        std::ranges::any_of(text, [](unsigned char byte) { return byte < ' '; });
    if (text.empty() || text != trim(text) || has_control ||
        text.find_first_of(".,=") != std::string_view::npos) {
        throw InputError(
            fmt::format("'{}' cannot name a {}: a name is one line, with no '.', ',' or '=' "
                        "and no space at either end",
                        text, what));
    }
}

void Game::add_setting(std::string key, const Parameter& parameter) {
    settings_.push_back(default_setting(std::move(key), parameter, night_count()));
}

Game::Game() : layouts_(default_night_count) {
    for (const Parameter& parameter : parameter_table()) {
        settings_.push_back(default_setting(std::string(parameter.key), parameter, night_count()));
    }
}

void Game::set_night_count(int count) {
    layouts_.resize(count, std::shared_ptr(layouts_.back()));
    for (RateTarget& target : targets) {
        target.nights.resize(count, Interval(target.nights.back()));
    }
    for (Setting& setting : settings_) {
        // Nobody documented a night that the game does not have.
        const Source source = setting.same_every_night()
                                  ? setting.source()
                                  : std::max(setting.source(), Source::assumed);
        setting.nights.resize(count, {setting.nights.back().value, source});
    }
}

void Game::define_fixture(std::string_view fixture_name, char letter) {
    check_name(fixture_name, "fixture");
    const std::string lower = lower_case(fixture_name);
    if (letter <= ' ' || letter > '~' || marker::all.find(letter) != std::string_view::npos) {
        throw InputError(fmt::format(
            "a fixture's letter is one printable ASCII character, and none of the markers {}",
            marker::all));
    }
    for (const auto& [other, other_letter] : fixture_letters_) {
        if (other_letter == letter && other != lower) {
            throw InputError(fmt::format("the letter '{}' already stands for {}", letter, other));
        }
    }
    const auto found =
        std::ranges::find(fixture_letters_, lower, &std::pair<std::string, char>::first);
    if (found != fixture_letters_.end()) {
        found->second = letter;
        return;
    }
    fixture_letters_.emplace_back(lower, letter);
    for (const Parameter& field : fixture_table()) {
        settings_.push_back(
            default_setting(fmt::format("fixtures.{}.{}", lower, field.key), field, night_count()));
    }
}

std::vector<Fixture> Game::fixtures(int night) const {
    std::vector<Fixture> fixtures;
    for (const auto& entry : fixture_letters_) {
        const auto value = [&](std::string_view field) {
            return find(fmt::format("fixtures.{}.{}", entry.first, field))->on(night).value;
        };
        fixtures.push_back({entry.first, entry.second, value("player_crosses") != 0,
                            value("hunter_crosses") != 0, value("blocks_sight") != 0,
                            value("height"), value("see_through"), value("hum")});
    }
    return fixtures;
}

Persona& Game::define_persona(std::string_view persona_name, std::string_view base) {
    check_name(persona_name, "persona");
    if (persona_name == "audience" || persona_name == "all") {
        throw InputError(fmt::format("'{}' stands for a group of personas, so it cannot name one",
                                     persona_name));
    }
    if (std::ranges::count(personas_, persona_name, &Persona::name) == 0) {
        personas_.push_back({std::string(persona_name), {}});
    }
    for (const Parameter& parameter : parameter_table()) {
        if (base.empty() || !parameter.key.starts_with(bot_prefix)) {
            continue;
        }
        const std::string own_key = persona_key(persona_name, parameter);
        const Setting inherited = setting(persona_key(persona(base).name, parameter));
        if (inherited.nights != setting(own_key).nights) {
            stored(own_key).nights = inherited.nights;
        }
    }
    return *std::ranges::find(personas_, persona_name, &Persona::name);
}

const Persona& Game::persona(std::string_view persona_name) const {
    const auto found = std::ranges::find(personas_, persona_name, &Persona::name);
    if (found != personas_.end()) {
        return *found;
    }
    std::vector<std::string> names;
    names.reserve(personas_.size());
    for (const Persona& known : personas_) {
        names.push_back(known.name);
    }
    throw InputError(
        fmt::format("unknown persona '{}'{}", persona_name, suggestion(persona_name, names)));
}

void Game::define_archetype(std::string_view archetype_name) {
    check_name(archetype_name, "kind of hunter");
    if (std::ranges::count(archetypes_, archetype_name) == 0) {
        archetypes_.emplace_back(archetype_name);
    }
}

void Game::clear_audience() {
    for (Persona& member : personas_) {
        member.audience_weight = 0;
    }
}

const Setting* Game::find(std::string_view key) const {
    const auto found = std::ranges::find(settings_, key, &Setting::key);
    return found == settings_.end() ? nullptr : &*found;
}

Setting Game::setting(std::string_view key) const {
    // Fixture names match in any letter case.
    if (const Setting* found =
            find(key.starts_with("fixtures.") ? lower_case(key) : std::string(key))) {
        return *found;
    }
    const std::vector<std::string> parts = split(key, '.');
    if (is_archetype_key(key) && parts.size() > 2) {
        return archetype_setting(key);
    }
    if (is_persona_key(key) && parts.size() > 2) {
        const std::string& owner = persona(parts[1]).name;
        const std::string rest = join({parts.begin() + 2, parts.end()}, ".");
        if (const Setting* general = find(rest.starts_with(bot_prefix) ? rest : "bot." + rest)) {
            const std::string own_key = persona_key(owner, *general->parameter);
            const Setting* own = find(own_key);
            return own != nullptr ? *own : Setting{own_key, general->parameter, general->nights};
        }
    }
    refuse_key(key);
}

void Game::refuse_key(std::string_view key) const {
    std::vector<std::string> known;
    for (const Setting& setting : settings_) {
        known.push_back(setting.key);
        if (is_persona_key(key) && setting.key.starts_with(bot_prefix)) {
            for (const Persona& member : personas_) {
                known.push_back(persona_key(member.name, *setting.parameter));
            }
        }
    }
    throw InputError(fmt::format("unknown key '{}'{}", key, suggestion(key, known)));
}

Setting& Game::stored(std::string_view key) {
    Setting current = setting(key);
    if (is_archetype_key(key)) {
        define_archetype(split(key, '.')[1]);  // It may be one placed hunter's name.
    }
    const auto found = std::ranges::find(settings_, current.key, &Setting::key);
    return found != settings_.end() ? *found : settings_.emplace_back(std::move(current));
}

void Game::assign(const Assignment& assignment, Source source) {
    // Work out every result first, so that a refused assignment changes nothing.
    std::vector<Setting> results{changed(setting(assignment.key), assignment, source, words)};
    if (assignment.key.starts_with(bot_prefix)) {
        for (const Setting& other : settings_) {
            if (other.parameter == results[0].parameter && is_persona_key(other.key)) {
                results.push_back(changed(other, assignment, source, words));
            }
        }
    }
    for (const Setting& result : results) {
        stored(result.key).nights = result.nights;
    }
}

void Game::label(std::string_view key, const std::vector<Source>& sources) {
    check_list_length(sources.size(), night_count(), words);
    std::vector<NightValue>& nights = stored(key).nights;
    for (std::size_t i = 0; i < nights.size(); ++i) {
        nights[i].source = sources[i % sources.size()];
    }
}

Tuning Game::resolve(int night, std::string_view persona_name) const {
    const std::string own_prefix = fmt::format("personas.{}.", persona_name);
    Tuning tuning;
    // The table's rows come first, so a persona's own values overwrite them.
    for (const Setting& setting : settings_) {
        const auto store = setting.parameter->binding.store;
        if (store != nullptr && !is_archetype_key(setting.key) && !is_objective_key(setting.key) &&
            (!is_persona_key(setting.key) || setting.key.starts_with(own_prefix))) {
            store(tuning, setting.on(night).value);
        }
    }
    if (const std::shared_ptr<const Layout>& plan = layout(night)) {
        tuning.world.square_size /= plan->parts.subdivision;
    }
    tuning.roster = resolve_roster(tuning, night);
    return tuning;
}

bool Game::keys_overlap(std::string_view a, std::string_view b) const {
    const Setting first = setting(a);
    const Setting second = setting(b);
    return first.key == second.key || (first.parameter == second.parameter &&
                                       (a.starts_with(bot_prefix) || b.starts_with(bot_prefix)));
}

double parse_value(const Parameter& parameter, Operator op, std::string_view text) {
    if (parameter.kind() == ValueKind::flag && op == Operator::set) {
        const std::string word = lower_case(text);
        if (word != "true" && word != "false" && word != "1" && word != "0") {
            throw InputError(fmt::format("'{}' is not true or false", text));
        }
        return word == "true" || word == "1" ? 1 : 0;
    }
    if (parameter.kind() == ValueKind::choice) {
        const auto found = std::ranges::find(parameter.choices, lower_case(text));
        if (found == parameter.choices.end()) {
            throw InputError(
                fmt::format("'{}' is not one of {}", text, fmt::join(parameter.choices, ", ")));
        }
        return static_cast<double>(found - parameter.choices.begin());
    }
    const std::optional<double> number = to_number(text);
    if (!number) {
        throw InputError(fmt::format("'{}' is not a finite number", text));
    }
    return *number;
}

Assignment parse_assignment(const Game& game, std::string_view text) {
    const AssignmentText sides = split_assignment(text);
    const Setting setting = game.setting(sides.key);
    std::string_view list = sides.right_side;
    if (list.starts_with('[') && list.ends_with(']')) {
        list = list.substr(1, list.size() - 2);
    }
    Assignment assignment{setting.key, sides.op, {}};
    for (const std::string& entry : split(list, ',')) {
        assignment.values.push_back(parse_value(*setting.parameter, sides.op, entry));
    }
    return assignment;
}

bool is_persona_key(std::string_view key) {
    return key.starts_with("personas.");
}

}  // namespace aislelab
