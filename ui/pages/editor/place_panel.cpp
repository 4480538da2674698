#include "ui/pages/editor/place_panel.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include "simcore/base/error.h"
#include "simcore/base/text.h"
#include "simcore/formats/layouts/places.h"
#include "ui/widgets/prompts.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// In letters, of up to four bytes each: every format can hold such a name.
constexpr int longest_place_name = 60;
/// No archetype's name has a dot.
constexpr std::string_view new_archetype_key = ".new";

/// What a step at this kind of place would do.
std::optional<StepAction> action_at(PlaceKind kind) {
    switch (kind) {
        case PlaceKind::pickup: return StepAction::take;
        case PlaceKind::use: return StepAction::use;
        case PlaceKind::area: return StepAction::reach;
        default: return std::nullopt;
    }
}

/// `typed` is such as "patrol_speed=2 vision.angle = 70".
void set_own_values(Post& post, QString typed) {
    post.values.clear();
    typed.replace(QRegularExpression(R"(\s*=\s*)"), "=");
    for (const QString& entry : typed.simplified().split(' ', Qt::SkipEmptyParts)) {
        set_post_property(post, entry.section('=', 0, 0).toStdString(),
                          entry.section('=', 1).toStdString());
    }
}

}  // namespace

PlacePanel::PlacePanel(Workbench& bench)
    : bench_(&bench),
      title_(plain_label()),
      post_fields_(holding(row_of({archetype_, plain_label("facing"), facing_}))),
      more_post_fields_(holding(row_of({wave_, order_, plain_label("Own values"), values_}, 3))),
      door_fields_(holding(row_of({shut_, key_}))),
      task_fields_(new TaskFields(bench)),
      remove_(push_button("remove place", "Remove", "Or right-click it, or press Delete")) {
    title_->setObjectName("place title");
    name_->setObjectName("place name");
    name_->setAccessibleName("Name");
    name_->setPlaceholderText("Name");
    name_->setMaxLength(longest_place_name);
    name_->setFixedWidth(140);
    archetype_->setToolTip("Its kind. Each kind has values of its own, on Tune");
    facing_->setRange(-1, 360);
    facing_->setSpecialValueText("the start");
    facing_->setSingleStep(15);
    facing_->setKeyboardTracking(false);
    facing_->setFixedWidth(95);
    facing_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    facing_->setToolTip("Degrees clockwise from the right of the plan; -1 faces the start");
    wave_->set_choices({{"0", "From the start"}, {"1", "First wave"}, {"2", "Second wave"}});
    order_->set_choices({{"loop", "Walks a loop"}, {"back_and_forth", "Walks there and back"}});
    values_->setObjectName("place values");
    values_->setAccessibleName("Own values");
    values_->setPlaceholderText("such as patrol_speed=2 vision.angle=70");
    values_->setToolTip("For this one alone. It takes any key that an archetype can");
    shut_->setObjectName("place shut");
    key_->setToolTip("The pickup that unlocks it");
    task_fields_->carried_fields()->setFixedWidth(330);
    task_fields_->hide();  // It shares the second row.
    setLayout(column_of({row_of({title_, name_, post_fields_, door_fields_,
                                 task_fields_->carried_fields(), remove_, gap}),
                         more_post_fields_, task_fields_, gap}));
    layout()->setSpacing(4);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The plan must not move under the pointer when a place is chosen.
    setFixedHeight(sizeHint().height());
    connect_fields();
}

void PlacePanel::connect_fields() {
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            change([this](PlanParts& parts) { rename(parts); });
        }
    });
    connect(values_, &QLineEdit::editingFinished, this, [this] {
        if (values_->isModified()) {
            change_post([this](Post& post) { set_own_values(post, values_->text()); });
        }
    });
    connect(archetype_, &QComboBox::currentIndexChanged, this, [this] {
        if (archetype_->key() == new_archetype_key) {
            ask_for_archetype();
        } else {
            change_post([this](Post& post) { post.archetype = archetype_->key(); });
        }
    });
    connect(wave_, &QComboBox::currentIndexChanged, this,
            [this](int wave) { change_post([wave](Post& post) { post.wave = wave; }); });
    connect(order_, &QComboBox::currentIndexChanged, this, [this](int order) {
        change_post([order](Post& post) { post.route_order = static_cast<RouteOrder>(order); });
    });
    connect(facing_, &QDoubleSpinBox::valueChanged, this, [this](double degrees) {
        change_post([degrees](Post& post) {
            post.facing = degrees >= 0 ? std::optional(degrees) : std::nullopt;
        });
    });
    const auto change_door = [this] {
        change([this](PlanParts& parts) {
            Door& door = parts.doors[chosen_->index];
            door.key = key_->key();
            door.shut = shut_->isChecked() || !door.key.empty();
        });
    };
    connect(shut_, &QCheckBox::clicked, this, change_door);
    connect(key_, &QComboBox::currentIndexChanged, this, change_door);
    connect(remove_, &QPushButton::clicked, this, &PlacePanel::removal_wanted);
}

