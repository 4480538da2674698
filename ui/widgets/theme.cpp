#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>
#include <algorithm>
#include <array>
#include <cmath>

namespace aislelab {
namespace {

constexpr const char* style_sheet = R"(
QLabel[role="heading"] { font-size: 15px; font-weight: 600; }
QLabel[role="strong"] { font-weight: 600; }
QLabel[role="figure"] { font-size: 24px; font-weight: 600; }
QLabel[role="note"] { color: $muted; font-size: 12px; }
QLabel[role="problem"] { color: $problem; font-size: 12px; }
QLabel[role="badge"] { font-size: 11px; color: $muted; border: 1px solid $rule; border-radius: 8px; }
QLabel[role="badge"][source="documented"], QLabel[role="badge"][source="measured"] {
    color: $good; border-color: $good; }
QLabel[role="badge"][source="changed"] { color: $paper; background: $accent; border-color: $accent; }
QFrame[role="card"] { background: $paper; border: 1px solid $grid; border-radius: 6px; }
QFrame[role="card"]:focus { border-color: $accent; }
QFrame[role="banner"] { background: $alarm; border: 1px solid $problem; border-radius: 6px; }
QPushButton[role="main"] { background: $accent; color: $paper; font-weight: 600;
                           border: 2px solid $accent; border-radius: 5px; padding: 5px 14px; }
QPushButton[role="main"]:hover, QPushButton[role="main"]:focus { border-color: $ink; }
QPushButton[role="main"]:disabled { background: $rule; border-color: $rule; }
QPushButton[role="link"] { border: 1px solid transparent; color: $accent; text-align: left; padding: 3px 0; }
QPushButton[role="link"]:focus { border-color: $accent; }
QToolButton[role="toggle"] { border: 1px solid $rule; border-radius: 4px; background: $paper;
                             min-width: 20px; padding: 3px 4px; }
QToolButton[role="toggle"]:checked { background: $tint; border-color: $accent; }
QToolButton[role="toggle"]:focus { border-color: $ink; }
QToolButton[role="quiet"], QToolButton[role="section"] { border: 1px solid transparent;
                                                         border-radius: 4px; padding: 2px; }
QToolButton[role="quiet"]:hover, QToolButton[role="quiet"]:checked { background: $tint; }
QToolButton[role="quiet"]:focus, QToolButton[role="section"]:focus { border-color: $accent; }
QToolButton[role="section"] { font-weight: 600; }
QListWidget[role="rail"] { background: transparent; border: none; outline: none; }
QListWidget[role="rail"]::item { padding: 0 6px; margin: 1px 0; border-radius: 6px;
                                 border: 1px solid transparent; color: $muted; }
QListWidget[role="rail"]::item:hover { background: $grid; }
QListWidget[role="rail"]::item:selected { background: $tint; color: $ink; }
QListWidget[role="rail"]::item:focus { border-color: $accent; }
QTabWidget::pane { border: none; }
QTabBar::tab { padding: 7px 12px; border: none; border-bottom: 2px solid transparent; color: $muted; }
QTabBar::tab:selected { border-bottom-color: $accent; color: $ink; }
QProgressBar { border: none; border-radius: 4px; background: $grid; max-height: 8px; }
QProgressBar::chunk { border-radius: 4px; background: $accent; }
QCheckBox::indicator:unchecked { width: 12px; height: 12px; border: 1px solid $rule; background: $paper; }
QLineEdit { border: 1px solid $rule; border-radius: 3px; padding: 2px 3px; }
QLineEdit:focus { border-color: $accent; }
QLineEdit:disabled { border-color: $grid; }
QComboBox { combobox-popup: 0; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QTableView::item { padding: 0 6px; }
QSplitter::handle { background: transparent; }
QStatusBar::item { border: none; }
)";

const Theme& dark_theme() {
    static const Theme dark{.dark = true,
                            .ink = 0xe4e8ef,
                            .muted = 0xa0aab9,
                            .grid = 0x313945,
                            .rule = 0x566171,
                            .paper = 0x1e242d,
                            .window = 0x151a21,
                            .accent = 0x74aeff,
                            .tint = 0x253a58,
                            .problem = 0xff9b80,
                            .good = 0x5fd3a8};
    return dark;
}

QPalette palette_of(const Theme& colours) {
    QPalette palette(colours.dark ? colours.grid : QColor(0xf7f8fa), colours.window);
    for (const QPalette::ColorRole role :
         {QPalette::Base, QPalette::ToolTipBase, QPalette::HighlightedText}) {
        palette.setColor(role, colours.paper);
    }
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::Link, colours.accent);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.ink);
        palette.setColor(QPalette::Disabled, role, faded(colours.muted, 0.6));
    }
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    return palette;
}

}  // namespace

