#pragma once

#include <string>

#include "ui/text/text_layout.hpp"

namespace ui {

/// A list of markup values that a browser breaks into the same lines as the layout has. All of it
/// is inline, so that find-in-page and copying see running text.
std::string text_markup(const TextLayout& layout);

}  // namespace ui
