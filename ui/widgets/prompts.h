#pragma once

#include <QWidget>
#include <functional>

// Small questions to the user. None blocks.
namespace aislelab {

struct TextQuestion {
    QString title;
    QString label;
    QString suggested = {};
};

/// Calls `take` with one trimmed line. If that throws, the dialog stays and shows why.
void ask_for_text(QWidget* parent, const TextQuestion& question,
                  const std::function<void(const std::string&)>& take);

/// Another way to go on.
struct Alternative {
    QString verb = {};
    std::function<void()> then = {};
};

/// Calls `then` if the user presses the button named `verb`.
void ask_to_confirm(QWidget* parent, const QString& question, const QString& verb,
                    const std::function<void()>& then, const Alternative& other = {});

}  // namespace aislelab
