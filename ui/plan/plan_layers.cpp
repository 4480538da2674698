#include "ui/plan/plan_layers.h"

#include "ui/widgets/theme.h"

namespace aislelab {

QString layer_title(PlanLayer layer) {
    constexpr std::array<const char*, plan_layer_names.size()> titles{
        "Light", "Ambient noise", "Floor height", "Rooms", "Forbidden"};
    return titles[static_cast<std::size_t>(layer)];
}

QString layer_purpose(PlanLayer layer) {
    constexpr std::array<const char*, plan_layer_names.size()> purposes{
        "Awareness fills more slowly in shadow. Unpainted squares have light.level.",
        "Masks noises under hearing.model = snr. Unpainted squares have hearing.ambient.",
        "Bears on sight, and not on routes.",
        "For hearing.model = areas. With none painted, they are derived from the plan.",
        "Where a disguise fails."};
    return purposes[static_cast<std::size_t>(layer)];
}

QString mark_text(PlanLayer layer, char mark) {
    const int digit = mark - '0';
    switch (layer) {
        case PlanLayer::light: return QString("%1%").arg(qRound(digit * 100 / 9.0));
        case PlanLayer::ambient: return QString("%1 dB").arg(digit * 10);
        case PlanLayer::height: return QString("%1 m").arg(digit * 0.5);
        case PlanLayer::areas: return QChar(mark);
        case PlanLayer::forbidden: break;
    }
    return "to a disguise";
}

QColor mark_colour(PlanLayer layer, char mark) {
    const double share = (mark - '0') / 9.0;
    if (mark == unpainted) {
        return Qt::transparent;
    }
    switch (layer) {
        case PlanLayer::light:
            return faded(QColor(qRound(40 + 215 * share), qRound(40 + 185 * share), 110), 0.62);
        case PlanLayer::ambient: return faded(QColor(0x9b, 0x4d, 0xe0), 0.15 + 0.65 * share);
        case PlanLayer::height: return faded(QColor(0x00, 0x9e, 0x73), 0.15 + 0.65 * share);
        case PlanLayer::areas: return faded(QColor::fromHsl(mark * 137 % 360, 170, 130), 0.5);
        case PlanLayer::forbidden: break;
    }
    return faded(QColor(0xd0, 0x20, 0x10), 0.45);
}

}  // namespace aislelab
