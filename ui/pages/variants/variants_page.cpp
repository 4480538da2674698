#include "ui/pages/variants/variants_page.h"

#include "simcore/base/text.h"
#include "simcore/formats/game/game_edit.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// Bands of about 3 points either way.
constexpr int side_by_side_bots = 1000;
constexpr std::string_view proposal_key = ".proposal";

}  // namespace

VariantsPage::VariantsPage(Workbench& bench)
    : bench_(&bench),
      rename_(push_button("rename variant", "Rename…", "Its file is renamed when you save")),
      remove_(push_button("remove variant", "Remove",
                          "Its file goes when you save. Undo brings it back")) {
    view_->setObjectName("variants chart");
    QHBoxLayout* cards = row_of({});
    for (int place = 0; place < most_shown; ++place) {
        cards_[place] = new VersionCard(place);
        cards->addWidget(cards_[place], 1);
        connect(cards_[place], &VersionCard::adoption_wanted, this,
                [this, place] { adopt(place); });
        connect(cards_[place], &VersionCard::comparison_wanted, this, [this, place] {
            emit bench_->comparison_wanted(std::string(shown_keys_.front()),
                                           std::string(shown_keys_[place]), persona_->key());
        });
    }
    QVBoxLayout* column = column_of({row_of({build_list(), view_}, 1), cards}, 0);
    column->setStretch(0, 6);
    column->setStretch(1, 5);
    setLayout(column);

    GameDocument& document = bench.game();
    connect(&document, &GameDocument::started, this, [this] {
        known_keys_.clear();
        ticked_keys_.clear();
        shown_.clear();
        persona_->set_choices(persona_choices(bench_->game().game()), "average");
    });
    connect(&document, &GameDocument::changed, this, &VariantsPage::list_versions);
    connect(&document, &GameDocument::night_chosen, this, &VariantsPage::show_cards);
    connect(persona_, &QComboBox::currentIndexChanged, this, [this] {
        shown_.clear();
        refresh();
    });
    connect(night_, &QComboBox::currentIndexChanged, this,
            [this](int index) { bench_->game().choose_night(index + 1); });
    connect(view_, &FigureView::picked, this,
            [this](const FigureScene::Spot& spot) { watch_run(spot.origin); });
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& message) {
        view_->set_message("The bots cannot play " + message);
    });
}

QWidget* VariantsPage::build_list() {
    list_->setObjectName("variants");
    list_->setAccessibleName("Versions to compare");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(2);
    list_->setMinimumHeight(60);
    QPushButton* keep = keep_variant_button("keep variant", *bench_);
    keep->setProperty("role", "main");
    connect(rename_, &QPushButton::clicked, this, [this] {
        ask_for_text(this, {"Rename", "The variant's name", to_qt(chosen_variant())},
                     [this, name = chosen_variant()](const std::string& new_name) {
                         bench_->game().rename_variant(name, new_name);
                     });
    });
    connect(remove_, &QPushButton::clicked, this,
            [this] { bench_->game().remove_variant(chosen_variant()); });
    connect(list_, &QListWidget::currentRowChanged, this, [this] {
        rename_->setEnabled(!chosen_variant().empty());
        remove_->setEnabled(!chosen_variant().empty());
    });
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const std::string key = item->data(Qt::UserRole).toString().toStdString();
        if (std::erase(ticked_keys_, key) == 0) {
            tick(key);
        }
        list_versions();
    });
    QWidget* side =
        holding(column_of({keep, plain_label("Tick up to four to compare", "note"), list_,
                           row_of({rename_, remove_}), row_of({persona_, night_})},
                          2));
    side->setFixedWidth(260);
    return side;
}

void VariantsPage::adopt(std::size_t place) {
    const Variant version = shown_[place];
    const auto take = [this, version] {
        bench_->attempt([&] {
            bench_->game().adopt(*version.game, "adopting " + without_mnemonic(to_qt(version.name)),
                                 GameDocument::Part::variants);
            emit bench_->notice("The game now plays as '" + to_qt(version.name) + "'.");
        });
    };
    const GameDocument& document = bench_->game();
    // A proposal is made from what is on screen, and so loses none of it.
    if (shown_keys_[place] == proposal_key || key_on_screen(versions(), document) != screen_key) {
        take();
        return;
    }
    constexpr std::size_t most_listed = 8;
    std::vector<std::string> lost = differences_of(*version.game, document.game());
    if (lost.size() > most_listed) {
        lost.resize(most_listed);
        lost.emplace_back("and more");
    }
    ask_to_confirm(
        this,
        to_qt("The game on screen is not saved, and is no variant. '" + version.name +
              "' would replace it, and with it:\n\n" + join(lost, "\n")),
        "Keep it as a variant first",
        [this, take] { ask_to_keep_variant(this, *bench_, bench_->game().game(), {}, take); },
        {"Replace it", take});
}

KeyedVersions VariantsPage::versions() const {
    KeyedVersions versions = versions_of(bench_->game());
    if (proposal_) {
        versions.emplace_back(proposal_key, *proposal_);
    }
    return versions;
}

