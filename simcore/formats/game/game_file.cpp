#include "simcore/formats/game/game_file.h"

#include <algorithm>

#include <fmt/format.h>

#include "simcore/base/limits.h"
#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/base_memo.h"
#include "simcore/formats/game/game_import.h"
#include "simcore/formats/game/game_roster.h"
#include "simcore/formats/game/game_steps.h"
#include "simcore/formats/game/game_targets.h"
#include "simcore/formats/game/sweep_file.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/formats/layouts/layout_text.h"
#include "simcore/tuning/phrasing.h"
#include "simcore/tuning/sweep_spec.h"

namespace aislelab {
namespace {

/// Top-level keys that are not parameters.
const std::vector<std::string>& structural_keys() {
    static const std::vector<std::string> keys{
        "name",     "base",     "nights",   "layout",
        "layouts",  "fixtures", "personas", "default_personas",
        "audience", "sources",  "targets",  "hunters",
        "words",    "barks",    "pickups",  "import"};
    return keys;
}

/// Whether longer keys start with this one.
bool is_section(const std::string& key) {
    const std::vector<std::string> parts = split(key, '.');
    if (parts.size() <= 2 &&
        (parts[0] == "personas" || parts[0] == "fixtures" || parts[0] == "hunters")) {
        return true;
    }
    if (is_archetype_key(key)) {
        return is_section(join({parts.begin() + 2, parts.end()}, "."));
    }
    if (is_persona_key(key)) {
        const std::string rest = join({parts.begin() + 2, parts.end()}, ".");
        return is_section(parts[2] == "bot" ? rest : "bot." + rest);
    }
    return std::ranges::any_of(parameter_table(), [&](const Parameter& parameter) {
        return parameter.key.starts_with(key + ".");
    });
}

double value_of_entry(const Parameter& parameter, const Node& entry) {
    if (parameter.kind() == ValueKind::choice) {
        const std::string& name = entry.text();
        return located(entry.place(), [&] { return parse_value(parameter, Operator::set, name); });
    }
    return parameter.kind() == ValueKind::flag ? static_cast<double>(entry.flag()) : entry.number();
}

/// Applies one file to the game that it inherits.
class GameReader {
public:
    GameReader(const Node& root, Path folder, std::vector<Path> inheritors)
        : root_(&root),
          folder_(std::move(folder)),
          inheritors_(std::move(inheritors)),
          own_source_(!inheritors_.empty() && is_shipped(inheritors_.back()) ? Source::assumed
                                                                             : Source::user) {}

    static Game load(const Path& file, std::vector<Path> inheritors) {
        const Node root = read_document(file);
        inheritors.push_back(file);
        return GameReader(root, file.parent_path(), std::move(inheritors)).read();
    }

    Game read() {
        read_base();
        if (const Node* name = root_->find("name")) {
            game_.name = name->text();
        } else if (game_.name.empty() && !inheritors_.empty()) {
            game_.name = inheritors_.back().stem().string();
        }
        read_night_count();
        for (const Node& fixture : members_of("fixtures")) {
            read_fixture(fixture);
        }
        for (const Node& table : members_of("hunters")) {
            located(table.place(), [&] { game_.define_archetype(table.name); });
        }
        read_objective(*root_, own_source_, game_);
        read_parameters();
        for (const Node& persona : members_of("personas")) {
            read_persona(persona);
        }
        read_roster();
        read_groups();
        if (const Node* targets = root_->find("targets")) {
            game_.targets = read_targets(game_, *targets);
        }
        read_sources();
        if (const Node* rules = root_->find("import")) {
            read_import_rules(*rules, game_);
        }
        read_layouts();
        return std::move(game_);
    }

private:
    [[nodiscard]] const std::vector<Node>& members_of(std::string_view table) const {
        static const std::vector<Node> none;
        const Node* node = root_->find(table);
        return node != nullptr ? node->members() : none;
    }

    [[nodiscard]] Game load_base(const Path& file) const {
        std::map<Path, Game>* known = BaseMemo::games();
        if (known == nullptr || !is_shipped(file)) {
            return load(file, inheritors_);
        }
        if (!known->contains(file)) {
            known->emplace(file, load(file, inheritors_));
        }
        return known->at(file);
    }

