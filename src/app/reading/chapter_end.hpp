// What follows the last section of a chapter.
#pragma once

#include "app/shell/study.hpp"
#include "course/course.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// Links to a chapter's practice.
void chapter_practice(ui::Frame& frame, const Study& study, const course::Page& chapter);

/// Links to the chapters before and after this one.
void chapter_turn(ui::Frame& frame, const Study& study, const course::Page& chapter);

}  // namespace app
