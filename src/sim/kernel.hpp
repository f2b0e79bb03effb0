// What a worker does: take the words of one job, and give back the words of its result.
#pragma once

#include <span>

#include "base/table.hpp"
#include "sim/experiment.hpp"

namespace sim {

struct Kernel {
    std::string_view name;
    Words (*play)(std::span<const std::uint32_t> words, const Chunk& chunk) = nullptr;
};

using Kernels = base::Table<Kernel>;

Words encode_chunk(const Experiment& experiment, const Chunk& chunk);
Words play_chunk(const Kernels& kernels, std::span<const std::uint32_t> words);

}  // namespace sim
