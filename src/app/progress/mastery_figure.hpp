#pragma once

#include "app/shell/screen.hpp"

namespace app {

/// A ring for each chapter at each level, filled as far as it is mastered.
void mastery_figure(ui::Frame& frame, const Context& context);

}  // namespace app
