#include "sim/kernel.hpp"

#include <utility>

#include "base/hash.hpp"

namespace sim {
namespace {

std::uint32_t word_for(std::string_view kernel) {
    return static_cast<std::uint32_t>(base::Hash().text(kernel).value());
}

}  // namespace

Words encode_chunk(const Experiment& experiment, const Chunk& chunk) {
    Words words{word_for(experiment.kernel), chunk.seed, chunk.index, chunk.trials};
    words.insert(words.end(), experiment.words.begin(), experiment.words.end());
    return words;
}

Words play_chunk(const Kernels& kernels, std::span<const std::uint32_t> words) {
    constexpr std::size_t header = 4;
    const Chunk chunk{.seed = words[1], .index = words[2], .trials = words[3]};
    for (const auto* kernel : kernels) {
        if (word_for(kernel->name) == words[0]) return kernel->play(words.subspan(header), chunk);
    }
    return {};
}

}  // namespace sim
