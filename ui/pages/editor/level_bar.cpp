#include "ui/pages/editor/level_bar.h"

#include <fmt/format.h>

#include "simcore/answers/check_file.h"
#include "simcore/answers/wording.h"
#include "simcore/base/text.h"
#include "simcore/formats/document.h"
#include "simcore/formats/layouts/layout_options.h"
#include "simcore/world/layout_edits.h"
#include "ui/pages/editor/mapping_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

/// Bare floor inside a wall, if the game has one.
Layout blank_plan(const Game& game, int night) {
    const bool has_wall = std::ranges::count(game.fixtures(night), '#', &Fixture::letter) > 0;
    Layout plan = resized({"new", 0, 0, {}}, 24, 16, has_wall ? '#' : '.');
    paint_rectangle(plan, {1, 1}, {plan.width - 2, plan.height - 2}, '.');
    return plan;
}

std::string mapping_options(const LetterMap& map) {
    std::vector<std::string> entries;
    for (const auto& [name, meaning] : map) {
        entries.push_back(fmt::format("{} = {}", toml_quoted(name), toml_quoted(meaning)));
    }
    return map.empty() ? "" : fmt::format(", map = {{ {} }}", join(entries, ", "));
}

/// A level's source holds more than is read from it.
void refuse_plan_files(const GameDocument& document, const Path& output) {
    std::error_code ignored;
    for (const PlanFile& plan : document.plan_files()) {
        if (std::filesystem::equivalent(plan.on_disk(), output, ignored)) {
            throw InputError(output.string() + " is one of the game's plans. Choose another name.");
        }
    }
}

}  // namespace

LevelBar::LevelBar(Workbench& bench) : bench_(&bench), document_(&bench.game()) {
    tabs_->setObjectName("levels");
    tabs_->setAccessibleName("Levels");
    tabs_->setMovable(true);
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    QPushButton* button = push_button("level menu", "{Levels}",
                                      "Add, import, duplicate, move, rename or remove {a level}");
    bench.worded(button)->setMenu(menu_);
    setLayout(row_of({button, tabs_}, 1));

    connect(document_, &GameDocument::started, this, &LevelBar::fill_menu);
    connect(document_, &GameDocument::nights_changed, this, &LevelBar::show_nights);
    connect(document_, &GameDocument::night_chosen, this, &LevelBar::show_nights);
    connect(document_, &GameDocument::renumbered, this, &LevelBar::warn_of_checks);
    connect(&checks_, &BackgroundTask::failed, bench_, &Workbench::problem);
    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int tab) { document_->choose_night(tab + 1); });
    connect(tabs_, &QTabBar::tabMoved, this,
            [this](int from, int to) { document_->move_night(from + 1, to + 1); });
    connect(tabs_, &QTabBar::tabBarDoubleClicked, this, &LevelBar::ask_to_rename);
}

void LevelBar::fill_menu() {
    menu_->clear();
    const auto add = [this](const char* text, const std::function<void(int night)>& action) {
        menu_->addAction(without_mnemonic(bench_->say(text)), this,
                         [this, action] { bench_->attempt([&] { action(document_->night()); }); });
    };
    add("Add a blank {level}", [this](int night) {
        document_->add_night(night, blank_plan(document_->game(), night),
                             bench_->say("adding {a level}"));
    });
    add("Import {a level}…", [this](int /*night*/) { ask_to_import(0); });
    add("Duplicate", [this](int night) {
        document_->add_night(night, *document_->game().layout(night),
                             bench_->say("duplicating {a level}"));
    });
    menu_->addSeparator();
    add("Rename…", [this](int /*night*/) { ask_to_rename(); });
    add("Move earlier", [this](int night) { document_->move_night(night, night - 1); });
    add("Move later", [this](int night) { document_->move_night(night, night + 1); });
    menu_->addSeparator();
    add("Replace its plan from a file…", [this](int night) { ask_to_import(night); });
    add("Export its plan…", [this](int /*night*/) { ask_to_export(); });
    add("Remove", [this](int night) { document_->remove_night(night); });
}

