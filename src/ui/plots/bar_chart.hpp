#pragma once

#include <string>
#include <vector>

#include "ui/frame/frame.hpp"

namespace ui {

struct NamedBar {
    std::string label;
    double value = 0;
    std::string shown;  ///< the value in words
    Colour colour = no_colour;
};

/// Bars from a common zero, each under its name and value, which are real text.
void bar_chart(Frame& frame, const std::string& name, const std::vector<NamedBar>& bars);

}  // namespace ui
