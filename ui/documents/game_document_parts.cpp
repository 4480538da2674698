// The steps that change a game's levels and variants.
#include <numeric>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/game/game_edit.h"
#include "simcore/formats/game/objective_edit.h"
#include "ui/documents/game_document.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

std::vector<int> nights_in_order(const Game& game) {
    std::vector<int> nights(game.night_count());
    std::iota(nights.begin(), nights.end(), 1);
    return nights;
}

bool has_plan_named(const Game& game, const std::string& name, int except_night) {
    return std::ranges::any_of(nights_in_order(game), [&](int night) {
        return night != except_night && game.layout(night)->name == name;
    });
}

std::string unused_plan_name(const Game& game, const std::string& wanted, int except_night) {
    std::string name = wanted;
    for (int number = 2; has_plan_named(game, name, except_night); ++number) {
        name = fmt::format("{} {}", wanted, number);
    }
    return name;
}

/// Gives the file's new drawing to the nights that play its old one, and to the night of its name
/// if `even_if_edited`. Returns the last of them, or 0.
int follow_plan_file(Game& game, const Layout& old, Layout now, bool even_if_edited) {
    int last = 0;
    for (const int night : nights_in_order(game)) {
        const Layout& plan = *game.layout(night);
        if (plan.name == old.name && (even_if_edited || plan == old)) {
            now.name = plan.name;
            game.set_layout(night, std::make_shared<Layout>(now));
            last = night;
        }
    }
    return last;
}

/// A variant follows a file only where it has not changed that plan.
void follow_in_variants(std::vector<Variant>& variants, const Layout& old, const Layout& now) {
    for (Variant& variant : variants) {
        if (Game game = *variant.game; follow_plan_file(game, old, now, false) > 0) {
            variant.game = std::make_shared<Game>(std::move(game));
        }
    }
}

void check_new_variant_name(const std::vector<Variant>& variants, const std::string& name) {
    check_variant_name(name);
    if (std::ranges::count(variants, name, &Variant::name) > 0) {
        throw InputError(fmt::format("There is already a variant called '{}'.", name));
    }
}

}  // namespace

void GameDocument::choose_night(int night) {
    if (night >= 1 && night <= game_.night_count() && std::exchange(night_, night) != night) {
        emit night_chosen();
    }
}

void GameDocument::set_plan(int night, const Layout& plan, const QString& step) {
    push({with_plan(game_, night, plan), variants()}, {step, Part::levels, night});
}

void GameDocument::add_archetype(const std::string& name, int night, int post) {
    if (std::ranges::count(game_.archetypes(), name) > 0) {
        throw InputError(fmt::format("There is already a kind called '{}'.", name));
    }
    Layout plan = *game_.layout(night);
    plan.parts.posts.at(post).archetype = name;
    Game after = with_plan(game_, night, plan);
    after.define_archetype(name);
    push({std::move(after), variants()},
         {to_qt("adding a kind of " + game_.words.hunter), Part::levels, night});
}

void GameDocument::add_night(int night, Layout plan, const QString& step) {
    std::vector<int> nights = nights_in_order(game_);
    nights.insert(nights.begin() + night, night);
    plan.name = unused_plan_name(game_, plan.name, 0);
    push({with_plan(with_nights(game_, nights), night + 1, plan), variants()},
         {step, Part::levels, night + 1});
    if (night + 1 < game_.night_count()) {
        emit renumbered();
    }
}

void GameDocument::remove_night(int night) {
    std::vector<int> nights = nights_in_order(game_);
    std::erase(nights, night);
    push({with_nights(game_, nights), variants()},
         {to_qt("removing a " + game_.words.level), Part::levels, night});
    if (night <= game_.night_count()) {
        emit renumbered();
    }
}

