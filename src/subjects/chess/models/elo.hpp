// The Elo model in its logistic form: a gap of 400 points is odds of 10 to 1.
#pragma once

namespace chess {

double expected_score(double you, double opponent);

/// The lead in rating points that gives `score`, which lies strictly between 0 and 1.
double rating_gap(double score);

/// Points gained by one game whose `result` is 1, 0.5 or 0.
double rating_change(double you, double opponent, double k, double result);

}  // namespace chess
