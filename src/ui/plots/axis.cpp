#include "ui/plots/axis.hpp"

#include <algorithm>
#include <cmath>

#include "base/decimal.hpp"

namespace ui {
namespace {

constexpr double tick_slack = 1e-9;

/// The smallest of 1, 2 or 5 times a power of ten that cuts `length` into at most `pieces`.
double round_step(double length, int pieces) {
    const double least = length / std::max(pieces, 1);
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * power >= least * (1 - tick_slack)) return multiple * power;
    }
    return 10 * power;
}

int decimals_of(double step) {
    return static_cast<int>(std::max(-std::floor(std::log10(step) + tick_slack), 0.0));
}

std::vector<double> multiples(double step, Range range) {
    std::vector<double> values;
    const auto first = std::llround(std::ceil(range.low / step - tick_slack));
    const auto last = std::llround(std::floor(range.high / step + tick_slack));
    for (auto count = first; count <= last; ++count) {
        values.push_back(base::round_to(static_cast<double>(count) * step, 10));
    }
    return values;
}

}  // namespace

double Axis::share_of(double value) const {
    if (logarithmic) return std::log(value / range.low) / std::log(range.high / range.low);
    return (value - range.low) / (range.high - range.low);
}

double Axis::value_at(double share) const {
    const double value = logarithmic ? range.low * std::pow(range.high / range.low, share)
                                     : std::lerp(range.low, range.high, share);
    return whole ? std::round(value) : value;
}

std::vector<double> Axis::ticks(int most) const {
    const auto span = logarithmic ? Range{std::log10(range.low), std::log10(range.high)} : range;
    const double step = round_step(span.high - span.low, most - 1);
    auto values = multiples(whole || logarithmic ? std::max(step, 1.0) : step, span);
    if (logarithmic) {
        for (auto& value : values) value = std::pow(10.0, value);
    }
    return values;
}

std::vector<Tick> Axis::labelled_ticks(int most) const {
    const int decimals = whole ? 0 : decimals_of(round_step(range.high - range.low, most - 1));
    std::vector<Tick> all;
    for (const double value : ticks(most)) {
        all.push_back({value, format ? format(value)
                                     : base::format(value, {.decimals = decimals,
                                                            .grouped = true,
                                                            .notation = notation})});
    }
    return all;
}

std::string Axis::tick_text(double value) const {
    if (format) return format(value);
    const int decimals = decimals_of(round_step(range.high - range.low, 5));
    const bool fits = !whole && base::round_to(value, decimals) == value;
    return base::format(value, {.decimals = fits ? std::optional(decimals) : std::nullopt,
                                .grouped = true,
                                .notation = notation});
}

std::string Axis::precise_text(double value) const {
    return precise ? precise(value) : tick_text(value);
}

Range widened(Range range, double value) {
    return {std::min(range.low, value), std::max(range.high, value)};
}

Range round_range(double low, double high, double least) {
    if (const double lacking = least - (high - low); lacking > 0) {
        // A quantity that is never negative keeps its axis that way.
        low = low < 0 ? low - lacking / 2 : std::max(low - lacking / 2, 0.0);
        high = low + least;
    }
    const double step = round_step(high - low, 5);
    return {std::floor(low / step + tick_slack) * step, std::ceil(high / step - tick_slack) * step};
}

}  // namespace ui
