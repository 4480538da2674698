#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QVBoxLayout>
#include <cstdint>

#include "simcore/answers/question.h"

namespace aislelab {

/// A list of parameters, each with a value or a range, that the user can add to.
class ParameterRows : public QWidget {
public:
    /// A lever is a range that may be solved for each night.
    enum class Kind : std::uint8_t { values, ranges, levers };

    /// `option` is the command's name for them, such as "--with".
    ParameterRows(std::string option, Kind kind);

    /// Renews the keys on offer.
    void set_game(const Game& game);
    /// In place of the rows that there are, one for each of these keys that the game has.
    void start(const Game& game, const std::vector<std::string>& keys);

    void fill(Question& question) const;

private:
    struct Row {
        QWidget* frame = nullptr;
        QComboBox* key = nullptr;
        QLineEdit* value = nullptr;
        QCheckBox* per_night = nullptr;
        QLineEdit* step = nullptr;
    };

    void add_row(const std::string& key);
    void word_hints(const Row& row) const;
    void offer_keys(const Row& row) const;
    /// Starts the row from the game's value or its assumed range.
    void suggest(const Row& row) const;
    [[nodiscard]] const Setting* setting_of(const Row& row) const;

    std::string option_;
    Kind kind_;
    std::vector<Setting> settings_;
    GameWords words_;
    std::vector<Row> rows_;
    QVBoxLayout* list_ = new QVBoxLayout(this);
};

}  // namespace aislelab
