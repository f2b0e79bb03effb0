#include "expr/distributions.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

#include "expr/calculator.hpp"

namespace expr {
namespace {

constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

bool is_count(double value) { return denoise(value) >= 0 && denoise(value) == std::round(value); }

}  // namespace

double combinations(double from, double chosen) {
    if (!is_count(from) || !is_count(chosen)) return no_number;
    const double fewer = std::round(std::min(chosen, from - chosen));
    double ways = fewer < 0 ? 0 : 1;
    for (int taken = 1; taken <= fewer && std::isfinite(ways); ++taken)
        ways = std::round(ways * (std::round(from) - fewer + taken) / taken);
    return ways;
}

double permutations(double from, double chosen) {
    double ways = combinations(from, chosen);
    for (int place = 2; place <= std::round(chosen) && ways > 0 && std::isfinite(ways); ++place)
        ways *= place;
    return ways;
}

double normal_density(double z) {
    return std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
}

double normal_chance_below(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

double normal_quantile(double chance) {
    if (chance <= 0 || chance >= 1) return no_number;
    if (chance > 0.5) return -normal_quantile(1 - chance);
    // Newton's method on the logarithm, which is concave, closes in steadily from the left.
    constexpr int steps = 12;
    double z = -std::sqrt(-2 * std::log(2 * chance));
    for (int step = 0; step < steps; ++step) {
        const double below = normal_chance_below(z);
        z -= std::log(below / chance) * below / normal_density(z);
    }
    return z;
}

template <typename Ratio>
Counts::Counts(double mode, double last, Ratio ratio) : first_(mode), last_(last), chances_{1} {
    // The far tails of a wide distribution would be most of the work.
    const double negligible = mode < 1000 ? 1e-300 : 1e-24;
    while (first_ > 0 && chances_.back() > negligible)
        chances_.push_back(chances_.back() / ratio(--first_));
    std::ranges::reverse(chances_);
    while (mode < last && chances_.back() > negligible)
        chances_.push_back(chances_.back() * ratio(mode++));
    const double total = std::accumulate(chances_.begin(), chances_.end(), 0.0);
    for (double& chance : chances_) chance /= total;
}

std::optional<Counts> Counts::binomial(double trials, double chance) {
    if (!is_count(trials) || trials > largest || denoise(chance) < 0 || denoise(chance) > 1)
        return std::nullopt;
    const double n = std::round(trials);
    const double p = std::clamp(chance, 0.0, 1.0);
    return Counts(std::min(std::floor((n + 1) * p), n), p == 0 ? 0 : n,
                  [&](double k) { return (n - k) * p / ((k + 1) * (1 - p)); });
}

std::optional<Counts> Counts::poisson(double mean) {
    if (mean < 0 || mean > largest) return std::nullopt;
    return Counts(std::floor(mean), mean == 0 ? 0 : std::numeric_limits<double>::infinity(),
                  [&](double k) { return mean / (k + 1); });
}

double Counts::chance_of(double count) const {
    const double place = std::round(count) - first_;
    const bool is_held =
        is_count(count) && place >= 0 && place < static_cast<double>(chances_.size());
    return is_held ? chances_[static_cast<std::size_t>(place)] : 0;
}

double Counts::chance_up_to(double count) const {
    const double held = std::clamp(std::floor(denoise(count)) - first_ + 1, 0.0,
                                   static_cast<double>(chances_.size()));
    const auto end = chances_.begin() + static_cast<std::ptrdiff_t>(held);
    return std::min(std::accumulate(chances_.begin(), end, 0.0), 1.0);
}

double Counts::quantile(double chance) const {
    if (chance < 0 || chance > 1) return no_number;
    if (chance == 0 || chance == 1) return chance == 0 ? 0 : last_;
    constexpr double binary_slack = 1 - 1e-12;
    double so_far = 0;
    double count = first_;
    for (const double each : chances_) {
        so_far += each;
        if (so_far >= chance * binary_slack) break;
        ++count;
    }
    return count;
}

}  // namespace expr
