#pragma once

#include <string>

#include "ui/frame/frame.hpp"

namespace ui {

/// Displayed, on a line of its own.
void formula(Frame& frame, const std::string& tex);

}  // namespace ui
