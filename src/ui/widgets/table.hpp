#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/widgets/labels.hpp"

namespace ui {

struct Table {
    std::string name;
    std::vector<std::vector<Text>> rows;  ///< the first is the header
    std::vector<Align> alignments;        ///< by column; unset: left for the first, then right
    std::optional<std::size_t> marked_row;
    std::vector<std::vector<double>> shades;  ///< by row and column, from 0 to 1; unset: none

    void add_row(const std::vector<std::string>& cells);
};

/// Cells wrap to fit. If that is not enough, the table scrolls sideways.
void table(Frame& frame, const Table& contents);

}  // namespace ui
