#include "simcore/answers/check_file.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/tuning/phrasing.h"

namespace aislelab {
namespace {

/// The keys that each rule takes, besides name, rule and nights.
constexpr std::array<std::string_view, 6> check_rule_keys{"personas,metric,low,high",
                                                          "personas,metric,high",
                                                          "personas",
                                                          "personas,most",
                                                          "personas",
                                                          "items,eye_contact,gains,constraint"};

Path checks_beside_game(const Question& question) {
    std::error_code ignored;
    for (const Path& game : question.game_files()) {
        if (Path file = game.parent_path() / "checks.toml";
            std::filesystem::exists(file, ignored)) {
            return file;
        }
    }
    return {};
}

std::string joined_entries(const Node& node) {
    std::vector<std::string> parts;
    std::ranges::transform(node.entries(), std::back_inserter(parts), &Node::spelling);
    return join(parts, ",");
}

/// The same, for a value that must name something.
std::string joined_choices(const Node& node) {
    std::string text = joined_entries(node);
    if (std::ranges::count(split(text, ','), "") > 0) {
        node.refuse("expected one value, or a plain list of one or more");
    }
    return text;
}

class CheckReader {
public:
    CheckReader(const Node& table, const Game& game) : table_(&table), game_(&game) {}

    Check read() {
        const Node& rule = table_->require("rule");
        const auto* found = std::ranges::find(check_rule_names, lower_case(rule.text()));
        if (found == check_rule_names.end()) {
            rule.refuse(fmt::format("expected one of {}", fmt::join(check_rule_names, ", ")));
        }
        const auto index = found - check_rule_names.begin();
        table_->allow_only(split(fmt::format("name,rule,nights,{}", check_rule_keys[index]), ','));
        check_ = {table_->require("name").text(), static_cast<CheckRule>(index)};
        read_nights();
        if (check_.rule == CheckRule::sprint) {
            read_sprint();
        } else {
            read_groups();
            read_limits();
        }
        return check_;
    }

private:
    void read_nights() {
        const Node* nights = table_->find("nights");
        const Node& place = nights != nullptr ? *nights : *table_;
        const std::string text =
            nights != nullptr ? joined_choices(*nights) : fmt::format("1-{}", game_->night_count());
        check_.nights = located(place.place(), [&] { return parse_nights(*game_, text); });
        // They come back sorted, which would turn a comparison round.
        std::vector<int> listed;
        for (const std::string& part : split(text, ',')) {
            std::ranges::copy(parse_nights(*game_, part), std::back_inserter(listed));
        }
        if (check_.compares_nights() && !std::ranges::is_sorted(listed)) {
            place.refuse(reworded(game_->words,
                                  "this rule compares each {level} with the one before, so list "
                                  "them in rising order"));
        }
    }

    void read_sprint() {
        if (const Node* items = table_->find("items");
            items != nullptr && lower_case(items->spelling) != "all") {
            check_.items = static_cast<int>(items->whole(0, limits::items));
        }
        check_.gains = table_->require("gains").flag();
        for (const auto& [key, flag] : {std::pair("eye_contact", &check_.eye_contact),
                                        std::pair("constraint", &check_.constraint)}) {
            const Node* node = table_->find(key);
            *flag = node != nullptr && node->flag();
        }
    }

    void read_groups() {
        const Node* personas = table_->find("personas");
        std::vector<std::string> names = game_->default_personas;
        if (personas != nullptr) {
            names = split(joined_choices(*personas), ',');
        } else if (check_.rule == CheckRule::targets) {
            names.clear();
            std::ranges::transform(game_->targets, std::back_inserter(names), &RateTarget::persona);
        }
        if (names.empty()) {
            table_->refuse("the game has no target bands to check");
        }
        const Node& place = personas != nullptr ? *personas : *table_;
        for (const std::string& name : names) {
            const std::vector<std::string> group =
                located(place.place(), [&] { return parse_personas(*game_, name); });
            if (name == "audience" && check_.rule != CheckRule::targets) {
                check_.groups.push_back(group);
                continue;
            }
            for (const std::string& persona : group) {
                if (check_.rule == CheckRule::targets &&
                    std::ranges::count(game_->targets, persona, &RateTarget::persona) == 0) {
                    place.refuse("the game has no target bands for " + persona);
                }
                check_.groups.push_back({persona});
            }
        }
    }

    void read_metric() {
        const Node* metric = table_->find("metric");
        check_.measure = find_measure(metric != nullptr ? metric->text() : "night");
        if (check_.measure == nullptr) {
            std::vector<std::string> keys;
            for (const Measure& measure : measure_table()) {
                keys.emplace_back(measure.key);
            }
            metric->refuse(fmt::format("unknown measure '{}'{}", metric->text(),
                                       suggestion(metric->text(), keys)));
        }
    }

