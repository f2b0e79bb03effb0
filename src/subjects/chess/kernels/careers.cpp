#include "subjects/chess/kernels/careers.hpp"

#include <algorithm>
#include <cmath>

#include "sim/random.hpp"
#include "subjects/chess/models/elo.hpp"

namespace chess {
namespace {

double even_game(sim::Random& random) {
    const double draw = random.next() / (UINT32_MAX + 1.0);
    if (draw < CareerPlan::draw_rate) return 0.5;
    return draw < (1 + CareerPlan::draw_rate) / 2 ? 1 : 0;
}

/// The rating with a twentieth of them above it or, with `sign` −1, below it.
double band_edge(const std::vector<double>& ratings, const CareerSpread& spread, double sign) {
    const auto tail = std::ssize(ratings) / 20;
    // Only about a tenth lie so far out, and picking among those is much quicker.
    const double far_out = sign * spread.mean + 1.25 * spread.deviation;
    std::vector<double> outer;
    outer.reserve(ratings.size());
    for (const double least : {far_out, -HUGE_VAL}) {
        if (std::ssize(outer) > tail) break;
        outer.clear();
        for (const double rating : ratings) {
            if (sign * rating >= least) outer.push_back(sign * rating);
        }
    }
    const auto edge = outer.end() - 1 - tail;
    std::ranges::nth_element(outer, edge);
    return sign * *edge;
}

CareerSpread spread_of(const std::vector<double>& ratings) {
    const auto count = static_cast<double>(ratings.size());
    double total = 0;
    double squares = 0;
    for (const double rating : ratings) {
        total += rating;
        squares += rating * rating;
    }
    CareerSpread spread{.mean = total / count};
    spread.deviation = std::sqrt(std::max(squares / count - spread.mean * spread.mean, 0.0));
    spread.low = band_edge(ratings, spread, -1);
    spread.high = band_edge(ratings, spread, 1);
    return spread;
}

}  // namespace

Careers play_careers(const CareerPlan& plan) {
    sim::Random random(plan.seed);
    std::vector<double> ratings(CareerPlan::careers);
    Careers result{.by_game = {CareerSpread{}}};
    for (int game = 1; game <= CareerPlan::games; ++game) {
        const bool changed = game > CareerPlan::change_after;
        const double strength = changed ? plan.change : 0;
        for (auto& rating : ratings)
            rating += rating_change(rating, strength, plan.k, even_game(random));
        result.by_game.push_back(spread_of(ratings));
        if (strength != 0 && !result.games_to_close_half &&
            result.by_game.back().mean / strength >= 0.5) {
            result.games_to_close_half = game - CareerPlan::change_after;
        }
    }
    return result;
}

}  // namespace chess
