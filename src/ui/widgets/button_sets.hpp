// Buttons that come several at a time.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/frame/frame.hpp"

namespace ui {

struct KeypadKey {
    std::string_view label;
    std::string_view types;
    std::string_view name;
};

/// Keys that type into `field` at its caret, and leave the focus there.
void keypad(Frame& frame, std::span<const KeypadKey> keys, const Node& field);

struct Tile {
    std::string label;
    std::vector<std::string> details;
};

/// Equal buttons that fill the width, each with lines of detail. Returns one that was pressed.
std::optional<std::size_t> tile_buttons(Frame& frame, std::span<const Tile> tiles);

struct StepState {
    std::string name;
    bool done = false;
    bool current = false;
};

/// One of a row of numbered squares. Whether it was pressed.
bool step_button(Frame& frame, const std::string& number, const StepState& state);

}  // namespace ui
