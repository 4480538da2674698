#include "ui/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <algorithm>
#include <array>
#include <cmath>

namespace aislelab {
namespace {

constexpr const char* style_sheet = R"(
QLabel[role="heading"] { font-size: 15px; font-weight: 600; }
QLabel[role="figure"] { font-size: 24px; font-weight: 600; }
QLabel[role="note"] { color: #5d6878; font-size: 12px; }
QLabel[role="problem"] { color: #a32f12; font-size: 12px; }
QFrame[role="card"] { background: white; border: 1px solid #dde1e8; border-radius: 6px; }
QFrame[role="banner"] { background: #fdeee8; border: 1px solid #e9b39f; border-radius: 6px; }
QPushButton[role="main"] { background: #1f5fbf; color: white; font-weight: 600; border: none;
                           border-radius: 5px; padding: 8px 14px; }
QPushButton[role="main"]:hover, QPushButton[role="main"]:focus { background: #194e9e; }
QPushButton[role="main"]:disabled { background: #aab6c8; }
QToolButton[role="toggle"] { border: 1px solid #c5ccd6; border-radius: 4px; background: white;
                             min-width: 20px; padding: 3px 4px; }
QToolButton[role="toggle"]:checked { background: #dce8fa; border-color: #1f5fbf; }
QToolButton[role="toggle"]:focus { border-color: #1c2430; }
QTabWidget::pane { border: none; }
QTabBar::tab { padding: 7px 16px; border: none; border-bottom: 2px solid transparent; color: #5d6878; }
QTabBar::tab:selected { border-bottom-color: #1f5fbf; color: #1c2430; }
QProgressBar { border: none; border-radius: 4px; background: #dde1e8; max-height: 8px; }
QProgressBar::chunk { border-radius: 4px; background: #1f5fbf; }
QStatusBar::item { border: none; }
)";

}  // namespace

void apply_theme() {
    QApplication::setStyle("Fusion");
    QPalette palette(QColor(0xf7, 0xf8, 0xfa), QColor(0xf2, 0xf4, 0xf7));
    palette.setColor(QPalette::Base, colours::paper);
    palette.setColor(QPalette::Highlight, QColor(0x1f, 0x5f, 0xbf));
    palette.setColor(QPalette::HighlightedText, colours::paper);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, colours::ink);
        palette.setColor(QPalette::Disabled, role, QColor(0x98, 0xa1, 0xae));
    }
    QApplication::setPalette(palette);

    QFont font = QApplication::font();
    if (QFontDatabase::hasFamily("Inter")) {
        font.setFamily("Inter");
    }
    font.setPixelSize(13);
    QApplication::setFont(font);
    qApp->setStyleSheet(style_sheet);
}

QFont chart_font(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QColor hue_colour(int index) {
    constexpr std::array<QRgb, 8> hues{0xe69f00, 0x0072b2, 0x009e73, 0xd55e00,
                                       0xcc79a7, 0x56b4e9, 0x7a7f87, 0x8a6d1f};
    return {hues[index % hues.size()]};
}

QColor ramp_colour(double place) {
    constexpr std::array<QRgb, 6> stops{0x14208c, 0x6a1fa8, 0xb12a90, 0xe0565f, 0xf58a3c, 0xecc020};
    const double scaled = std::clamp(place, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(scaled), stops.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]),
                                scaled - static_cast<double>(below)));
    };
    return {blend(qRed), blend(qGreen), blend(qBlue)};
}

}  // namespace aislelab
