#pragma once

#include "document/blocks.hpp"
#include "ui/frame/frame.hpp"

namespace ui {

/// A picture block and its caption. Only its room is laid out here: the twin shows the picture.
void picture(Frame& frame, const document::Block& block);

}  // namespace ui
