// How a program crosses to a worker, and is played there.
#pragma once

#include "sim/kernel.hpp"
#include "sim/program.hpp"

namespace sim {

extern const Kernel program_kernel;

/// Plays a few trials first, to find where results lie. Its chunks give sample.hpp's words.
Experiment experiment_of(const Program& program);

}  // namespace sim
