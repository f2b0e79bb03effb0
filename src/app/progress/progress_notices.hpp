#pragma once

#include "app/shell/study.hpp"
#include "course/route.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// Says, above any screen, that progress is not being saved or could not all be read.
void progress_notices(ui::Frame& frame, const Learners& learners, const course::Route& route);

}  // namespace app
