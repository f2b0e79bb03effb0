// The typefaces, measured in CSS terms so that drawn text and the twin's text coincide.
#pragma once

#include <imgui.h>

#include <array>
#include <string>
#include <string_view>

#include "ui/text/system_text.hpp"

namespace ui {

using FontFiles = std::array<std::string, face_names.size()>;

class Fonts {
public:
    /// Adds the TrueType files to ImGui's atlas. `oversample` keeps word gaps even where glyphs
    /// may be drawn between pixels. `system` sets whatever the files lack.
    Fonts(FontFiles files, bool oversample, SystemFonts* system);
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts() = default;

    /// Of text in any script.
    [[nodiscard]] float width(Font font, std::string_view text) const;
    [[nodiscard]] bool has_glyph(Face face, char32_t character) const;

    /// How far the baseline lies below the top of a CSS line of this height.
    [[nodiscard]] float baseline(Font font, float line_height) const;

    /// Glyphs rasterised for exactly this size and density, and the factor for their metrics.
    struct Baked {
        ImFontBaked* glyphs = nullptr;
        float scale = 1;
    };
    [[nodiscard]] Baked bake(Font font, float density) const;

    [[nodiscard]] bool oversampled() const { return oversample_; }
    void set_oversampled(bool oversample);

    [[nodiscard]] SystemText& system() const { return system_; }

private:
    struct Typeface {
        ImFont* font = nullptr;
        float ascent = 0;  ///< in ems
        float descent = 0;
    };

    [[nodiscard]] const Typeface& typeface(Face face) const;
    [[nodiscard]] float own_width(Font font, std::string_view text) const;

    FontFiles files_;
    bool oversample_ = false;
    mutable SystemText system_;  ///< only a cache, as ImGui's own glyphs are
    std::array<Typeface, face_names.size()> typefaces_;
};

}  // namespace ui
