#pragma once

#include <QLineEdit>

#include "ui/pages/tune/parameter_row.h"

namespace aislelab {

/// Every value of the game, in sections that fold, under a search box. A row is built when it is
/// first shown.
class ParameterList : public QWidget {
public:
    explicit ParameterList(Workbench& bench);

    void focus_search() { search_->setFocus(); }

private:
    struct Entry {
        std::string key;
        /// Its key, label and description, in lower case.
        std::string words;
        QWidget* place = nullptr;
        ParameterRow* row = nullptr;
    };

    struct Section {
        std::string name;
        QToolButton* heading = nullptr;
        QVBoxLayout* rows = nullptr;
        std::vector<Entry> entries = {};
    };

    void rebuild();
    Section& section_for(const std::string& key, QVBoxLayout& list);
    [[nodiscard]] bool passes(const Entry& entry) const;
    void filter();
    void refresh_rows();

    Workbench* bench_;
    QLineEdit* search_ = new QLineEdit;
    ChoiceBox* shown_ = new ChoiceBox("show parameters", 11);
    QScrollArea* area_ = scrolling(new QWidget);
    QLabel* nothing_;
    std::vector<Section> sections_;
};

}  // namespace aislelab