    void read_base() {
        const Node* base = root_->find("base");
        if (base == nullptr) {
            return;
        }
        const std::string& name = base->text();
        const Path file = located(base->place(), [&] { return locate_game(name, folder_); });
        std::error_code ignored;
        if (std::ranges::any_of(inheritors_, [&](const Path& heir) {
                return std::filesystem::equivalent(heir, file, ignored);
            })) {
            base->refuse(fmt::format("{} inherits from itself", file.string()));
        }
        if (inheritors_.size() > limits::nesting) {
            base->refuse(
                fmt::format("the chain of bases is longer than the limit of {}", limits::nesting));
        }
        game_ = load_base(file);
        for (int night = 1; night <= game_.night_count(); ++night) {
            base_layouts_.push_back(game_.layout(night));
        }
    }

    void read_night_count() {
        const Node* layouts = root_->find("layouts");
        if (const Node* nights = root_->find("nights")) {
            game_.set_night_count(static_cast<int>(nights->whole(1, limits::nights)));
        } else if (layouts != nullptr && layouts->type == Node::Type::list) {
            if (layouts->children.empty() || layouts->children.size() > limits::nights) {
                layouts->refuse(fmt::format(
                    "give one plan for each night, up to the limit of {} nights", limits::nights));
            }
            game_.set_night_count(static_cast<int>(layouts->children.size()));
        }
    }

    /// A value that the file only repeats keeps its label. Any other is the user's own, except for
    /// those of a shipped game.
    void assign(const Node& value) {
        if (is_read_with_steps(value)) {
            return;
        }
        const Assignment assignment = read_assignment(game_, value.key, value);
        const Setting before = game_.setting(assignment.key);
        located(value.place(), [&] { game_.assign(assignment, own_source_); });
        keep_labels_of(before, game_);
    }

    void assign_all_but(const Node& table, const std::vector<std::string>& skipped) {
        for (const Node& member : table.members()) {
            if (std::ranges::count(skipped, member.name) == 0) {
                std::ranges::for_each(values_in(member),
                                      [&](const Node* value) { assign(*value); });
            }
        }
    }

    void read_fixture(const Node& fixture) {
        const std::vector<Fixture> known = game_.fixtures(1);
        const bool is_new =
            std::ranges::count(known, lower_case(fixture.name), &Fixture::name) == 0;
        if (const Node* letter = is_new ? &fixture.require("letter") : fixture.find("letter")) {
            if (letter->text().size() != 1) {
                letter->refuse("a fixture's letter is one ASCII character");
            }
            located(letter->place(),
                    [&] { game_.define_fixture(fixture.name, letter->text()[0]); });
        }
        assign_all_but(fixture, {"letter"});
    }

    void read_parameters() {
        for (const Node& member : root_->members()) {
            // Parameters have dotted keys, so a plain one is a slip for a structural key or a
            // parameter.
            const bool plain = member.name.find('.') == std::string::npos &&
                               (member.type != Node::Type::table || member.children.empty());
            if (plain && std::ranges::count(structural_keys(), member.name) == 0 &&
                !is_section(member.name)) {
                std::vector<std::string> known = structural_keys();
                for (const Parameter& parameter : parameter_table()) {
                    known.emplace_back(parameter.key);
                }
                member.refuse(
                    fmt::format("unknown key '{}'{}", member.name, suggestion(member.name, known)));
            }
        }
        assign_all_but(*root_, structural_keys());
    }

    void read_persona(const Node& table) {
        const Node* base = table.find("base");
        const std::string base_name = base != nullptr ? base->text() : "";
        Persona* persona =
            located(table.place(), [&] { return &game_.define_persona(table.name, base_name); });
        if (const Node* description = table.find("description")) {
            persona->description = description->text();
        }
        assign_all_but(table, {"base", "description"});
    }

    void read_roster() {
        for (const Node& table : members_of("hunters")) {
            assign_all_but(table, {});
        }
        for (const Node& table : members_of("pickups")) {
            assign_all_but(table, {});
        }
        if (const Node* words = root_->find("words")) {
            read_words(*words, game_.words);
        }
        if (const Node* barks = root_->find("barks")) {
            game_.barks = read_barks(game_, *barks);
        }
    }

    void read_groups() {
        if (game_.personas().empty()) {
            root_->refuse(
                "the game has no personas; define some, or inherit them with base = \"blank\"");
        }
        if (root_->find("audience") != nullptr) {
            game_.clear_audience();
        }
        for (const Node& weight : members_of("audience")) {
            if (weight.number() < 0) {
                weight.refuse("a weight cannot be negative");
            }
            const std::string name =
                located(weight.place(), [&] { return game_.persona(weight.name).name; });
            game_.define_persona(name).audience_weight = weight.number();
        }
        if (const Node* defaults = root_->find("default_personas")) {
            std::vector<std::string> names;
            std::ranges::transform(defaults->entries(), std::back_inserter(names), &Node::text);
            game_.default_personas =
                located(defaults->place(), [&] { return parse_personas(game_, join(names, ",")); });
        } else if (game_.default_personas.empty()) {
            game_.default_personas = parse_personas(game_, "all");
        }
    }

