#pragma once

#include <string>

#include "app/shell/screen.hpp"

namespace app {

/// Draws a screen on `paper`, the same whatever the window, theme and text size. The surface is
/// left with the nodes of that frame.
void draw_on_paper(Screen& screen, const std::string& course_title, ui::Surface& surface,
                   ui::Paper& paper);

}  // namespace app
