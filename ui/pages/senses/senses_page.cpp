#include "ui/pages/senses/senses_page.h"

#include <QtMath>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/game/sweep_command_line.h"
#include "ui/panels/sweep_actions.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// A drag turns the hunter in steps of this many degrees.
constexpr double aiming_step = 5;

/// In the order of an enumeration.
void offer_in_order(ChoiceBox& box, const std::vector<std::string>& labels) {
    std::vector<ChoiceBox::Choice> choices;
    choices.reserve(labels.size());
    for (const std::string& label : labels) {
        choices.push_back({label, label});
    }
    box.set_choices(std::move(choices));
}

}  // namespace

SensesPage::SensesPage(Workbench& bench)
    : bench_(&bench), player_(plain_label()), hint_(plain_label({}, "note")) {
    offer_in_order(*state_, {"unaware", "agitated", "alerted"});
    offer_in_order(*stance_, {"upright", "crouching", "prone"});
    offer_in_order(*motion_, {"still", "walking", "sprinting"});
    offer_in_order(*panels_, {"Sight and hearing", "Sight", "Hearing"});
    motion_->choose("walking");
    facing_->setRange(0, 360);
    facing_->setSingleStep(15);
    facing_->setWrapping(true);
    facing_->setFixedWidth(70);
    facing_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    facing_->setKeyboardTracking(false);
    facing_->setToolTip("Degrees clockwise from the right of the plan");
    post_->setToolTip("Take the square, facing and archetype of one that is on the plan");
    blackout_->setObjectName("senses blackout");
    hint_->setObjectName("senses hint");
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* save = push_button("save senses", "Save map…", "As PNG, SVG or PDF");
    setLayout(column_of({row_of({night_, post_, archetype_, state_, plain_label("facing"), facing_,
                                 gap, player_, stance_, motion_, blackout_}),
                         view_, row_of({hint_, panels_, save}, 0)},
                        1));

    connect_fields();
    connect_view();
    connect(save, &QPushButton::clicked, this,
            [this] { ask_to_save_figure(this, *bench_, view_->figure()); });
    connect(&bench.game(), &GameDocument::changed, this, &SensesPage::follow_game);
    connect(&bench.game(), &GameDocument::night_chosen, this, &SensesPage::follow_game);
    connect(&task_, &BackgroundTask::failed, view_, &FigureView::set_message);
}

void SensesPage::connect_fields() {
    const auto on_choice = [this](const ChoiceBox* box, const std::function<void()>& action) {
        connect(box, &QComboBox::currentIndexChanged, this, [this, action] {
            if (action) {
                action();
            }
            refresh();
        });
    };
    on_choice(night_, [this] { bench_->game().choose_night(night_->currentIndex() + 1); });
    on_choice(post_, [this] { take_hunter(post_->currentIndex() - 1); });
    on_choice(archetype_, [this] {
        choose_archetype(request_, archetype_->key());
        post_->choose("");
    });
    // Nobody sprints while low, so the latest choice wins.
    on_choice(stance_, [this] {
        if (stance_->currentIndex() > 0 && motion_->key() == "sprinting") {
            motion_->choose("walking");
        }
    });
    on_choice(motion_, [this] {
        if (motion_->key() == "sprinting") {
            stance_->choose("upright");
        }
    });
    on_choice(state_, {});
    on_choice(panels_, {});
    connect(blackout_, &QCheckBox::toggled, this, &SensesPage::refresh);
    connect(facing_, &QDoubleSpinBox::valueChanged, this, &SensesPage::face);
}

void SensesPage::connect_view() {
    connect(view_, &SensorView::placed, this, &SensesPage::put_at);
    connect(view_, &SensorView::turned, this,
            [this](double degrees) { face(request_.placement.facing + degrees); });
    connect(view_, &SensorView::aimed, this, [this](Vec2 place) {
        const Coord at = request_.placement.at;
        const double degrees =
            qRadiansToDegrees(std::atan2(place.y - at.row - 0.5, place.x - at.column - 0.5));
        face(aiming_step * std::round(degrees / aiming_step));
    });
    // It steps over whatever is in the way.
    connect(view_, &SensorView::stepped, this, [this](Coord step) {
        for (Coord at = request_.placement.at; grid_ && grid_->contains(at);) {
            at = {at.column + step.column, at.row + step.row};
            if (can_place_sensor(*grid_, at)) {
                put_at(at);
                return;
            }
        }
    });
}

