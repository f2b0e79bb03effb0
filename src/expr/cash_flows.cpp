#include "expr/cash_flows.hpp"

#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>

namespace expr {

double net_present_value(double rate, std::span<const double> flows) {
    if (rate <= -1) return std::numeric_limits<double>::quiet_NaN();
    double value = 0;
    for (const double flow : std::views::reverse(flows)) value = flow + value / (1 + rate);
    return value;
}

double internal_rate_of_return(std::span<const double> flows) {
    constexpr int pieces = 2000;
    constexpr int halvings = 60;
    const auto is_gain = [&](double rate) { return net_present_value(rate, flows) > 0; };
    const auto rate_at = [](int piece) {
        return 0.01 * std::pow(10'100.0, 1.0 * piece / pieces) - 1;
    };
    int crossings = 0;
    int crossed = 0;
    bool gained = is_gain(rate_at(0));
    for (int piece = 1; piece <= pieces; ++piece) {
        if (is_gain(rate_at(piece)) == gained) continue;
        gained = !gained;
        // A closing cost adds a root near −100%, which nobody means.
        if (rate_at(piece) > 0 && rate_at(crossed) <= 0) crossings = 0;
        crossed = piece;
        ++crossings;
    }
    if (crossings != 1) return std::numeric_limits<double>::quiet_NaN();

    double low = rate_at(crossed - 1);
    double high = rate_at(crossed);
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = std::midpoint(low, high);
        (is_gain(middle) == gained ? high : low) = middle;
    }
    return high;
}

}  // namespace expr
