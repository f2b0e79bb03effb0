#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/widgets/slider.hpp"

namespace ui {

struct Tick {
    double value = 0;
    std::string text;
};

struct Axis {
    std::string label;  ///< with its unit
    Range range;
    std::function<std::string(double)> format;   ///< for ticks; unset: a plain number
    std::function<std::string(double)> precise;  ///< for read-outs and tables; unset: as ticks
    bool logarithmic = false;
    bool whole = false;  ///< ticks and read-outs fall on whole numbers
    base::Notation notation = base::Notation::point;

    /// From 0 at the low end to 1 at the high end, and back.
    [[nodiscard]] double share_of(double value) const;
    [[nodiscard]] double value_at(double share) const;

    /// At most `most` round values in the range.
    [[nodiscard]] std::vector<double> ticks(int most) const;
    /// The same with their texts, which share their decimals.
    [[nodiscard]] std::vector<Tick> labelled_ticks(int most) const;
    [[nodiscard]] std::string tick_text(double value) const;
    [[nodiscard]] std::string precise_text(double value) const;
};

/// The smallest range that holds both.
Range widened(Range range, double value);

/// The smallest range with round ends that holds `low` to `high` and is at least `least` long.
Range round_range(double low, double high, double least);

}  // namespace ui
