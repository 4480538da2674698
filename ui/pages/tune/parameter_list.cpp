#include "ui/pages/tune/parameter_list.h"

#include <fmt/format.h>

#include "simcore/answers/wording.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/tuning/idle.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/setting_text.h"

namespace aislelab {
namespace {

/// A row takes some 4 ms to build and lay out.
constexpr int rows_built_in_a_turn = 6;
constexpr std::string_view usual_owner = "usual";

/// Puts a row's controls next in the Tab order, whenever they were built, and returns the last.
QWidget* chain_focus(QWidget* before, const QWidget& row) {
    for (QWidget* control : row.findChildren<QWidget*>()) {
        if (control->focusPolicy() != Qt::NoFocus && control->focusProxy() == nullptr &&
            control->window() == row.window()) {
            QWidget::setTabOrder(std::exchange(before, control), control);
        }
    }
    return before;
}

}  // namespace

ParameterList::ParameterList(Workbench& bench)
    : bench_(&bench),
      nothing_(plain_label("No value fits. Clear the search, or show all values.", "note")),
      placed_(plain_label({}, "note")) {
    placed_->setObjectName("where placed");
    placed_->setWordWrap(true);
    placed_->hide();
    search_->setObjectName("search");
    search_->setAccessibleName("Search the parameters");
    search_->setPlaceholderText("Search, such as stamina (Ctrl+F)");
    search_->setClearButtonEnabled(true);
    shown_->set_choices({{"", "All values"},
                         {"live", "Not idle"},
                         {"changed", "Changed"},
                         {"assumed", "Assumed"},
                         {"documented", "Documented"}});
    owner_->setToolTip("Whose values to show. One's own value wins over the game's");
    setLayout(column_of({row_of({search_, owner_, shown_}, 0), placed_, nothing_, area_}, 3));

    next_turn_.setSingleShot(true);
    next_turn_.setInterval(2);
    connect(&next_turn_, &QTimer::timeout, this, &ParameterList::filter);
    connect(search_, &QLineEdit::textChanged, this, &ParameterList::filter);
    connect(shown_, &QComboBox::currentIndexChanged, this, &ParameterList::filter);
    connect(owner_, &QComboBox::currentIndexChanged, this, &ParameterList::rebuild);
    connect(owner_, &QComboBox::currentIndexChanged, this, &ParameterList::find_idle);
    connect(owner_, &QComboBox::currentIndexChanged, this, &ParameterList::describe_owner);
    connect(&bench.game(), &GameDocument::keys_changed, this, [this] { night_count_ = 0; });
    connect(&bench.game(), &GameDocument::changed, this, &ParameterList::refresh_rows);
}

void ParameterList::showEvent(QShowEvent* /*event*/) {
    refresh_rows();
}

void ParameterList::offer_owners() {
    const Game& game = bench_->game().game();
    std::vector<ChoiceBox::Choice> owners{{"", "The whole game"}};
    owners.push_back({std::string(usual_owner), reworded(game.words, "Usual {hunter}")});
    for (const std::string& archetype : game.archetypes()) {
        owners.push_back({"hunters." + archetype, "Each " + archetype});
    }
    for (const Persona& persona : game.personas()) {
        owners.push_back({"personas." + persona.name, capitalised(persona.name) + " bots"});
    }
    owner_->set_choices(std::move(owners));
}

void ParameterList::describe_owner() {
    const Game& game = bench_->game().game();
    const std::string owner = owner_->key();
    const bool is_usual = owner == usual_owner;
    placed_->setVisible(is_usual || is_archetype_key(owner));
    if (placed_->isHidden()) {
        return;
    }
    const std::vector<int> nights = nights_with_hunter(game, is_usual ? "" : split(owner, '.')[1]);
    const std::string where = nights.empty()
                                  ? reworded(game.words, "No {level} has one.")
                                  : fmt::format("Placed on {}.", nights_phrase(nights, game.words));
    placed_->setText(to_qt(
        where + (is_usual
                     ? " These are the game's values: other kinds share any that they do not set."
                     : "")));
}

std::vector<Setting> ParameterList::listed_settings() const {
    const Game& game = bench_->game().game();
    const std::string owner = owner_->key();
    if (owner.empty()) {
        return game.settings();
    }
    std::vector<Setting> settings;
    for (const Parameter& parameter : parameter_table()) {
        if (is_persona_key(owner) ? parameter.key.starts_with("bot.")
                                  : varies_by_archetype(parameter)) {
            settings.push_back(game.setting(owner == usual_owner
                                                ? std::string(parameter.key)
                                                : fmt::format("{}.{}", owner, parameter.key)));
        }
    }
    return settings;
}

ParameterList::Section& ParameterList::section_for(const std::string& key, QVBoxLayout& list) {
    const std::string name = key.substr(0, key.find('.'));
    if (const auto known = std::ranges::find(sections_, name, &Section::name);
        known != sections_.end()) {
        return *known;
    }
    auto* heading = new QToolButton;
    heading->setObjectName("section " + to_qt(name));
    heading->setProperty("role", "section");
    // `hunters.*` are the archetypes' own values.
    heading->setText(without_mnemonic(
        bench_->say(name == "hunters" ? "Kinds of {hunter}" : section_title(name))));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setCheckable(true);
    heading->setChecked(sections_.size() < 2);
    connect(heading, &QToolButton::toggled, this, &ParameterList::filter);
    QVBoxLayout* rows = column_of({});
    list.addWidget(heading);
    list.addLayout(rows);
    return sections_.emplace_back(Section{name, heading, rows});
}

void ParameterList::rebuild() {
    sections_.clear();
    QVBoxLayout* list = column_of({});
    list->setSpacing(3);
    list->setContentsMargins(0, 0, 4, 0);
    QWidget* content = holding(list);
    night_count_ = bench_->game().game().night_count();
    for (const Setting& setting : listed_settings()) {
        Section& section = section_for(
            owner_->key().empty() ? setting.key : std::string(setting.parameter->key), *list);
        section.entries.push_back(
            {setting.key,
             lower_case(fmt::format("{} {} {}", setting.key,
                                    setting_label(bench_->game().game(), setting),
                                    reworded(bench_->words(), setting.parameter->description)))});
    }
    list->addStretch();
    area_->setWidget(content);
    content->setAutoFillBackground(false);
    filter();
}

bool ParameterList::passes(const Entry& entry) const {
    for (const std::string& word : split(lower_case(search_->text().toStdString()), ' ')) {
        if (entry.words.find(word) == std::string::npos) {
            return false;
        }
    }
    if (shown_->key().empty()) {
        return true;
    }
    if (shown_->key() == "live") {
        return idle_reason_of(entry.key).empty();
    }
    const Setting baseline = bench_->game().baseline().setting(entry.key);
    return shown_->key() == "changed"
               ? bench_->game().game().setting(entry.key).text() != baseline.text()
               : shown_->key() == name_of(baseline.source());
}

int ParameterList::filter_section(Section& section, int allowance) {
    // A search or a short list opens the sections that it finds things in.
    const bool open = section.heading->isChecked() || !search_->text().trimmed().isEmpty() ||
                      shown_->key() == "changed";
    bool any = false;
    int place = 0;
    for (Entry& entry : section.entries) {
        const bool fits = passes(entry);
        any = any || fits;
        if (fits && open && entry.row == nullptr && allowance-- > 0) {
            entry.row = new ParameterRow(*bench_, entry.key, owner_->key().empty());
            section.rows->insertWidget(place, entry.row);
            entry.row->set_idle(idle_reason_of(entry.key));
        }
        if (entry.row != nullptr) {
            entry.row->setVisible(fits && open);
            ++place;
        }
    }
    section.heading->setIcon(line_icon(open ? "open" : "closed"));
    section.heading->setVisible(any);
    return allowance;
}

void ParameterList::filter() {
    if (night_count_ != bench_->game().game().night_count()) {
        return;  // The list is out of date, and is built again when it is next shown.
    }
    int allowance = rows_built_in_a_turn;
    area_->widget()->layout()->setEnabled(false);  // Or each row that shows lays them all out.
    for (Section& section : sections_) {
        allowance = filter_section(section, allowance);
    }
    area_->widget()->layout()->setEnabled(true);
    area_->widget()->layout()->invalidate();
    nothing_->setVisible(std::ranges::all_of(
        sections_, [](const Section& section) { return section.heading->isHidden(); }));
    if (allowance < 0) {
        next_turn_.start();
    } else {
        order_focus();
    }
}

void ParameterList::order_focus() {
    QWidget* before = shown_;
    for (const Section& section : sections_) {
        setTabOrder(before, section.heading);
        before = section.heading;
        for (const Entry& entry : section.entries) {
            if (entry.row != nullptr && !entry.row->isHidden()) {
                before = chain_focus(before, *entry.row);
            }
        }
    }
}

void ParameterList::refresh_rows() {
    if (!isVisible() || bench_->game().source().empty()) {
        return;
    }
    if (night_count_ != bench_->game().game().night_count()) {
        offer_owners();
        rebuild();
    }
    for (const Section& section : sections_) {
        for (const Entry& entry : section.entries) {
            if (entry.row != nullptr) {
                entry.row->refresh();
            }
        }
    }
    describe_owner();
    find_idle();
}

std::string ParameterList::idle_reason_of(const std::string& key) const {
    const auto found = idle_.find(key);
    return found != idle_.end() ? found->second : "";
}

void ParameterList::find_idle() {
    std::vector<std::string> own_keys;
    if (!owner_->key().empty()) {
        std::ranges::transform(listed_settings(), std::back_inserter(own_keys), &Setting::key);
    }
    idle_task_.run([this, game = bench_->game().game(), own_keys]() mutable {
        // Only a value that the game holds has a reason.
        for (const std::string& key : own_keys) {
            game.label(key, {Source::user});
        }
        return [this, idle = idle_settings(game)] {
            if (night_count_ == 0 || std::exchange(idle_, idle) == idle) {
                return;
            }
            for (const Section& section : sections_) {
                for (const Entry& entry : section.entries) {
                    if (entry.row != nullptr) {
                        entry.row->set_idle(idle_reason_of(entry.key));
                    }
                }
            }
            if (shown_->key() == "live") {
                filter();
            }
        };
    });
}

}  // namespace aislelab
