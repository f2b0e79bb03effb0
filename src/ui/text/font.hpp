#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "ui/text/runs.hpp"

namespace ui {

enum class Face : std::uint8_t {
    serif,
    serif_italic,
    serif_strong,
    sans,
    sans_italic,
    sans_strong,
    symbols,  ///< that a subject draws, and no letters
    math,     ///< the signs of formulas that the others lack
    mono,     ///< always the system's, so it has no file
};

/// The names of the font files, in the order of Face.
inline constexpr auto face_names =
    std::to_array<std::string_view>({"serif", "serif-italic", "serif-strong", "sans", "sans-italic",
                                     "sans-strong", "symbols", "math"});

struct Font {
    Face face = Face::sans;
    float size = 16;  ///< the em
    /// Set for text that is known to be one run. Any other is split as it is measured or drawn.
    std::optional<Lettering> lettering;

    [[nodiscard]] bool is_system() const {
        return lettering.value_or(Lettering::own) != Lettering::own;
    }
    [[nodiscard]] bool is_right_to_left() const {
        return lettering == Lettering::system_right_to_left;
    }

    bool operator==(const Font&) const = default;
};

/// Calls `use(font, run)` for each run of the text from left to right, with the lettering set.
template <typename Use>
void for_each_run(Font font, std::string_view text, Use use) {
    if (font.lettering || font.face >= Face::symbols || is_all_own(text)) {
        font.lettering =
            font.lettering.value_or(font.face == Face::mono ? Lettering::system : Lettering::own);
        use(font, text);
        return;
    }
    const auto joined = in_own_letters(text);
    for (const auto& run : split_into_runs(joined))
        use(Font{font.face, font.size, run.lettering}, run.text);
}

}  // namespace ui