const Theme& light_theme() {
    static const Theme light{.ink = 0x1c2430,
                             .muted = 0x5d6878,
                             .grid = 0xe2e6ec,
                             .rule = 0xb4bcc8,
                             .paper = 0xffffff,
                             .window = 0xf2f4f7,
                             .accent = 0x1f5fbf,
                             .tint = 0xdce8fa,
                             .problem = 0xa32f12,
                             .good = 0x00704f};
    return light;
}

const Theme& theme() {
    return QApplication::palette().color(QPalette::Base) == dark_theme().paper ? dark_theme()
                                                                               : light_theme();
}

void apply_theme(bool dark) {
    const Theme& colours = dark ? dark_theme() : light_theme();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        if (QFontDatabase::hasFamily("Inter")) {
            font.setFamily("Inter");
        }
        font.setPixelSize(13);
        QApplication::setFont(font);
    }
    qApp->setStyleSheet({});  // A widget that a style sheet has touched keeps its palette.
    QApplication::setPalette(palette_of(colours));
    QToolTip::setPalette(palette_of(colours));

    QString sheet = style_sheet;
    for (const auto& [name, colour] : {std::pair("$ink", colours.ink),
                                       {"$muted", colours.muted},
                                       {"$grid", colours.grid},
                                       {"$rule", colours.rule},
                                       {"$paper", colours.paper},
                                       {"$accent", colours.accent},
                                       {"$tint", colours.tint},
                                       {"$problem", colours.problem},
                                       {"$good", colours.good},
                                       {"$alarm", faded(colours.problem, 0.1)}}) {
        sheet.replace(name, colour.name(QColor::HexArgb));
    }
    qApp->setStyleSheet(sheet);
}

QFont chart_font(int pixels, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps signs and brackets for variants that a PDF cannot map back to characters.
    font.setStyleStrategy(
        QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

QColor Theme::hue(int index) const {
    constexpr std::array<QRgb, 8> hues{0xe69f00, 0x0072b2, 0x009e73, 0xd55e00,
                                       0xcc79a7, 0x56b4e9, 0x7a7f87, 0x8a6d1f};
    const QColor colour(hues[index % hues.size()]);
    return dark ? colour.lighter(122) : colour;
}

QColor Theme::ramp(double place) const {
    constexpr std::array<QRgb, 6> on_light{0x14208c, 0x6a1fa8, 0xb12a90,
                                           0xe0565f, 0xf58a3c, 0xecc020};
    constexpr std::array<QRgb, 6> on_dark{0x4c5be0, 0x9a55dc, 0xd65bb4,
                                          0xf57f82, 0xfcab62, 0xf5e055};
    const std::array<QRgb, 6>& stops = dark ? on_dark : on_light;
    const double scaled = std::clamp(place, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(scaled), stops.size() - 2);
    const auto blend = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[below]), channel(stops[below + 1]),
                                scaled - static_cast<double>(below)));
    };
    return {blend(qRed), blend(qGreen), blend(qBlue)};
}

QColor ink_on(QColor colour) {
    return qGray(colour.rgb()) < 140 ? light_theme().paper : light_theme().ink;
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

}  // namespace aislelab
