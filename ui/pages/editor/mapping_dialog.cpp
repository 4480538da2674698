#include "ui/pages/editor/mapping_dialog.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

#include <fmt/format.h>

#include "simcore/base/text.h"
#include "simcore/formats/layouts/legend.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/qt_text.h"

namespace aislelab {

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

void ask_for_mapping(QWidget* parent, const std::vector<Unmapped>& names,
                     std::span<const Fixture> fixtures,
                     const std::function<void(const LetterMap&)>& take) {
    std::vector<ChoiceBox::Choice> choices{{"", "Choose…"}, {"ignore", "Ignore it"}};
    for (const auto& [letter, name] : letter_names(fixtures)) {
        choices.push_back({name, fmt::format("{}  ({})", name, letter)});
    }
    for (const std::string_view part : part_kind_names) {
        if (std::ranges::count(fixtures, part, &Fixture::name) == 0) {
            choices.push_back({std::string(part), fmt::format("{}  (from Tiled)", part)});
        }
    }
    auto* list = new QWidget;
    auto* rows = new QFormLayout(list);
    std::vector<std::pair<std::string, ChoiceBox*>> boxes;
    for (const Unmapped& unmapped : names) {
        ChoiceBox* box =
            boxes.emplace_back(unmapped.name, new ChoiceBox("map " + to_qt(unmapped.name))).second;
        box->set_choices(choices);
        rows->addRow(plain_label(to_qt(
                         fmt::format("{} ({})", unmapped.name, counted(unmapped.count, "use")))),
                     box);
    }
    auto* scroll = new QScrollArea;
    scroll->setWidget(list);
    scroll->setWidgetResizable(true);

    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("What do these stand for?");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setObjectName("mapping done");
    ok->setEnabled(false);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(
        plain_label("These names in the file are not fixtures or markers of this game."));
    layout->addWidget(scroll);
    QLabel* problem = plain_label({}, "problem");
    problem->setWordWrap(true);
    layout->addWidget(problem);
    layout->addWidget(buttons);

    for (const auto& entry : boxes) {
        QObject::connect(entry.second, &QComboBox::currentIndexChanged, ok, [ok, boxes] {
            ok->setEnabled(std::ranges::none_of(
                boxes, [](const auto& other) { return other.second->key().empty(); }));
        });
    }
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [dialog, problem, boxes, take] {
        LetterMap map;
        for (const auto& [name, box] : boxes) {
            map[name] = box->key();
        }
        try {
            take(map);
            dialog->accept();
        } catch (const std::runtime_error& error) {
            problem->setText(to_qt(error.what()));
        }
    });
    dialog->open();
}

}  // namespace aislelab
