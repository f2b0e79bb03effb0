#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "ui/paint/theme.hpp"

namespace test {
namespace {

/// As WCAG 2 defines it.
double luminance(ui::Colour colour) {
    const auto linear = [&](int shift) {
        const double channel = ((colour >> shift) & 0xFF) / 255.0;
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(IM_COL32_R_SHIFT) + 0.7152 * linear(IM_COL32_G_SHIFT) +
           0.0722 * linear(IM_COL32_B_SHIFT);
}

double contrast(ui::Colour one, ui::Colour other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

}  // namespace

TEST_CASE("every text colour has a contrast of 4.9 to 1 on every background") {
    REQUIRE_THAT(contrast(ui::rgb(0x767676), ui::rgb(0xFFFFFF)), near(4.54, 0.005));
    for (const auto& p : {ui::light_palette, ui::dark_palette}) {
        for (const auto ink : {p.text, p.muted, p.accent, p.second}) {
            for (const auto ground :
                 {p.page, p.card, p.sidebar, p.well, p.accent_tint, p.second_tint}) {
                CAPTURE(ink, ground);
                CHECK(contrast(ink, ground) >= 4.9);
            }
        }
    }
}

}  // namespace test
