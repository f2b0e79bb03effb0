#include "sim/sample.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace sim {
namespace {

/// Each doubling of the distance has 64 bins: the exponent of a double, and six bits more.
constexpr int dropped_bits = 46;
constexpr std::size_t bins_a_side = 2048;
constexpr double nearest_share = 0x1p-8;  ///< of the scale, where the bins begin

/// A chunk is its centre and two sums, and then the place, counts and ends of each bin.
constexpr std::size_t sum_words = 6;
constexpr std::size_t bin_words = 8;

int rank_of(double distance) {
    return static_cast<int>(std::bit_cast<std::uint64_t>(std::abs(distance)) >> dropped_bits);
}

}  // namespace

void Bin::add(const Bin& other) {
    count += other.count;
    if (other.low <= low) at_low = other.at_low + (other.low == low ? at_low : 0);
    if (other.high >= high) at_high = other.at_high + (other.high == high ? at_high : 0);
    low = std::min(low, other.low);
    high = std::max(high, other.high);
}

double Bin::count_below(double edge) const {
    if (edge <= low || edge > high) return edge <= low ? 0 : count;
    return at_low + (count - at_low - at_high) * (edge - low) / (high - low);
}

double Bin::ranked(double rank) const {
    if (rank <= at_low || rank > count - at_high) return rank <= at_low ? low : high;
    return std::lerp(low, high, (rank - at_low) / (count - at_low - at_high + 1));
}

Sorter::Sorter(double centre, double scale)
    : centre_(centre), scale_(scale), bins_(2 * bins_a_side) {}

void Sorter::add(std::span<const double> results) {
    const int nearest = rank_of(scale_ * nearest_share);
    const double centre = centre_;
    // The first bin has only the centre itself, as arithmetic leaves it.
    const double noise = 1e-11 * (scale_ + std::abs(centre));
    double sum = 0;
    double squares = 0;
    for (const double result : results) {
        const double distance = result - centre;
        sum += distance;
        squares += distance * distance;
        const int out = std::clamp<int>(rank_of(distance) - nearest,
                                        std::abs(distance) > noise ? 1 : 0, bins_a_side - 1);
        // Without a branch, which could not be predicted: ~out counts down from the middle.
        auto& bin = bins_[bins_a_side + (out ^ -static_cast<int>(distance < 0))];
        bin.count += 1;
        if (result < bin.low) bin = {bin.count, result, bin.high, 0, bin.at_high};
        if (result > bin.high) bin = {bin.count, bin.low, result, bin.at_low, 0};
        bin.at_low += static_cast<int>(result == bin.low);
        bin.at_high += static_cast<int>(result == bin.high);
    }
    sum_ += sum;
    squares_ += squares;
}

Words Sorter::words() const {
    Words words;
    for (const double value : {centre_, sum_, squares_}) append_real(words, value);
    for (std::uint32_t place = 0; place < bins_.size(); ++place) {
        const auto& bin = bins_[place];
        if (bin.count == 0) continue;
        words.push_back(place);
        for (const double count : {bin.count, bin.at_low, bin.at_high})
            words.push_back(static_cast<std::uint32_t>(count));
        append_real(words, bin.low);
        append_real(words, bin.high);
    }
    return words;
}

bool Sample::add(std::span<const std::uint32_t> chunk) {
    if (chunk.size() < sum_words || !std::isfinite(real_at(chunk, 4))) return false;
    centre_ = real_at(chunk, 0);
    sum_ += real_at(chunk, 2);
    squares_ += real_at(chunk, 4);
    bins_.resize(2 * bins_a_side);
    for (chunk = chunk.subspan(sum_words); chunk.size() >= bin_words;
         chunk = chunk.subspan(bin_words)) {
        bins_[chunk[0] % bins_.size()].add(
            {1.0 * chunk[1], real_at(chunk, 4), real_at(chunk, 6), 1.0 * chunk[2], 1.0 * chunk[3]});
        trials_ += chunk[1];
    }
    return true;
}

double Sample::error_of_mean() const {
    const double spread = std::max(squares_ - sum_ * sum_ / trials_, 0.0);
    return trials_ < 2 ? std::numeric_limits<double>::quiet_NaN()
                       : std::sqrt(spread / (trials_ - 1) / trials_);
}

double Sample::percentile(double share) const {
    constexpr double binary_slack = 1 - 1e-14;
    double rank = std::max(std::ceil(share * trials_ * binary_slack), 1.0);
    for (const auto& bin : bins_) {
        if (rank <= bin.count) return bin.ranked(rank);
        rank -= bin.count;
    }
    return std::numeric_limits<double>::quiet_NaN();
}

std::vector<Bin> Sample::filled_bins() const {
    auto filled = bins_;
    std::erase_if(filled, [](const Bin& bin) { return bin.count == 0; });
    return filled;
}

}  // namespace sim