void PlacePanel::ask_for_archetype() {
    const Post& post = layout_.parts.posts[chosen_->index];
    archetype_->choose(post.archetype);
    ask_for_text(
        this,
        {bench_->say("New kind of {hunter}"),
         bench_->say(
             "A name for this kind of {hunter}. It starts with the game's general values.")},
        [this, index = chosen_->index](const std::string& name) {
            bench_->game().add_archetype(name, bench_->game().night(), index);
            emit bench_->notice(to_qt(
                fmt::format("To give it values of its own, choose 'Each {}' on Tune.", name)));
        });
}

void PlacePanel::show_place(const Layout& layout, std::optional<PlaceHandle> chosen) {
    layout_ = layout;
    chosen_ = chosen;
    const bool is_post = chosen && chosen->kind == PlaceKind::post;
    const bool is_door = chosen && chosen->kind == PlaceKind::door;
    const std::string* name = chosen ? name_of_place(layout_.parts, *chosen) : nullptr;
    name_->setText(name != nullptr ? to_qt(*name) : QString());
    values_->setModified(false);
    name_->setVisible(name != nullptr);
    post_fields_->setVisible(is_post);
    more_post_fields_->setVisible(is_post);
    door_fields_->setVisible(is_door);
    remove_->setVisible(chosen.has_value());
    const std::optional<StepAction> action = chosen ? action_at(chosen->kind) : std::nullopt;
    task_fields_->show_place(
        action ? std::optional(TaskPlace{bench_->game().night(), *action, *name}) : std::nullopt);
    if (!chosen) {
        title_->setText(
            "Click a place, or an area's corner, to change it. Drag moves it, Shift and drag turns "
            "it, and the right button removes it.");
        return;
    }
    std::string kind(place_kind_nouns[static_cast<std::size_t>(chosen->kind)]);
    if (is_post) {
        show_post(layout.parts.posts[chosen->index]);
        kind = layout.parts.posts[chosen->index].camera ? "camera" : bench_->words().hunter;
    } else if (is_door) {
        show_door(layout.parts.doors[chosen->index]);
    }
    const Coord at = squares_of_place(layout, *chosen).front();
    title_->setText(to_qt(fmt::format("{} at {},{}", capitalised(kind), at.column, at.row)));
    remove_->setText(chosen->stop > 0 && chosen->kind != PlaceKind::area
                         ? QString("Remove stop %1").arg(chosen->stop)
                         : "Remove");
}

void PlacePanel::show_post(const Post& post) {
    const std::vector<std::string>& archetypes = bench_->game().game().archetypes();
    const bool has_usual = post.camera && std::ranges::count(archetypes, camera_archetype) > 0;
    std::vector<ChoiceBox::Choice> choices{
        {"", has_usual ? "Usual camera" : "Usual " + bench_->words().hunter}};
    for (const std::string& name : archetypes) {
        choices.push_back({name, name});
    }
    if (std::ranges::count(choices, post.archetype, &ChoiceBox::Choice::key) == 0) {
        choices.push_back({post.archetype, post.archetype + " (unknown)"});
    }
    choices.push_back({std::string(new_archetype_key), "New kind…"});
    archetype_->set_choices(std::move(choices));
    archetype_->choose(post.archetype);
    wave_->choose(std::to_string(post.wave));
    wave_->setVisible(!post.camera);
    order_->choose(route_order_names[static_cast<std::size_t>(post.route_order)]);
    order_->setVisible(!post.route.empty());
    QStringList values;
    for (const PlacedValue& value : post.values) {
        values << to_qt(value.key + "=" + value.text);
    }
    values_->setText(values.join(' '));
    const QSignalBlocker quiet(facing_);
    facing_->setValue(post.facing.value_or(-1));
}

void PlacePanel::show_door(const Door& door) {
    std::vector<ChoiceBox::Choice> keys{{"", "No lock"}};
    for (const Spot& pickup : layout_.parts.pickups) {
        keys.push_back({pickup.name, "Locked: needs " + pickup.name});
    }
    if (std::ranges::count(keys, door.key, &ChoiceBox::Choice::key) == 0) {
        keys.push_back({door.key, "Locked: needs " + door.key + " (missing)"});
    }
    key_->set_choices(std::move(keys));
    key_->choose(door.key);
    shut_->setChecked(door.shut);
    shut_->setEnabled(door.key.empty());
}

void PlacePanel::change(const std::function<void(PlanParts&)>& edit) {
    Layout changed = layout_;
    try {
        edit(changed.parts);
        settle_places(changed.parts);
    } catch (const InputError& error) {
        show_place(Layout(layout_), chosen_);
        emit bench_->problem(to_qt(capitalised(error.what())) + '.');
        return;
    }
    if (changed != layout_) {
        emit edited(changed);
    }
}

void PlacePanel::change_post(const std::function<void(Post&)>& edit) {
    if (chosen_ && chosen_->kind == PlaceKind::post) {
        change([&](PlanParts& parts) { edit(parts.posts[chosen_->index]); });
    }
}

/// A key keeps its doors.
void PlacePanel::rename(PlanParts& parts) const {
    const std::string name = name_->text().simplified().toStdString();
    const std::string old = std::exchange(*name_of_place(parts, *chosen_), name);
    for (Door& door : parts.doors) {
        door.key = chosen_->kind == PlaceKind::pickup && door.key == old ? name : door.key;
    }
}

}  // namespace aislelab
