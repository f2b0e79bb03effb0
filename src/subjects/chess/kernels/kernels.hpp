// What the workers can play for this subject.
#pragma once

#include "subjects/chess/kernels/matches.hpp"
#include "subjects/chess/kernels/ordering.hpp"
#include "subjects/chess/kernels/seasons.hpp"

namespace chess {

inline void add_kernels(sim::Kernels& to) { to.add(match_kernel, season_kernel, order_kernel); }

}  // namespace chess
