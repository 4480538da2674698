#pragma once

#include <QLabel>
#include <QString>
#include <string_view>

#include "simcore/formats/files.h"

// Qt reads markup and mnemonics into text in many places. These keep a user's text as it was typed.
namespace aislelab {

inline QString to_qt(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8));
}

inline QString path_text(const Path& path) {
    return QString::fromStdU16String(path.u16string());
}

inline Path to_path(const QString& text) {
    return text.toStdU16String();
}

/// For a tooltip, which is always HTML to Qt.
inline QString as_tooltip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// For a button or a menu entry, where & would mark a shortcut.
inline QString without_mnemonic(QString text) {
    return text.replace('&', "&&");
}

/// A label that never shows markup. `role` picks its look in the style sheet.
inline QLabel* plain_label(const QString& text = {}, const char* role = "") {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

}  // namespace aislelab
