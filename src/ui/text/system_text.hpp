// Text that our fonts lack. The browser measures and draws a whole run at a time, so it does the
// shaping and the ordering, and the pixels go into ImGui's atlas beside our own glyphs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "ui/paint/geometry.hpp"
#include "ui/paint/theme.hpp"
#include "ui/text/font.hpp"

namespace ui {

/// The system's fonts that come closest to one of ours, as CSS names them.
std::string_view system_family(Face face);

/// CSS's `font`, the same for the canvas, the twin and paper.
std::string system_font(Font font);

/// The browser's side. This base stands in where there is none: it gives each character a fixed
/// width, and no ink.
class SystemFonts {
public:
    struct Extent {
        float width = 0;
        Rect ink;  ///< from the left end of the baseline
    };

    /// Part of a run's picture.
    struct Patch {
        Rect area;  ///< in whole device pixels, from the left end of the baseline
        float density = 1;
        Colour colour = no_colour;
        unsigned char* pixels = nullptr;  ///< RGBA, to be filled
        int bytes_a_row = 0;
    };

    virtual ~SystemFonts() = default;
    virtual Extent measure(Font font, std::string_view run);
    virtual void draw(Font /*font*/, std::string_view /*run*/, const Patch& /*patch*/) {}
};

/// Keeps the measurements, and the pictures of what has lately been on the canvas.
class SystemText {
public:
    explicit SystemText(SystemFonts* fonts) : fonts_(fonts) {}

    SystemFonts::Extent measure(Font font, std::string_view run);

    /// In device pixels.
    struct Pen {
        Point start;  ///< the left end of the baseline
        float density = 1;
        Colour colour = no_colour;
        Rect visible;
    };
    void draw(ImDrawList& list, Font font, std::string_view run, const Pen& pen);

    /// Gives back the room in the atlas of whatever is no longer drawn.
    void begin_frame();

private:
    struct Tile {
        ImFontAtlasRectId place = ImFontAtlasRectId_Invalid;
        int frame = 0;
    };

    SystemFonts& fonts() { return fonts_ != nullptr ? *fonts_ : stand_in_; }
    std::optional<ImFontAtlasRect> tile(Font font, std::string_view run, SystemFonts::Patch patch);

    SystemFonts* fonts_;
    SystemFonts stand_in_;
    std::unordered_map<std::uint64_t, SystemFonts::Extent> extents_;
    std::unordered_map<std::uint64_t, Tile> tiles_;
    int frame_ = 0;
};

}  // namespace ui
