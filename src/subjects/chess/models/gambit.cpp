#include "subjects/chess/models/gambit.hpp"

#include <algorithm>
#include <cmath>

#include "subjects/decisions/models/decision_tree.hpp"

namespace chess {
namespace {

Dependence dependence_on_chance(const GambitOdds& gambit, double quiet) {
    const bool can_beat = std::max(gambit.good, gambit.bad) > quiet + decisions::score_tolerance;
    const bool can_trail = std::min(gambit.good, gambit.bad) < quiet - decisions::score_tolerance;
    if (can_beat && can_trail) {
        return gambit.good > gambit.bad ? Dependence::above_break_even
                                        : Dependence::below_break_even;
    }
    if (can_beat) return Dependence::always;
    return can_trail ? Dependence::never : Dependence::level;
}

}  // namespace

double game_score(double win_chance, double draw_chance) { return win_chance + draw_chance / 2; }

double expected_value(const GambitOdds& gambit) {
    return gambit.chance * gambit.good + (1 - gambit.chance) * gambit.bad;
}

double break_even_chance(double quiet, double good, double bad) {
    return (quiet - bad) / (good - bad);
}

Comparison compare(const GambitOdds& gambit, double quiet) {
    Comparison result{.expected = expected_value(gambit),
                      .edge = expected_value(gambit) - quiet,
                      .dependence = dependence_on_chance(gambit, quiet)};
    if (std::abs(result.edge) > decisions::score_tolerance) {
        result.best = result.edge > 0 ? BetterLine::gambit : BetterLine::quiet;
    }
    if (std::abs(gambit.good - gambit.bad) > decisions::score_tolerance) {
        const double chance = break_even_chance(quiet, gambit.good, gambit.bad);
        if (chance > -decisions::score_tolerance && chance < 1 + decisions::score_tolerance) {
            result.break_even = std::clamp(chance, 0.0, 1.0);
        }
    }
    return result;
}

double score_deviation(const GambitOdds& gambit) {
    return std::abs(gambit.good - gambit.bad) * std::sqrt(gambit.chance * (1 - gambit.chance));
}

}  // namespace chess
