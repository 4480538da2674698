#include "ui/pages/start/start_page.h"

#include <QFileInfo>

#include "simcore/base/text.h"
#include "simcore/formats/datasets.h"
#include "simcore/formats/game/game_file.h"
#include "simcore/formats/game/game_save.h"
#include "simcore/formats/game/toml_edit.h"
#include "ui/plan/plan_thumbnail.h"
#include "ui/widgets/preferences.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/widgets.h"

namespace aislelab {
namespace {

constexpr int most_recent_shown = 5;

struct ShippedGame {
    std::string name;
    /// The first sentence of its file's opening comment.
    std::string about;
    Game game;
};

std::vector<ShippedGame> read_shipped_games() {
    std::vector<ShippedGame> games;
    for (const Path& file : shipped_files(".")) {
        if (file.filename() == "game.toml" && shipped_name(file) != blank_game) {
            const std::string comment = opening_comment(read_text_file(file));
            games.push_back({shipped_name(file), comment.substr(0, comment.find(". ")),
                             load_game(shipped_name(file))});
        }
    }
    return games;
}

}  // namespace

StartPage::StartPage() : games_(row_of({})), recent_(column_of({})) {
    QLabel* about = plain_label(
        "Bots play your stealth game thousands of times, so that you can see which level is too "
        "hard, find out why, and try a change before anyone playtests it.");
    about->setWordWrap(true);
    QPushButton* fresh =
        push_button("new game", "New game", "A small level that plays at once (Ctrl+N)");
    QPushButton* open =
        push_button("open file", "Open…", "A game, a results file or a plan (Ctrl+O)");
    fresh->setProperty("role", "main");
    connect(fresh, &QPushButton::clicked, this, &StartPage::new_wanted);
    connect(open, &QPushButton::clicked, this, &StartPage::open_wanted);
    recent_->setSpacing(0);
    QVBoxLayout* column =
        column_of({plain_label("aislelab", "figure"), about, row_of({fresh, open, gap}),
                   plain_label("Or start from a shipped game", "heading"), games_, recent_, gap,
                   plain_label("F1 explains whichever page is open.", "note")});
    column->setSpacing(12);
    column->setContentsMargins(24, 16, 24, 8);
    setLayout(column);
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    list_recent();
    if (games_->isEmpty() && !task_.busy()) {
        list_games();
    }
}

void StartPage::list_recent() {
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) {
        delete item->widget();
    }
    for (const Path& file : recent_files()) {
        if (recent_->count() <= most_recent_shown && QFileInfo::exists(path_text(file))) {
            if (recent_->isEmpty()) {
                recent_->addWidget(plain_label("Recent", "heading"));
            }
            QPushButton* link = push_button({}, without_mnemonic(path_text(file)), "Open it");
            link->setProperty("role", "link");
            link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            connect(link, &QPushButton::clicked, this,
                    [this, file] { emit file_wanted(path_text(file)); });
            recent_->addWidget(link);
        }
    }
}

void StartPage::list_games() {
    task_.run([this] {
        return [this, games = read_shipped_games()] {
            for (const ShippedGame& shipped : games) {
                const Game& game = shipped.game;
                auto* plan = new PlanThumbnail;
                plan->set_plan(game.layout(1), game.fixtures(1));
                plan->setMinimumHeight(140);
                QLabel* about = plain_label(
                    to_qt(shipped.about + (shipped.about.ends_with('.') ? "" : ".")), "note");
                about->setWordWrap(true);
                about->setAlignment(Qt::AlignTop);
                about->setFixedHeight(3 * fontMetrics().lineSpacing());
                QPushButton* open = push_button(to_qt("start " + shipped.name),
                                                without_mnemonic(to_qt("Open " + game.name)),
                                                "Open it, and see how it plays");
                connect(open, &QPushButton::clicked, this,
                        [this, name = shipped.name] { emit game_wanted(name); });
                QFrame* card = card_of(column_of(
                    {row_of({plain_label(to_qt(game.name), "strong"), gap,
                             plain_label(to_qt(counted(game.night_count(), game.words.level)),
                                         "note")}),
                     plan, about, open},
                    1));
                card->setMaximumWidth(340);
                games_->addWidget(card, 100);
            }
            games_->addStretch(1);
        };
    });
}

}  // namespace aislelab
