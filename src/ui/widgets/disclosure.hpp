#pragma once

#include <string_view>

#include "ui/widgets/labels.hpp"

namespace ui {

/// The heading of something that opens, with a badge at its right. Whether it was pressed.
bool disclosure(Frame& frame, const Text& title, std::string_view badge_label, bool open);

/// The same for something too small to have a heading.
bool summary_row(Frame& frame, const Text& summary, TypeStyle style, bool open);

}  // namespace ui
