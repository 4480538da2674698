#include "ui/panels/variant_actions.h"

#include "simcore/figures/live_curve.h"
#include "simcore/formats/game/game_edit.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/widgets.h"

namespace aislelab {

KeyedVersions versions_of(const GameDocument& document) {
    KeyedVersions versions{{std::string(saved_key),
                            {document.file().empty() ? "As shipped" : "As saved",
                             std::make_shared<Game>(document.saved())}}};
    for (const Variant& variant : document.variants()) {
        versions.emplace_back(variant.name, variant);
    }
    if (key_on_screen(versions, document) == screen_key) {
        versions.emplace_back(screen_key,
                              Variant{"On screen", std::make_shared<Game>(document.game())});
    }
    return versions;
}

std::string key_on_screen(const KeyedVersions& versions, const GameDocument& document) {
    const auto found = std::ranges::find_if(versions, [&](const auto& version) {
        return same_tuning(*version.second.game, document.game());
    });
    return found != versions.end() ? found->first : std::string(screen_key);
}

void ask_to_keep_variant(QWidget* parent, Workbench& bench, const Game& game,
                         const QString& suggested, const std::function<void()>& then) {
    ask_for_text(
        parent,
        {"Keep as variant",
         "A name for these values and levels. Save writes the variant beside the game.", suggested},
        [&bench, game, then](const std::string& name) {
            bench.game().keep_variant(name, game);
            emit bench.variants_wanted();
            if (then) {
                then();
            }
        });
}

QPushButton* keep_variant_button(const QString& name, Workbench& bench) {
    QPushButton* button = push_button(name, "Keep as variant…",
                                      "Keep the game as it is on screen under a name (Ctrl+K)");
    QObject::connect(button, &QPushButton::clicked, button,
                     [button, &bench] { ask_to_keep_variant(button, bench, bench.game().game()); });
    return button;
}

void watch_turned_bot(Workbench& bench, const Variant& before, const Variant& after,
                      const Origin& origin) {
    constexpr int most_bots_tried = 1000;
    // The jobs run in order, on one thread.
    const auto bot = std::make_shared<std::int64_t>(1);
    std::vector<RecordingJob> jobs;
    if (!same_tuning(*before.game, *after.game)) {
        jobs.emplace_back([=] {
            *bot = first_turned_bot(*before.game, *after.game, origin.night, origin.persona,
                                    most_bots_tried)
                       .value_or(1);
            return record_bot(*before.game, {LiveCurve::seed, origin.night, origin.persona, *bot},
                              before.name);
        });
    }
    jobs.emplace_back([=] {
        return record_bot(*after.game, {LiveCurve::seed, origin.night, origin.persona, *bot},
                          after.name);
    });
    emit bench.replay_wanted(jobs);
}

}  // namespace aislelab
