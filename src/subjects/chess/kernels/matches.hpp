#pragma once

#include <span>

#include "sim/experiment.hpp"
#include "sim/kernel.hpp"
#include "subjects/chess/models/team.hpp"

namespace chess {

/// Counts how many matches end with each total of half points, from 0 up.
sim::Experiment match_experiment(std::span<const Chances> games);

sim::Words play_matches(std::span<const std::uint32_t> words, const sim::Chunk& chunk);

inline constexpr sim::Kernel match_kernel{"match", play_matches};

}  // namespace chess
