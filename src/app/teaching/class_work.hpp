#pragma once

#include <span>

#include "practice/classroom.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// Each pupil's written answers and mock exams, if anyone has any.
void class_work(ui::Frame& frame, std::span<const practice::Pupil> pupils);

}  // namespace app
