#pragma once

#include "subjects/chess/board/diagram.hpp"
#include "ui/frame/frame.hpp"

namespace chess {

/// A course's `board` block, with the buttons that its mode calls for.
void diagram(ui::Frame& frame, const Diagram& spec);

}  // namespace chess
