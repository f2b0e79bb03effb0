#include "sim/histogram.hpp"

#include <algorithm>
#include <cmath>

namespace sim {
namespace {

constexpr std::size_t most_bars = 30;
constexpr double far_tail = 0.001;

double round_width(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double multiple : {1.0, 2.0, 5.0}) {
        if (multiple * power >= least) return multiple * power;
    }
    return 10 * power;
}

/// The distance between neighbouring results if they come in steps, as whole sales do. Otherwise 0.
double step_between(std::span<const Bin> bins, double middle) {
    constexpr std::ptrdiff_t looked_at = 6;
    // Bins are finest around the middle.
    const auto at = std::ranges::lower_bound(bins, middle, {}, &Bin::high) - bins.begin();
    const auto end = std::min(at + looked_at, std::ssize(bins));
    double step = std::numeric_limits<double>::infinity();
    double count = 0;
    for (auto place = std::max(at - looked_at, std::ptrdiff_t{1}); place < end; ++place) {
        if (bins[place].high - bins[place].low > 1e-9 * std::abs(bins[place].high)) return 0;
        step = std::min(step, bins[place].low - bins[place - 1].high);
        count += bins[place].count;
    }
    return count > 4 * looked_at ? step : 0;
}

}  // namespace

Histogram histogram_of(const Sample& sample) {
    const auto bins = sample.filled_bins();
    const double low = sample.percentile(far_tail);
    const double high = sample.percentile(1 - far_tail);
    const double least_width = (high - low) / most_bars;
    const auto is_one_result = [&](const Bin& bin) {
        return bin.high - bin.low <= 1e-9 * std::abs(bin.high);
    };
    Histogram made;
    if (bins.size() <= 2 * most_bars && std::ranges::all_of(bins, is_one_result) &&
        (bins.size() <= most_bars || sample.trials() > 10 * most_bars)) {
        for (const auto& bin : bins) made.bars.push_back({bin.count / sample.trials(), bin.low});
        return made;
    }

    const double middle = sample.percentile(0.5);
    const double step = step_between(bins, middle);
    made.width = round_width(std::max({least_width, 1e-9 * std::abs(middle), 1e-9}));
    // Bars that held now two steps and now three would look like a comb.
    if (step > 0) made.width = step * std::max(std::ceil(least_width / step), 1.0);
    const double origin = step > 0 ? middle - step / 2 : 0;
    const double start = origin + made.width * std::floor((low - origin) / made.width);
    made.left_out = 1;
    for (int bar = 0; bar == 0 || start + bar * made.width <= high; ++bar) {
        const double edge = start + bar * made.width;
        double count = 0;
        for (const auto& bin : bins)
            count += bin.count_below(edge + made.width) - bin.count_below(edge);
        made.bars.push_back({count / sample.trials(), edge + made.width / 2});
        made.left_out -= count / sample.trials();
    }
    return made;
}

}  // namespace sim
