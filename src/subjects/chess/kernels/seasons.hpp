#pragma once

#include <span>

#include "sim/experiment.hpp"
#include "sim/kernel.hpp"
#include "subjects/chess/models/season.hpp"

namespace chess {

/// Plays every game of the league. The counts are of our match points, from 0 up, and then of our
/// final place, from first down. Board points break ties, and then lots.
sim::Experiment season_experiment(const Season& season);

sim::Words play_seasons(std::span<const std::uint32_t> words, const sim::Chunk& chunk);

inline constexpr sim::Kernel season_kernel{"season", play_seasons};

}  // namespace chess