    [[nodiscard]] std::optional<double> limit(const Node* node) const {
        if (node != nullptr && check_.measure->is_share() &&
            !Interval{0, 1}.contains(node->number())) {
            node->refuse("a share is from 0 to 1, such as 0.8 for 80%");
        }
        return node != nullptr ? std::optional(node->number()) : std::nullopt;
    }

    void read_limits() {
        read_metric();
        check_.low = limit(table_->find("low"));
        check_.high = limit(check_.rule == CheckRule::ceiling ? &table_->require("high")
                                                              : table_->find("high"));
        if (check_.rule == CheckRule::drop) {
            check_.high = limit(&table_->require("most"));
        }
        if (check_.rule == CheckRule::band && !check_.low && !check_.high) {
            table_->refuse("a band needs low, high or both");
        }
        if (check_.low && check_.high && *check_.low > *check_.high) {
            table_->require("high").refuse("the band ends below its start");
        }
        for (std::size_t i = 1; i < check_.nights.size() && check_.compares_nights(); ++i) {
            check_.night_pairs.emplace_back(check_.nights[i - 1], check_.nights[i]);
        }
        if (check_.compares_nights() && check_.night_pairs.empty()) {
            table_->refuse(
                reworded(game_->words, "this rule compares {levels}, so it needs two or more"));
        }
    }

    const Node* table_;
    const Game* game_;
    Check check_;
};

/// False if nothing of it is left.
bool cut_to_choice(Check& check, const SweepOptions& options, const SweepSpec& chosen) {
    std::erase_if(check.nights,
                  [&](int night) { return std::ranges::count(chosen.nights, night) == 0; });
    if (options.personas) {
        std::erase_if(check.groups, [&](const std::vector<std::string>& group) {
            return std::ranges::any_of(group, [&](const std::string& persona) {
                return std::ranges::count(chosen.personas, persona) == 0;
            });
        });
    }
    std::erase_if(check.night_pairs, [&](const std::pair<int, int>& pair) {
        return std::ranges::count(check.nights, pair.first) == 0 ||
               std::ranges::count(check.nights, pair.second) == 0;
    });
    return !(check.compares_nights() ? check.night_pairs.empty() : check.nights.empty()) &&
           (check.rule == CheckRule::sprint || !check.groups.empty());
}

SweepOptions check_file_options(const Node& root, const Path& folder) {
    root.allow_only({"game", "set", "layout", "runs", "seed", "check"});
    SweepOptions options;
    for (const SingleOption& option : single_options) {
        if (const Node* node = root.find(option.name)) {
            options.*option.member = Given{joined_entries(*node), node->place(), folder};
        }
    }
    if (const Node* set = root.find("set")) {
        options.set = read_assignments(*set);
    }
    return options;
}

}  // namespace

CheckFile read_checks(const Question& question, const std::optional<Given>& named) {
    CheckFile file{
        named ? locate_file(named->text, "checks") : checks_beside_game(question), question, {}};
    if (file.path.empty()) {
        return file;
    }
    const Node root = read_document(file.path);
    file.question.sweep = check_file_options(root, file.path.parent_path());
    file.question.sweep.override_with(question.sweep);
    const SweepSpec chosen = file.question.plain_sweep(1);
    if (root.find("check") == nullptr || root.require("check").children.empty()) {
        root.refuse("the file has no [[check]]");
    }
    std::vector<std::string> names;
    for (const Node* table : root.require("check").entries()) {
        Check check = CheckReader(*table, chosen.game).read();
        if (trim(check.name).empty() || std::ranges::count(names, check.name) > 0) {
            table->require("name").refuse("each check needs a name of its own");
        }
        names.push_back(check.name);
        if (check.constraint) {
            file.constraints.push_back(check);
        }
        if (cut_to_choice(check, question.sweep, chosen)) {
            file.checks.push_back(std::move(check));
        }
    }
    return file;
}

std::vector<const Measure*> widen_for_checks(SweepSpec& spec, const std::vector<Check>& checks) {
    std::vector<const Measure*> measures;
    add_needs(checks, spec.personas, measures);
    std::set<int> nights(spec.nights.begin(), spec.nights.end());
    for (const Check& check : checks) {
        if (!check.groups.empty()) {
            nights.insert(check.nights.begin(), check.nights.end());
        }
    }
    spec.nights.assign(nights.begin(), nights.end());
    return measures;
}

void add_needs(const std::vector<Check>& checks, std::vector<std::string>& personas,
               std::vector<const Measure*>& measures) {
    const auto add = [](auto& list, const auto& entry) {
        if (std::ranges::count(list, entry) == 0) {
            list.push_back(entry);
        }
    };
    for (const Check& check : checks) {
        for (const std::vector<std::string>& group : check.groups) {
            add(measures, check.measure);
            for (const std::string& persona : group) {
                add(personas, persona);
            }
        }
    }
}

}  // namespace aislelab
