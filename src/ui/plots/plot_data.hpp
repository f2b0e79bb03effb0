// A plot's numbers in words: for the read-out and the data table.
#pragma once

#include <string>
#include <vector>

#include "ui/plots/plot_spec.hpp"
#include "ui/widgets/table.hpp"

namespace ui {

/// Whether it has named points alone.
bool is_scatter(const Plot& spec);

/// The height of a line at `x`, if it reaches there.
std::optional<double> value_at(const DataPoints& points, double x);

struct ReadOutLine {
    std::string text;
    Colour colour = no_colour;
};

/// In a plot with no lines, the place of the nearest bar or dot. Otherwise `place` itself.
DataPoint nearest_readable(const Plot& spec, DataPoint place);

std::vector<ReadOutLine> read_out(const Plot& spec, DataPoint place);
Table data_table(const Plot& spec);

}  // namespace ui
