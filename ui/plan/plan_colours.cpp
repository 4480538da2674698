#include "ui/plan/plan_colours.h"

#include <array>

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
        const QColor special_floor(theme().dark ? 0x33332c : 0xf1eee0);
        return letter == '.' ? theme().paper : special_floor;
    }
    const int place = static_cast<int>(fixture - fixtures.begin());
    const int hue = (120 + place * 97) % 360;
    if (letter == '#') {
        return theme().dark ? theme().rule : QColor(0x39414f);
    }
    return fixture->blocks_sight
               ? QColor::fromHsl(hue, 40, 112)
               : QColor::fromHsl(hue, theme().dark ? 40 : 80, theme().dark ? 58 : 208);
}

QImage plan_picture(const Layout& plan, std::span<const Fixture> fixtures) {
    std::array<QRgb, 256> palette{};
    for (int letter = ' '; letter <= '~'; ++letter) {
        palette[letter] = square_colour(static_cast<char>(letter), fixtures).rgb();
    }
    QImage picture(plan.width, plan.height, QImage::Format_RGB32);
    for (int i = 0; i < std::ssize(plan.letters); ++i) {
        picture.setPixel(i % plan.width, i / plan.width,
                         palette[static_cast<unsigned char>(plan.letters[i])]);
    }
    return picture;
}

}  // namespace aislelab
