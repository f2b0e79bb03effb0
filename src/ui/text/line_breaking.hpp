// Breaks styled text into lines.
#pragma once

#include "base/hash.hpp"
#include "ui/text/text_layout.hpp"

namespace ui {

TextLayout lay_out_text(const document::Text& text, const Fonts& fonts, const TextOptions& options);

/// Differs whenever the layout would.
base::Hash layout_inputs(const document::Text& text, const TextOptions& options);

}  // namespace ui
