#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "base/decimal.hpp"
#include "expr/units.hpp"
#include "ui/frame/frame.hpp"

namespace ui {

struct Range {
    double low = 0;
    double high = 1;

    [[nodiscard]] bool contains(double value) const { return value >= low && value <= high; }
};

/// A number that a learner sets. With the unit `percent` its value is a fraction of 1.
struct Quantity {
    std::string label;
    Range range;                  ///< of the slider
    std::optional<Range> limits;  ///< of what may be typed, if that is more
    double step = 1;
    expr::Unit unit = expr::Unit::none;
    bool on_steps = false;           ///< whether values between steps are refused
    bool typed_only = false;         ///< a box without a slider
    std::string_view counted_words;  ///< as expr::read_typed takes them
    base::Notation notation = base::Notation::point;
    std::vector<double> options;  ///< if it can be only one of these

    [[nodiscard]] bool allows(double value) const;
    [[nodiscard]] std::string show(double value) const;

    /// "a whole number from 2 to 200"
    [[nodiscard]] std::string requirement() const;

    /// The value of an entry, or a sentence that says what is wrong with it.
    [[nodiscard]] std::expected<double, std::string> read(std::string_view entry) const;

    /// The nearest value that the slider can take.
    [[nodiscard]] double snap(double value) const;
};

/// A slider with a box to type in. Whether `value` changed. A `fault` says why the value,
/// though the quantity allows it, cannot be used.
bool slider(Frame& frame, const Quantity& quantity, double& value, std::string_view fault = {});

}  // namespace ui
