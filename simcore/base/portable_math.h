#pragma once

// The C library's transcendentals differ between platforms in their last bits, which is enough to
// change a run. These use only + - * /, which IEEE 754 fixes exactly.
namespace aislelab {

/// As std::lround(), without the call. The result must fit.
constexpr int nearest_int(double value) {
    const auto whole = static_cast<long long>(value);
    const double rest = value - static_cast<double>(whole);
    return static_cast<int>(whole) + (rest >= 0.5 ? 1 : 0) - (rest <= -0.5 ? 1 : 0);
}

/// Good to one part in 1e8 for |x| < 8.
constexpr double portable_exp(double x) {
    const double small = x / 64;
    double value =
        1 +
        small * (1 + small * (0.5 + small * (1.0 / 6 +
                                             small * (1.0 / 24 +
                                                      small * (1.0 / 120 + small * (1.0 / 720))))));
    for (int squaring = 0; squaring < 6; ++squaring) {
        value *= value;
    }
    return value;
}

}  // namespace aislelab
