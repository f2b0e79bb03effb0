#pragma once

#include "course/practice.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// The options of a multiple-choice question. Once `marked`, they are locked and each shows its
/// explanation. Returns one that was just chosen.
const course::Option* option_list(ui::Frame& frame, const course::QuizQuestion& question,
                                  const course::Option* chosen, bool marked);

}  // namespace app