void VariantsPage::preview(const Variant& proposal) {
    proposal_ = proposal;
    list_versions();
    ticked_keys_ = {key_on_screen(versions(), bench_->game()), std::string(proposal_key)};
    list_versions();
}

std::string VariantsPage::chosen_variant() const {
    const QListWidgetItem* item = list_->currentItem();
    const QString key = item != nullptr ? item->data(Qt::UserRole).toString() : QString();
    return key.startsWith('.') ? "" : key.toStdString();
}

void VariantsPage::tick(const std::string& key) {
    if (ticked_keys_.size() == most_shown) {
        ticked_keys_.erase(ticked_keys_.begin() + (ticked_keys_.front() == saved_key ? 1 : 0));
    }
    ticked_keys_.push_back(key);
}

void VariantsPage::showEvent(QShowEvent* /*event*/) {
    list_versions();
}

void VariantsPage::hideEvent(QHideEvent* /*event*/) {
    if (std::exchange(proposal_, {})) {
        known_keys_.clear();
        ticked_keys_.clear();
    }
    task_.drop();
    if (results_.bots < side_by_side_bots) {
        shown_.clear();
    }
}

void VariantsPage::list_versions() {
    if (!isVisible() || bench_->game().source().empty()) {
        return;
    }
    const auto versions = this->versions();
    std::vector<std::string> keys;
    std::ranges::transform(versions, std::back_inserter(keys),
                           [](const auto& one) { return one.first; });
    std::erase_if(ticked_keys_,
                  [&](const std::string& key) { return std::ranges::count(keys, key) == 0; });
    for (const std::string& key : keys) {
        if (std::ranges::count(known_keys_, key) == 0) {
            tick(key);
        }
    }
    known_keys_ = keys;
    {
        const QSignalBlocker quiet(list_);
        while (list_->count() > std::ssize(keys)) {
            delete list_->takeItem(list_->count() - 1);
        }
        for (int row = 0; row < std::ssize(keys); ++row) {
            QListWidgetItem* item =
                row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            item->setText(to_qt(versions[row].second.name));
            item->setData(Qt::UserRole, to_qt(keys[row]));
            item->setCheckState(std::ranges::count(ticked_keys_, keys[row]) > 0 ? Qt::Checked
                                                                                : Qt::Unchecked);
        }
    }
    emit list_->currentRowChanged(list_->currentRow());
    refresh();
}

void VariantsPage::refresh() {
    std::vector<Variant> shown;
    shown_keys_.clear();
    for (const auto& [key, version] : versions()) {
        if (std::ranges::count(ticked_keys_, key) > 0) {
            shown.push_back(version);
            shown_keys_.push_back(key);
        }
    }
    const bool is_playing_them =
        std::ranges::equal(shown, shown_, [](const Variant& a, const Variant& b) {
            return a.name == b.name && same_tuning(*a.game, *b.game);
        });
    shown_ = shown;
    if (!is_playing_them || shown.size() < 2) {
        results_ = {};
        task_.drop();
        view_->set_message(
            shown.size() < 2
                ? "Change a value on Tune or a plan in the Editor, and keep it as a variant.\n"
                  "Two to four versions then play side by side here, on the same bots."
                : "The bots are playing…");
    }
    if (!is_playing_them && shown.size() >= 2) {
        task_.run_instead(
            [this, shown, persona = persona_->key()](const BackgroundTask::Errand& errand) {
                play_side_by_side(
                    shown, persona, side_by_side_bots, {0, &errand.stale}, [&](SideBySide results) {
                        errand.post([this, results = std::move(results)] {
                            results_ = results;
                            view_->set_figure(results.figure);
                            for (std::size_t place = 0; place < results.versions.size(); ++place) {
                                cards_[place]->show_results(results.versions[place],
                                                            bench_->game().night());
                            }
                        });
                    });
                return [] {};
            });
    }
    show_cards();
}

void VariantsPage::show_cards() {
    if (!isVisible()) {
        return;
    }
    const GameDocument& document = bench_->game();
    night_->set_choices(night_choices(document.game()));
    night_->choose(std::to_string(document.night()));
    for (std::size_t place = 0; place < cards_.size(); ++place) {
        cards_[place]->setVisible(place < shown_.size());
        if (place < shown_.size()) {
            cards_[place]->show_version(shown_, document.night(),
                                        same_tuning(*shown_[place].game, document.game()));
            cards_[place]->offer_comparison(place > 0 && shown_keys_[place] != proposal_key);
            cards_[place]->show_results(place < results_.versions.size()
                                            ? results_.versions[place]
                                            : std::vector<VersionNight>(),
                                        document.night());
        }
    }
}

/// Against the first version, or for the first itself against the second.
void VariantsPage::watch_run(const Origin& origin) {
    const Variant& other = shown_[std::max<std::int64_t>(origin.point - 1, 1)];
    if (origin.night <= std::min(shown_.front().game->night_count(), other.game->night_count())) {
        watch_turned_bot(*bench_, shown_.front(), other, origin);
    }
}

}  // namespace aislelab
