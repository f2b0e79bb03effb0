// Finding the best board order, as a job for a worker. Its result is an Order.
#pragma once

#include <span>

#include "sim/experiment.hpp"
#include "sim/kernel.hpp"
#include "subjects/chess/models/team.hpp"

namespace chess {

sim::Words encode_ordering(const Fixture& fixture, double margin);
sim::Words order_boards(std::span<const std::uint32_t> words, const sim::Chunk& chunk);

inline constexpr sim::Kernel order_kernel{"order", order_boards};

}  // namespace chess