void GameDocument::move_night(int from, int to) {
    std::vector<int> nights = nights_in_order(game_);
    to = std::clamp(to, 1, game_.night_count());
    std::erase(nights, from);
    nights.insert(nights.begin() + to - 1, from);
    push({with_nights(game_, nights), variants()},
         {to_qt("moving a " + game_.words.level), Part::levels, to});
    if (from != to) {
        emit renumbered();
    }
}

void GameDocument::rename_night(int night, const std::string& name) {
    if (name.empty() || has_plan_named(game_, name, night)) {
        throw InputError(fmt::format("Give a name that no other {} has.", game_.words.level));
    }
    Layout plan = *game_.layout(night);
    plan.name = name;
    set_plan(night, plan, "renaming");
}

void GameDocument::import_plan(PlanFile file, int replaced) {
    Layout plan = read_plan_file(source_, file);
    plan.name = unused_plan_name(game_, plan.name, replaced);
    if (replaced > 0) {
        set_plan(replaced, plan, "import");
    } else {
        add_night(game_.night_count(), plan, "import");
    }
    file.layout = std::make_shared<Layout>(std::move(plan));
    files_.insert(files_.begin(), std::move(file));
    watch_files();
}

void GameDocument::add_to_import_map(const LetterMap& map) {
    game_.import_rules = saved_.game.import_rules = save_import_map(file(), map);
}

void GameDocument::watch_files() {
    std::vector<Path> paths;
    std::ranges::transform(files_, std::back_inserter(paths), &PlanFile::on_disk);
    // A tile set or an instanced scene changes a level as much as its own file does.
    for (const PlanFile& known : files_) {
        paths.insert(paths.end(), known.layout->imported.files.begin(),
                     known.layout->imported.files.end());
    }
    std::ranges::sort(paths);
    paths.erase(std::ranges::unique(paths).begin(), paths.end());
    watch_.set_files(paths);
}

void GameDocument::reload(const Path& file) {
    Project after{game_, variants()};
    int night = 0;
    try {
        for (PlanFile& known : files_) {
            const bool is_its_own =
                known.on_disk() == file ||
                std::ranges::count(known.layout->imported.files, file.string()) > 0;
            Layout now = is_its_own ? read_plan_file(source_, known) : *known.layout;
            now.name = known.layout->name;
            if (now == *known.layout) {
                continue;
            }
            const Layout old = *std::exchange(known.layout, std::make_shared<Layout>(now));
            night = std::max(night, follow_plan_file(after.game, old, now, true));
            follow_in_variants(after.variants, old, now);
            if (known.named_by != PlanFile::NamedBy::nobody) {
                follow_plan_file(saved_.game, old, now, false);
                follow_in_variants(saved_.variants, old, now);
            }
        }
    } catch (const std::runtime_error& error) {
        emit failed("A plan changed on disk, and is not reloaded: " + to_qt(error.what()));
    }
    if (night > 0) {
        push(std::move(after), {"reload from disk", Part::levels});
        become(work_);
        QTimer::singleShot(0, this, &GameDocument::watch_files);
        emit reloaded(path_text(file.filename()));
    }
}

void GameDocument::keep_variant(const std::string& name, const Game& game) {
    check_new_variant_name(variants(), name);
    Project after{game_, variants()};
    after.variants.push_back({name, std::make_shared<Game>(game)});
    push(std::move(after), {"keeping a variant", Part::variants});
}

void GameDocument::rename_variant(const std::string& name, const std::string& new_name) {
    if (name != new_name) {
        check_new_variant_name(variants(), new_name);
    }
    Project after{game_, variants()};
    for (Variant& variant : after.variants) {
        variant.name = variant.name == name ? new_name : variant.name;
    }
    push(std::move(after), {"renaming a variant", Part::variants});
}

void GameDocument::remove_variant(const std::string& name) {
    Project after{game_, variants()};
    std::erase_if(after.variants, [&](const Variant& old) { return old.name == name; });
    push(std::move(after), {"removing a variant", Part::variants});
}

}  // namespace aislelab
