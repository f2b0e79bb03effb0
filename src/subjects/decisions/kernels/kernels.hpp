// What the workers can play for this subject.
#pragma once

#include "subjects/decisions/kernels/tree_walk.hpp"

namespace decisions {

inline void add_kernels(sim::Kernels& to) { to.add(tree_kernel); }

}  // namespace decisions
