#pragma once

#include <QBoxLayout>
#include <QWidget>

#include "ui/widgets/background_task.h"

namespace aislelab {

/// What a new user sees first: the shipped games, New, Open, and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();

signals:
    /// A shipped game's name.
    void game_wanted(const std::string& name);
    void file_wanted(const QString& file);
    void new_wanted();
    void open_wanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list_recent();
    void list_games();

    QHBoxLayout* games_;
    QVBoxLayout* recent_;
    BackgroundTask task_;
};

}  // namespace aislelab
