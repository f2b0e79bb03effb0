#pragma once

#include "app/shell/study.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// A ring for each chapter at each level, filled as far as it is mastered.
void mastery_figure(ui::Frame& frame, const Study& study);

}  // namespace app