void SensesPage::showEvent(QShowEvent* /*event*/) {
    follow_game();
}

void SensesPage::follow_game() {
    if (!isVisible() || bench_->game().source().empty()) {
        return;
    }
    const Game& game = bench_->game().game();
    night_->set_choices(night_choices(game));
    night_->choose(std::to_string(bench_->game().night()));
    std::vector<ChoiceBox::Choice> archetypes{{"", game.words.hunter}};
    for (const std::string& name : game.archetypes()) {
        archetypes.push_back({name, name});
    }
    archetype_->set_choices(std::move(archetypes));
    player_->setText(to_qt(capitalised(game.words.player)));

    request_.night = night_->currentIndex() + 1;
    grid_.emplace(*game.layout(request_.night), game.fixtures(request_.night));
    worlds_ = std::make_shared<WorldCache>();
    list_hunters();
    if (std::exchange(layout_, game.layout(request_.night)) != game.layout(request_.night) ||
        !can_place_sensor(*grid_, request_.placement.at)) {
        choose_archetype(request_, {});
        take_hunter(0);
    }
    refresh();
}

void SensesPage::list_hunters() {
    const std::string& word = bench_->game().game().words.hunter;
    std::vector<ChoiceBox::Choice> hunters{{"", "Placed by hand"}};
    for (int hunter = 0; hunter < std::ssize(grid_->markers().hunters); ++hunter) {
        const Post* post = grid_->post(hunter);
        const Coord at = grid_->coord(grid_->markers().hunters[hunter]);
        const std::string kind = post != nullptr && post->camera ? "camera" : word;
        hunters.push_back(
            {std::to_string(hunter),
             fmt::format("{} at {},{}", post != nullptr && !post->name.empty() ? post->name : kind,
                         at.column, at.row)});
    }
    post_->set_choices(std::move(hunters));
}

void SensesPage::take_hunter(int hunter) {
    if (post_->choose(std::to_string(hunter))) {
        bench_->attempt([&] { place_as_hunter(request_, bench_->game().game(), *grid_, hunter); });
    }
}

void SensesPage::put_at(Coord square) {
    if (!can_place_sensor(*grid_, square)) {
        hint_->setText(
            QString("Nobody can stand on square %1,%2.").arg(square.column).arg(square.row));
    } else if (square != request_.placement.at) {
        request_.placement.at = square;
        post_->choose("");
        refresh();
    }
}

void SensesPage::face(double degrees) {
    const double facing = std::fmod(degrees + 360, 360);
    if (std::exchange(request_.placement.facing, facing) != facing) {
        post_->choose("");
        refresh();
    }
}

void SensesPage::refresh() {
    if (!grid_) {
        return;
    }
    SensorPlacement& placement = request_.placement;
    placement.alertness = static_cast<Alertness>(state_->currentIndex());
    placement.stance = static_cast<Stance>(stance_->currentIndex());
    placement.motion = static_cast<Motion>(motion_->currentIndex());
    placement.blackout = blackout_->isChecked();
    request_.panels = static_cast<SensorPanels>(panels_->currentIndex());
    archetype_->choose(placement.archetype);
    const QSignalBlocker quiet(facing_);
    facing_->setValue(placement.facing);

    const Game& game = bench_->game().game();
    hint_->setText(to_qt(
        fmt::format("Click to place the {}, and drag to turn it; or use the arrow keys, Q and E.",
                    game.words.hunter)));
    const std::vector<std::string> changes = settings_between(bench_->game().baseline(), game);
    task_.run([this, game, changes, worlds = worlds_, request = request_] {
        Figure figure = sensor_figure(game, worlds->world_for(game, request.night), request);
        note_sensor_changes(figure, changes);
        return [this, figure = std::move(figure)] { view_->set_figure(figure); };
    });
}

}  // namespace aislelab
