// What can be simulated. An experiment is a list of 32-bit words, so that it crosses to a worker
// unchanged, and no floating-point arithmetic can make two machines' counts differ.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace sim {

using Words = std::vector<std::uint32_t>;

struct Experiment {
    std::string_view kernel;  ///< the name of the one that plays it
    Words words;
    std::size_t counts = 0;  ///< how many come back from a chunk

    /// Some tens of milliseconds of work, so that Stop acts at once and the page can do it too.
    std::uint32_t largest_chunk = 1;

    bool operator==(const Experiment&) const = default;
};

/// Each chunk of a seed has its own random stream, so the counts do not depend on who plays it.
struct Chunk {
    std::uint32_t seed = 0;
    std::uint32_t index = 0;
    std::uint32_t trials = 0;
};

}  // namespace sim
