// What can be simulated. An experiment is a list of 32-bit words, so that it crosses to a worker
// unchanged.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace sim {

using Words = std::vector<std::uint32_t>;

inline void append_real(Words& words, double value) {
    const auto halves = std::bit_cast<std::array<std::uint32_t, 2>>(value);
    words.insert(words.end(), halves.begin(), halves.end());
}

inline double real_at(std::span<const std::uint32_t> words, std::size_t place) {
    return std::bit_cast<double>(std::array{words[place], words[place + 1]});
}

struct Experiment {
    std::string_view kernel;  ///< the name of the one that plays it
    Words words;
    std::size_t counts = 0;  ///< how many come back from a chunk; 0 if that is a sample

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