void LevelBar::show_nights() {
    const Game& game = document_->game();
    const QSignalBlocker quiet(tabs_);
    while (tabs_->count() > game.night_count()) {
        tabs_->removeTab(0);
    }
    while (tabs_->count() < game.night_count()) {
        tabs_->addTab({});
    }
    for (int night = 1; night <= game.night_count(); ++night) {
        const QString name = to_qt(game.layout(night)->name);
        const QString number = QString::number(night);
        tabs_->setTabText(night - 1,
                          without_mnemonic((name.startsWith(number + '-') ? "" : number + " · ") +
                                           fontMetrics().elidedText(name, Qt::ElideRight, 150)));
        tabs_->setTabToolTip(night - 1,
                             as_tooltip(to_qt(phrase(game.words, "{Level} {}: ", night)) + name +
                                        "\nDrag to move it, or double-click to rename it"));
    }
    tabs_->setCurrentIndex(document_->night() - 1);
    tabs_->updateGeometry();  // A hidden tab bar does not tell its layout that it has grown.
}

void LevelBar::warn_of_checks() {
    checks_.run([this, source = document_->source(), count = document_->saved().night_count(),
                 words = bench_->words()] {
        Question of_game{"check"};
        of_game.sweep.game = Given{source, {}};
        const CheckFile file = read_checks(of_game, {});
        std::vector<std::string> names;
        for (const Check& check : file.checks) {
            if (std::ssize(check.nights) < count) {
                names.push_back('"' + check.name + '"');
            }
        }
        const std::string warning =
            names.empty()
                ? ""
                : phrase(words,
                         "Each {level} has kept its values and targets under its new number. The "
                         "checks in {} name {levels} by number, and have not changed: {}.",
                         file.path.filename().string(), listed_text(names, 2));
        return [this, warning] {
            if (!warning.empty()) {
                emit bench_->problem(to_qt(warning));
            }
        };
    });
}

void LevelBar::import_plan(const Path& file, int replaced) {
    const auto import_with = [this, file, replaced](const LetterMap& map, bool for_every_level) {
        if (for_every_level) {
            document_->add_to_import_map(map);
        }
        document_->import_plan({std::filesystem::absolute(file).lexically_normal(),
                                for_every_level ? "" : mapping_options(map)},
                               replaced);
        const std::string remarks = import_remarks(*document_->game().layout(document_->night()));
        emit bench_->notice(
            to_qt(phrase(bench_->words(), "{} is now {level} {}.", file.filename().string(),
                         document_->night()) +
                  (remarks.empty() ? "" : " " + replace_all(trim(remarks), "\n", " "))));
    };
    try {
        import_with({}, false);
    } catch (const UnmappedError& error) {
        ask_for_mapping(this, document_->game(),
                        {file, error.unmapped(), !document_->file().empty()}, import_with);
    } catch (const UnchosenLevelError& error) {
        ask_for_level(this, error.levels(), [this, file, replaced](const std::string& level) {
            bench_->attempt([&] { import_plan(file_of_plan(file) += "#" + level, replaced); });
        });
    }
}

void LevelBar::ask_to_import(int replaced) {
    ask_for_file(
        this,
        {"Import a plan",
         {"Plans (*.txt *.csv *.tsv *.tmx *.tmj *.json *.map *.tscn *.ldtk)", "All files (*)"}},
        [this, replaced](const Path& file) {
            bench_->attempt([&] { import_plan(file, replaced); });
        });
}

void LevelBar::ask_to_rename() {
    const int night = document_->night();
    ask_for_text(this,
                 {"Rename", to_qt(phrase(bench_->words(), "The name of {level} {}", night)),
                  to_qt(document_->game().layout(night)->name)},
                 [this, night](const std::string& name) { document_->rename_night(night, name); });
}

void LevelBar::ask_to_export() {
    const std::shared_ptr<const Layout> plan = document_->game().layout(document_->night());
    QStringList formats{"Text (*.txt)", "Tiled map (*.tmx)", "Tiled JSON map (*.tmj)"};
    if (plan->parts.empty()) {
        formats << "CSV table (*.csv)" << "TSV table (*.tsv)";
    }
    ask_for_file(this, {"Export the plan", formats, to_qt(plan->name + "-edited")},
                 [this, plan](const Path& file) {
                     bench_->attempt([&] {
                         refuse_plan_files(*document_, file);
                         write_layout(*plan, document_->game().fixtures(1), file);
                         emit bench_->notice("Saved " + path_text(file));
                     });
                 });
}

}  // namespace aislelab
