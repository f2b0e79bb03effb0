// A long page is always whole in the twin, but only the part near the viewport need be laid out.
#pragma once

#include <functional>
#include <string_view>

#include "ui/frame/frame.hpp"

namespace ui {

/// Calls `draw` inside a group of its own. While that group is out of sight and no action is for
/// it, the last frame's nodes are used instead. So what it shows must not depend on actions
/// elsewhere in the page; whatever else can change it must clear `Surface::reusable`.
/// Returns the group's rectangle.
Rect reusable(Frame& frame, std::string_view key, const std::function<void()>& draw);

}  // namespace ui
