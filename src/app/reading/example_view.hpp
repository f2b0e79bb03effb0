#pragma once

#include "app/shell/study.hpp"
#include "course/course.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// A worked example: closed until opened, and then a step at a time or all at once.
void example_view(ui::Frame& frame, const Study& study, const course::Page& page,
                  const document::Block& example, std::size_t number);

}  // namespace app
