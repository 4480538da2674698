#include "ui/plan/plan_colours.h"

#include <array>

#include "ui/theme.h"

namespace aislelab {

QColor square_colour(char letter, std::span<const Fixture> fixtures) {
    // In the order of marker::all.
    constexpr std::array<QRgb, 6> marker_colours{0x0072b2, 0xc2301c, 0x009e73,
                                                 0xf0c93a, 0xcc79a7, 0xe69f00};
    if (const std::size_t place = marker::all.find(letter); place != std::string_view::npos) {
        return {marker_colours[place]};
    }
    const auto fixture = std::ranges::find(fixtures, letter, &Fixture::letter);
    if (fixture == fixtures.end() || (fixture->player_crosses && !fixture->blocks_sight)) {
        return letter == '.' ? colours::paper : QColor(0xf1, 0xee, 0xe0);
    }
    const int place = static_cast<int>(fixture - fixtures.begin());
    const int hue = (120 + place * 97) % 360;
    if (letter == '#') {
        return {0x39, 0x41, 0x4f};
    }
    return fixture->blocks_sight ? QColor::fromHsl(hue, 40, 112) : QColor::fromHsl(hue, 80, 208);
}

QColor ink_on(QColor colour) {
    return qGray(colour.rgb()) < 140 ? colours::paper : colours::ink;
}

}  // namespace aislelab
