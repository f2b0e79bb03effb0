// Colours and type styles.
#pragma once

#include <imgui.h>

#include <cstdint>

namespace ui {

using Colour = ImU32;

constexpr Colour rgb(std::uint32_t hex) {
    return IM_COL32(hex >> 16, (hex >> 8) & 0xFF, hex & 0xFF, 0xFF);
}

inline constexpr Colour no_colour = 0;

/// `share` of the way from one colour to the other.
Colour blend(Colour from, Colour to, float share);

Colour translucent(Colour colour, float opacity);

struct Palette {
    Colour page;
    Colour card;
    Colour sidebar;
    Colour well;  ///< behind formulas and asides
    Colour divider;
    Colour text;
    Colour muted;
    Colour accent;
    Colour accent_tint;
    Colour second;  ///< a second series, and warnings
    Colour second_tint;
};

inline constexpr Palette light_palette{.page = rgb(0xFAF8F3),
                                       .card = rgb(0xFFFFFF),
                                       .sidebar = rgb(0xF1EDE4),
                                       .well = rgb(0xF1EDE4),
                                       .divider = rgb(0xDDD7CA),
                                       .text = rgb(0x22201C),
                                       .muted = rgb(0x625C50),
                                       .accent = rgb(0x14635A),
                                       .accent_tint = rgb(0xE0EFEB),
                                       .second = rgb(0xA8480F),
                                       .second_tint = rgb(0xFBEBDD)};

inline constexpr Palette paper_palette = [] {
    auto colours = light_palette;
    colours.page = colours.card;
    return colours;
}();

inline constexpr Palette dark_palette{.page = rgb(0x171918),
                                      .card = rgb(0x202322),
                                      .sidebar = rgb(0x121413),
                                      .well = rgb(0x282C2A),
                                      .divider = rgb(0x363B39),
                                      .text = rgb(0xEAE7DF),
                                      .muted = rgb(0xA9A89F),
                                      .accent = rgb(0x6CCBBB),
                                      .accent_tint = rgb(0x1C3833),
                                      .second = rgb(0xF2A368),
                                      .second_tint = rgb(0x3D2A1B)};

inline constexpr float control_radius = 8;

/// The outline of a button, which its label identifies, so it may be fainter than a field's.
inline Colour control_border(const Palette& colours) {
    return blend(colours.divider, colours.muted, 0.3F);
}

enum class Family : std::uint8_t { serif, sans };

/// Sizes are CSS pixels at the normal text size.
struct TypeStyle {
    Family family = Family::sans;
    float size = 16;
    float leading = 1.5F;
    bool strong = false;

    [[nodiscard]] constexpr TypeStyle bold(bool on = true) const {
        return {family, size, leading, on};
    }
};

namespace type {

inline constexpr TypeStyle title{Family::serif, 38, 1.2F, true};
inline constexpr TypeStyle heading{Family::serif, 27, 1.25F, true};
inline constexpr TypeStyle subheading{Family::serif, 21, 1.3F, true};
inline constexpr TypeStyle prose{Family::serif, 19, 1.55F};
inline constexpr TypeStyle aside{Family::serif, 18, 1.55F};
inline constexpr TypeStyle card_title{Family::sans, 20, 1.3F, true};
inline constexpr TypeStyle result{Family::sans, 27, 1.25F, true};
inline constexpr TypeStyle control{Family::sans, 16, 1.5F};
inline constexpr TypeStyle compact{Family::sans, 15, 1.35F};
inline constexpr TypeStyle caption{Family::sans, 14, 1.4F};
inline constexpr TypeStyle figure{Family::sans, 13.5F, 1.3F};

}  // namespace type
}  // namespace ui
