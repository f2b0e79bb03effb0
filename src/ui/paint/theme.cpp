#include "ui/paint/theme.hpp"

#include <cmath>

namespace ui {

Colour blend(Colour from, Colour to, float share) {
    Colour result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const auto channel = std::lerp(static_cast<float>((from >> shift) & 0xFF),
                                       static_cast<float>((to >> shift) & 0xFF), share);
        result |= static_cast<Colour>(std::lround(channel)) << shift;
    }
    return result;
}

Colour translucent(Colour colour, float opacity) {
    return blend(colour & ~IM_COL32_A_MASK, colour, opacity);
}

}  // namespace ui
