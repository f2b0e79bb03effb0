#pragma once

#include <string_view>

#include "ui/frame/frame.hpp"

namespace ui {

/// With its spaces as they are. Long lines scroll sideways or, on paper, wrap.
void code_block(Frame& frame, std::string_view source);

}  // namespace ui
