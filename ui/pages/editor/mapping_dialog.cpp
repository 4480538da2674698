#include "ui/pages/editor/mapping_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QInputDialog>
#include <QPushButton>
#include <QScrollArea>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/layout_options.h"
#include "ui/plan/plan_thumbnail.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {
namespace {

/// Any more are asked about once these have their meanings.
constexpr std::size_t most_names_asked = 200;

std::vector<ChoiceBox::Choice> meaning_choices(const std::vector<Fixture>& fixtures) {
    std::vector<ChoiceBox::Choice> choices{{"", "Choose…"}, {"ignore", "Ignore it"}};
    for (const auto& [letter, name] : letter_names(fixtures)) {
        choices.push_back({name, fmt::format("{}  ({})", name, letter)});
    }
    for (const std::string_view part : part_kind_names) {
        if (std::ranges::count(fixtures, part, &Fixture::name) == 0) {
            choices.push_back({std::string(part), std::string(part)});
        }
    }
    return choices;
}

class MappingDialog : public QDialog {
public:
    MappingDialog(QWidget* parent, Game game, const MappingQuestion& question,
                  std::function<void(const LetterMap&, bool)> take)
        : QDialog(parent), game_(std::move(game)), file_(question.file), take_(std::move(take)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle("What do these stand for?");
        preview_->setObjectName("mapping preview");
        preview_->setMinimumSize(440, 300);
        remarks_->setObjectName("mapping remarks");
        remarks_->setWordWrap(true);
        problem_->setWordWrap(true);
        for_all_->setObjectName("mapping for all");
        for_all_->setEnabled(question.game_has_a_file);
        for_all_->setChecked(question.game_has_a_file);
        for_all_->setToolTip(
            "Otherwise they are saved with this level. A game needs a file of its own for this.");

        auto* layout = new QGridLayout(this);
        layout->addWidget(plain_label("These names in the file mean nothing to this game yet."), 0,
                          0, 1, 2);
        layout->addWidget(make_rows(question.names), 1, 0, 2, 1);
        layout->addWidget(preview_, 1, 1);
        layout->addWidget(remarks_, 2, 1);
        layout->addWidget(problem_, 3, 0, 1, 2);
        layout->addWidget(for_all_, 4, 0, 1, 2);
        layout->addWidget(make_buttons(), 5, 0, 1, 2);
        layout->setRowStretch(1, 1);
        layout->setColumnStretch(1, 1);
        show_plan();
    }

private:
    QWidget* make_rows(std::span<const Unmapped> names) {
        auto* list = new QWidget;
        auto* rows = new QFormLayout(list);
        for (const Unmapped& unmapped : names.first(std::min(names.size(), most_names_asked))) {
            auto* box = new ChoiceBox("map " + to_qt(unmapped.name), 16);
            std::vector<ChoiceBox::Choice> choices = meaning_choices(game_.fixtures(1));
            if (const std::string guess = likely_meaning(unmapped.name); !guess.empty()) {
                choices.front().label = fmt::format("Choose… ({}?)", guess);
            }
            box->set_choices(std::move(choices));
            rows->addRow(plain_label(to_qt(fmt::format("{} ({})", shown_name(unmapped.name),
                                                       counted(unmapped.count, "use")))),
                         box);
            connect(box, &QComboBox::currentIndexChanged, this, [this] { show_plan(); });
            boxes_.emplace_back(unmapped.name, box);
        }
        auto* scroll = new QScrollArea;
        scroll->setWidget(list);
        scroll->setWidgetResizable(true);
        scroll->setMinimumWidth(list->sizeHint().width() + 24);
        return scroll;
    }

    QWidget* make_buttons() {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        ok_ = buttons->button(QDialogButtonBox::Ok);
        ok_->setObjectName("mapping done");
        QPushButton* guess = buttons->addButton("Take the guesses, and ignore the rest",
                                                QDialogButtonBox::ResetRole);
        guess->setObjectName("mapping guesses");
        connect(guess, &QPushButton::clicked, this, [this] {
            for (const auto& [name, box] : boxes_) {
                const std::string likely = likely_meaning(name);
                if (box->key().empty() && (likely.empty() || !box->choose(likely))) {
                    box->choose("ignore");
                }
            }
            show_plan();
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            try {
                take_(chosen(), for_all_->isChecked());
                accept();
            } catch (const std::runtime_error& error) {
                problem_->setText(to_qt(error.what()));
            }
        });
        return buttons;
    }

    [[nodiscard]] LetterMap chosen() const {
        LetterMap map;
        for (const auto& [name, box] : boxes_) {
            if (!box->key().empty()) {
                map[name] = box->key();
            }
        }
        return map;
    }

    /// What has no meaning yet is not drawn.
    void show_plan() {
        PlanOptions options;
        for (const auto& [name, meaning] : chosen()) {
            options.map.push_back({fmt::format("{}={}", name, meaning), shown_name(name)});
        }
        ok_->setEnabled(options.map.size() == boxes_.size());
        try {
            const auto plan = std::make_shared<Layout>(open_plan(game_, file_, options).draft());
            preview_->set_plan(plan, game_.fixtures(1));
            remarks_->setText(to_qt(fmt::format("{} x {} squares. {}", plan->width, plan->height,
                                                trim(import_remarks(*plan)))));
            problem_->clear();
        } catch (const std::runtime_error& error) {
            problem_->setText(to_qt(error.what()));
            ok_->setEnabled(false);
        }
    }

    Game game_;
    Path file_;
    std::function<void(const LetterMap&, bool)> take_;
    std::vector<std::pair<std::string, ChoiceBox*>> boxes_;
    PlanThumbnail* preview_ = new PlanThumbnail;
    QLabel* remarks_ = plain_label({});
    QLabel* problem_ = plain_label({}, "problem");
    QCheckBox* for_all_ = new QCheckBox("Add these to the game file now, for all its levels");
    QPushButton* ok_ = nullptr;
};

}  // namespace

std::vector<std::pair<char, std::string>> letter_names(std::span<const Fixture> fixtures) {
    std::vector<std::pair<char, std::string>> names;
    for (const Fixture& fixture : fixtures) {
        names.emplace_back(fixture.letter, fixture.name);
    }
    for (std::size_t i = 0; i < marker_names.size(); ++i) {
        names.emplace_back(marker::all[i], marker_names[i]);
    }
    return names;
}

void ask_for_level(QWidget* parent, const std::vector<std::string>& levels,
                   const std::function<void(const std::string&)>& take) {
    QStringList names;
    for (const std::string& level : levels) {
        names << to_qt(level);
    }
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Which level?");
    dialog->setLabelText("This project has several levels.");
    dialog->setComboBoxItems(names);
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent,
                     [take](const QString& name) { take(name.toStdString()); });
    dialog->open();
}

void ask_for_mapping(QWidget* parent, const Game& game, const MappingQuestion& question,
                     const std::function<void(const LetterMap&, bool)>& take) {
    (new MappingDialog(parent, game, question, take))->open();
}

}  // namespace aislelab
