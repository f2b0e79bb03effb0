#include "subjects/chess/models/elo.hpp"

#include <cmath>
#include <numbers>

namespace chess {
namespace {

constexpr double points_per_tenfold = 400;

}  // namespace

double expected_score(double you, double opponent) {
    // A power of ten, by a function that is much quicker than `pow`.
    return 1 / (1 + std::exp((opponent - you) * (std::numbers::ln10 / points_per_tenfold)));
}

double rating_gap(double score) { return points_per_tenfold * std::log10(score / (1 - score)); }

double rating_change(double you, double opponent, double k, double result) {
    return k * (result - expected_score(you, opponent));
}

}  // namespace chess
