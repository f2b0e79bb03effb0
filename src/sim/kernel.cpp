#include "sim/kernel.hpp"

#include <utility>

#include "subjects/chess/kernels/matches.hpp"
#include "subjects/chess/kernels/ordering.hpp"
#include "subjects/chess/kernels/seasons.hpp"
#include "subjects/decisions/kernels/tree_walk.hpp"

namespace sim {

Words encode_chunk(const Experiment& experiment, const Chunk& chunk) {
    Words words{std::to_underlying(experiment.job), chunk.seed, chunk.index, chunk.trials};
    words.insert(words.end(), experiment.words.begin(), experiment.words.end());
    return words;
}

Words play_chunk(std::span<const std::uint32_t> words) {
    constexpr std::size_t header = 4;
    const Chunk chunk{.seed = words[1], .index = words[2], .trials = words[3]};
    const auto rest = words.subspan(header);
    switch (static_cast<Job>(words[0])) {
        case Job::walk_tree: return decisions::walk_tree(rest, chunk);
        case Job::play_matches: return chess::play_matches(rest, chunk);
        case Job::play_seasons: return chess::play_seasons(rest, chunk);
        case Job::order_boards: return chess::order_boards(rest);
    }
    return {};
}

}  // namespace sim
