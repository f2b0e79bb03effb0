// The order of a team's players that gives the best expected match score.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "subjects/chess/models/team.hpp"

namespace chess {

inline constexpr std::size_t most_boards_tried_in_full = 8;

/// Which of our players, by their place in the fixture, sits at each board.
using Order = std::vector<std::size_t>;

/// Whether nobody plays above a team-mate rated more than `margin` higher. A margin of 0 is strict
/// rating order, and an infinite one leaves the order free.
bool is_allowed(std::span<const double> ratings, double margin);

Fixture reordered(Fixture fixture, const Order& order);

/// Every allowed order is tried up to `most_boards_tried_in_full`. Beyond that it is
/// `searched_order`. The order given is kept unless another is better.
Order best_order(const Fixture& fixture, double margin);

/// Climbs by swapping and moving players, from many starting orders. It may miss the best.
Order searched_order(const Fixture& fixture, double margin);

}  // namespace chess
