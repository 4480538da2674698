#pragma once

#include <QLineEdit>
#include <QTimer>
#include <map>

#include "ui/pages/tune/parameter_row.h"

namespace aislelab {

/// Every value of the game, in sections that fold, under a search box; or every value that one
/// archetype or persona may have of its own. A row is built when it is first shown.
class ParameterList : public QWidget {
public:
    explicit ParameterList(Workbench& bench);

    void focus_search() { search_->setFocus(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        std::string key;
        /// Its key, label and description, in lower case.
        std::string words;
        ParameterRow* row = nullptr;
    };

    struct Section {
        std::string name;
        QToolButton* heading = nullptr;
        QVBoxLayout* rows = nullptr;
        std::vector<Entry> entries = {};
    };

    void offer_owners();
    /// Says which levels have the chosen kind of hunter.
    void describe_owner();
    [[nodiscard]] std::vector<Setting> listed_settings() const;
    void rebuild();
    Section& section_for(const std::string& key, QVBoxLayout& list);
    [[nodiscard]] bool passes(const Entry& entry) const;
    void filter();
    /// Returns how many more rows may be built in this turn; less than 0 if some are still wanted.
    int filter_section(Section& section, int allowance);
    void order_focus();
    void refresh_rows();
    void find_idle();
    [[nodiscard]] std::string idle_reason_of(const std::string& key) const;

    Workbench* bench_;
    QLineEdit* search_ = new QLineEdit;
    ChoiceBox* shown_ = new ChoiceBox("show parameters", 11);
    /// Its keys are "", "usual" for the hunters of no kind, or the start of the owner's keys, such
    /// as "hunters.guard".
    ChoiceBox* owner_ = new ChoiceBox("values of", 12);
    QScrollArea* area_ = scrolling(new QWidget);
    QLabel* nothing_;
    QLabel* placed_;
    std::vector<Section> sections_;
    /// What the rows were built for; 0 once the game has other keys.
    int night_count_ = 0;
    /// The reasons, by key.
    std::map<std::string, std::string> idle_;
    /// Carries on with filter() once the window has seen to its events.
    QTimer next_turn_;
    BackgroundTask idle_task_;
};

}  // namespace aislelab
