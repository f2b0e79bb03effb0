// The choice between a quiet line and a gambit that either works or fails.
// Chances and scores are fractions of 1: a win scores 1, a draw 0.5 and a loss 0.
#pragma once

#include <cstdint>
#include <optional>

namespace chess {

struct GambitOdds {
    double chance = 0;  ///< that it works
    double good = 0;    ///< score if it works
    double bad = 0;     ///< score if it fails
};

enum class BetterLine : std::uint8_t { quiet, either, gambit };

/// For which chances of working the gambit is at least as good as the quiet line.
enum class Dependence : std::uint8_t { above_break_even, below_break_even, always, never, level };

struct Comparison {
    double expected = 0;
    double edge = 0;  ///< over the quiet line
    BetterLine best = BetterLine::either;
    Dependence dependence = Dependence::level;
    std::optional<double> break_even;  ///< only where exactly one chance from 0 to 1 levels them
};

double game_score(double win_chance, double draw_chance);
double expected_value(const GambitOdds& gambit);

/// The chance at which both lines score the same. It may lie outside 0 to 1, and is not finite
/// where `good` equals `bad`.
double break_even_chance(double quiet, double good, double bad);

Comparison compare(const GambitOdds& gambit, double quiet);

/// The standard deviation of one game's score.
double score_deviation(const GambitOdds& gambit);

}  // namespace chess
