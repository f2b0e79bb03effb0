// Counting, and the distributions of a first course. What has no value is NaN.
#pragma once

#include <optional>
#include <vector>

namespace expr {

double combinations(double from, double chosen);
double permutations(double from, double chosen);

/// Of the standard normal distribution.
double normal_density(double z);
double normal_chance_below(double z);
double normal_quantile(double chance);

/// A distribution over whole numbers, without the ends that are too unlikely to matter.
class Counts {
public:
    /// The most trials of a binomial distribution, and the largest Poisson mean.
    static constexpr double largest = 1e5;

    static std::optional<Counts> binomial(double trials, double chance);
    static std::optional<Counts> poisson(double mean);

    [[nodiscard]] double chance_of(double count) const;
    [[nodiscard]] double chance_up_to(double count) const;

    /// The least count whose `chance_up_to` is at least this.
    [[nodiscard]] double quantile(double chance) const;

private:
    /// `ratio(k)` is the chance of k + 1 over that of k.
    template <typename Ratio>
    Counts(double mode, double last, Ratio ratio);

    double first_ = 0;
    double last_ = 0;  ///< that is possible at all
    std::vector<double> chances_;
};

}  // namespace expr
