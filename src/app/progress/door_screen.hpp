// "Who is studying?", which a shared browser asks before it shows anyone's work.
#pragma once

#include "app/shell/screen.hpp"
#include "app/shell/study.hpp"

namespace app {

ScreenPointer make_door(const Learners& learners);

}  // namespace app
