#include "ui/pages/editor/place_panel.h"

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// In letters, of up to four bytes each: every format can hold such a name.
constexpr int longest_post_name = 60;

}  // namespace

PlacePanel::PlacePanel()
    : title_(plain_label()),
      post_fields_(holding(row_of({name_, archetype_, plain_label("facing"), facing_, wave_}))),
      remove_(push_button("remove place", "Remove", "Or right-click it, or press Delete")) {
    title_->setObjectName("place title");
    name_->setObjectName("place name");
    name_->setAccessibleName("Name");
    name_->setPlaceholderText("Name in results");
    name_->setMaxLength(longest_post_name);
    name_->setFixedWidth(140);
    archetype_->setToolTip("Its archetype: one of the game's [hunters.NAME]");
    facing_->setRange(-1, 360);
    facing_->setSpecialValueText("the start");
    facing_->setSingleStep(15);
    facing_->setKeyboardTracking(false);
    facing_->setFixedWidth(95);
    facing_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    facing_->setToolTip("Degrees clockwise from the right of the plan; -1 faces the start");
    wave_->set_choices({{"0", "From the start"}, {"1", "First wave"}, {"2", "Second wave"}});
    shut_->setObjectName("place shut");
    setLayout(row_of({title_, post_fields_, shut_, remove_, gap}));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(sizeHint().height());

    connect(name_, &QLineEdit::editingFinished, this, &PlacePanel::rename);
    connect(archetype_, &QComboBox::currentIndexChanged, this,
            [this] { change_post([this](Post& post) { post.archetype = archetype_->key(); }); });
    connect(wave_, &QComboBox::currentIndexChanged, this,
            [this](int wave) { change_post([wave](Post& post) { post.wave = wave; }); });
    connect(facing_, &QDoubleSpinBox::valueChanged, this, [this](double degrees) {
        change_post([degrees](Post& post) {
            post.facing = degrees >= 0 ? std::optional(degrees) : std::nullopt;
        });
    });
    connect(shut_, &QCheckBox::clicked, this, [this](bool shut) {
        Layout changed = layout_;
        changed.parts.doors[chosen_->index].shut = shut;
        emit edited(changed);
    });
    connect(remove_, &QPushButton::clicked, this, &PlacePanel::removal_wanted);
}

void PlacePanel::set_game(const Game& game) {
    archetypes_ = game.archetypes();
    hunter_word_ = game.words.hunter;
}

void PlacePanel::show_place(const Layout& layout, std::optional<PlaceHandle> chosen) {
    layout_ = layout;
    chosen_ = chosen;
    const bool is_post = chosen && chosen->kind == PlaceKind::post;
    const bool is_door = chosen && chosen->kind == PlaceKind::door;
    std::string kind = is_door ? "door" : "searchlight";
    if (is_post) {
        show_post(layout.parts.posts[chosen->index]);
        kind = layout.parts.posts[chosen->index].camera ? "camera" : hunter_word_;
    }
    name_->setModified(false);
    post_fields_->setVisible(is_post);
    shut_->setVisible(is_door);
    shut_->setChecked(is_door && layout.parts.doors[chosen->index].shut);
    remove_->setVisible(chosen.has_value());
    if (!chosen) {
        title_->setText(
            "Click a place to change it. Drag moves it, Shift and drag turns it, and the "
            "right button removes it.");
        return;
    }
    const Coord at = squares_of_place(layout, *chosen).front();
    title_->setText(to_qt(fmt::format("{} at {},{}", capitalised(kind), at.column, at.row)));
    remove_->setText(chosen->stop > 0 ? QString("Remove stop %1").arg(chosen->stop) : "Remove");
}

void PlacePanel::show_post(const Post& post) {
    const bool has_usual = post.camera && std::ranges::count(archetypes_, camera_archetype) > 0;
    std::vector<ChoiceBox::Choice> choices{
        {"", has_usual ? "Usual camera" : "Usual " + hunter_word_}};
    for (const std::string& name : archetypes_) {
        choices.push_back({name, name});
    }
    if (std::ranges::count(choices, post.archetype, &ChoiceBox::Choice::key) == 0) {
        choices.push_back({post.archetype, post.archetype + " (unknown)"});
    }
    archetype_->set_choices(std::move(choices));
    archetype_->choose(post.archetype);
    name_->setText(to_qt(post.name));
    wave_->choose(std::to_string(post.wave));
    wave_->setVisible(!post.camera);
    const QSignalBlocker quiet(facing_);
    facing_->setValue(post.facing.value_or(-1));
}

void PlacePanel::change_post(const std::function<void(Post&)>& change) {
    if (!chosen_ || chosen_->kind != PlaceKind::post) {
        return;
    }
    Layout changed = layout_;
    change(changed.parts.posts[chosen_->index]);
    if (changed != layout_) {
        emit edited(changed);
    }
}

void PlacePanel::rename() {
    if (!name_->isModified()) {
        return;
    }
    QString typed = name_->text().simplified();
    const std::string name =
        typed.removeIf([](QChar letter) { return letter < ' '; }).toStdString();
    change_post([&](Post& post) {
        if (name.empty() || name == post.name ||
            std::ranges::count(layout_.parts.posts, name, &Post::name) == 0) {
            post.name = name;
        } else {
            name_->setText(to_qt(post.name));
            emit failed(to_qt(fmt::format("The name '{}' is already taken.", name)));
        }
    });
}

}  // namespace aislelab
