// Sets the parts of a formula, in the manner of TeX's boxes.
#pragma once

#include <span>

#include "document/tex/math.hpp"
#include "ui/math/math_box.hpp"
#include "ui/text/fonts.hpp"

namespace ui {

struct MathStyle {
    float size = 19;
    bool displayed = false;
    bool strong = false;
    Family family = Family::serif;
};

class Typesetter {
public:
    static constexpr float smallest_size = 10;  ///< pixels

    Typesetter(const Fonts& fonts, MathStyle style, bool in_script = false)
        : fonts_(fonts), style_(style), in_script_(in_script) {}

    [[nodiscard]] MathBox row(std::span<const document::Math> parts) const;
    [[nodiscard]] MathBox lay_out(const document::Math& math) const;
    [[nodiscard]] float em(float share) const { return share * style_.size; }

private:
    using Math = document::Math;

    [[nodiscard]] Typesetter smaller(float scale, bool in_script) const;
    [[nodiscard]] MathBox in_own_style(const Math& math) const;
    [[nodiscard]] float gap_before(std::span<const Math> parts, std::size_t index) const;
    [[nodiscard]] Face face_of(const Math& math) const;
    [[nodiscard]] MathBox token(const Math& math, float margin) const;
    [[nodiscard]] MathBox large(const Math& math) const;
    [[nodiscard]] MathBox fraction(const Math& math) const;
    [[nodiscard]] MathBox root(const Math& math) const;
    [[nodiscard]] MathBox scripts(const Math& math) const;
    [[nodiscard]] MathBox accented(const Math& math) const;
    [[nodiscard]] MathBox marked(const Math& math) const;

    const Fonts& fonts_;
    MathStyle style_;
    bool in_script_;
};

}  // namespace ui