    void read_sources() {
        for (const Node& member : members_of("sources")) {
            for (const Node* label : values_in(member, "sources.")) {
                std::vector<Source> sources;
                for (const Node* entry : label->entries()) {
                    const std::string& name = entry->text();
                    sources.push_back(located(entry->place(), [&] { return parse_source(name); }));
                }
                located(label->place(),
                        [&] { game_.label(label->key.substr(label->key.find('.') + 1), sources); });
            }
        }
    }

    [[nodiscard]] std::shared_ptr<const Layout> read_layout_entry(const Node& entry) const {
        if (entry.type != Node::Type::table || entry.find("file") != nullptr) {
            return std::make_shared<Layout>(import_layout_entry(entry, game_, folder_));
        }
        entry.allow_only({"name", "plan", "file"});
        return std::make_shared<Layout>(
            read_inline_layout(game_, entry.require("plan"), entry.require("name").text()));
    }

    /// `base = N` stands for the plan of the base's night N. `name` renames that, or a file's.
    [[nodiscard]] std::shared_ptr<const Layout> read_level(const Node& entry) const {
        if (entry.type != Node::Type::table) {
            return read_layout_entry(entry);
        }
        const Node* night = entry.find("base");
        if (night != nullptr) {
            entry.allow_only({"base", "name"});
            if (base_layouts_.empty()) {
                night->refuse("this game has no base to take a plan from");
            }
        }
        Layout layout = night != nullptr
                            ? *base_layouts_[night->whole(1, std::ssize(base_layouts_)) - 1]
                            : *read_layout_entry(entry);
        if (const Node* name = entry.find("name")) {
            layout.name = name->text();
        }
        return std::make_shared<Layout>(std::move(layout));
    }

    void read_layouts() {
        const Node* one = root_->find("layout");
        const Node* each = root_->find("layouts");
        if (one != nullptr && each != nullptr) {
            one->refuse(reworded(
                game_.words, "give either layout, for every {level}, or layouts, one for each"));
        }
        if (const Node* given = one != nullptr ? one : each) {
            const std::vector<const Node*> entries = given->entries();
            if (entries.size() != 1 && std::ssize(entries) != game_.night_count()) {
                given->refuse(phrase(game_.words, "there are {} plans for {} {levels}",
                                     entries.size(), game_.night_count()));
            }
            for (int night = 1; night <= game_.night_count(); ++night) {
                game_.set_layout(night, night <= std::ssize(entries)
                                            ? read_level(*entries[night - 1])
                                            : game_.layout(1));
            }
        }
        if (!game_.layout(1)) {
            root_->refuse(
                "the game has no plans; give layouts, or inherit them with base = \"blank\"");
        }
    }

    const Node* root_;
    Path folder_;
    /// The files that led here, this one last.
    std::vector<Path> inheritors_;
    /// The label of the values that this file changes.
    Source own_source_;
    std::vector<std::shared_ptr<const Layout>> base_layouts_;
    Game game_;
};

}  // namespace

Game load_game(std::string_view name_or_path, const Path& folder) {
    return GameReader::load(locate_game(name_or_path, folder), {});
}

Game parse_game(std::string_view text, const std::string& file, const Path& folder) {
    const Node root = parse_document(text, file);
    return GameReader(root, folder, {}).read();
}

std::vector<const Node*> values_in(const Node& table, std::string_view prefix) {
    std::vector<const Node*> values = table.leaves();
    std::erase_if(values, [&](const Node* value) {
        return value->type == Node::Type::table &&
               (value->key.size() < prefix.size() || is_section(value->key.substr(prefix.size())));
    });
    return values;
}

Assignment read_assignment(const Game& game, std::string_view key, const Node& value) {
    const Setting setting = located(value.place(), [&] { return game.setting(key); });
    Assignment assignment{setting.key, Operator::set, {}};
    for (const Node* entry : value.entries()) {
        assignment.values.push_back(value_of_entry(*setting.parameter, *entry));
    }
    return assignment;
}

Layout read_inline_layout(const Game& game, const Node& plan, std::string name) {
    const std::string& text = plan.text();
    const int first_line =
        std::max(plan.line, plan.last_line - static_cast<int>(std::ranges::count(text, '\n')));
    return parse_layout(text, std::move(name), game.fixtures(1), {*plan.file, first_line});
}

}  // namespace aislelab
