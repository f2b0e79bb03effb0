// The results of any number of trials, in a fixed amount of memory. They are sorted into bins that
// widen with the distance from a typical result, so that a long tail costs the middle no precision.
#pragma once

#include <limits>
#include <span>

#include "sim/experiment.hpp"

namespace sim {

struct Bin {
    double count = 0;
    double low = std::numeric_limits<double>::infinity();  ///< of the results in it
    double high = -std::numeric_limits<double>::infinity();

    /// How many results are exactly those, as under a cap or a floor many are.
    double at_low = 0;
    double at_high = 0;

    void add(const Bin& other);

    /// How many lie below `edge`, if those between the ends are evenly spread.
    [[nodiscard]] double count_below(double edge) const;

    /// The result that is this far up, from 1.
    [[nodiscard]] double ranked(double rank) const;
};

/// A worker's side, for one chunk.
class Sorter {
public:
    /// `scale` is a usual distance from the `centre`.
    Sorter(double centre, double scale);
    void add(std::span<const double> results);
    [[nodiscard]] Words words() const;

private:
    double centre_;
    double scale_;
    double sum_ = 0;  ///< of distances from the centre
    double squares_ = 0;
    std::vector<Bin> bins_;
};

class Sample {
public:
    /// False if a trial had no value.
    bool add(std::span<const std::uint32_t> chunk);

    [[nodiscard]] double trials() const { return trials_; }
    [[nodiscard]] double mean() const { return centre_ + sum_ / trials_; }

    /// The standard error. NaN for one trial.
    [[nodiscard]] double error_of_mean() const;

    /// The least result with at least this share of trials at or below it. It is exact where its
    /// bin holds one value, and otherwise within a 64th of its distance from the centre.
    [[nodiscard]] double percentile(double share) const;

    /// Those that hold anything, from low to high.
    [[nodiscard]] std::vector<Bin> filled_bins() const;

private:
    double trials_ = 0;
    double centre_ = 0;
    double sum_ = 0;
    double squares_ = 0;
    std::vector<Bin> bins_;
};

}  // namespace sim
