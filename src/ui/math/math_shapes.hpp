// The signs that stretch, drawn as strokes. `em` is the size of the type.
#pragma once

#include <string_view>

#include "ui/math/math_box.hpp"

namespace ui {

inline constexpr float rule_thickness = 0.055F;  ///< in ems

MathBox bracket_shape(std::string_view sign, float em, float ascent, float descent);

/// With its lowest point on the baseline.
MathBox accent_shape(std::string_view sign, float em, float width);

}  // namespace ui
