#include "sim/program_kernel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/player.hpp"
#include "sim/sample.hpp"

namespace sim {
namespace {

/// An experiment is a centre and a scale, the number of steps, the steps and then the limits.
constexpr std::size_t opening_words = 5;
constexpr std::size_t step_words = 4;

Words play_program(std::span<const std::uint32_t> words, const Chunk& chunk) {
    Program program;
    auto rest = words.subspan(opening_words);
    for (auto left = words[opening_words - 1]; left > 0; --left, rest = rest.subspan(step_words))
        program.steps.push_back({static_cast<Operation>(rest[0]), {rest[1], rest[2], rest[3]}});
    program.limits.assign(rest.begin(), rest.end());

    Player player(program, Random(chunk.seed, chunk.index));
    Sorter sorter(real_at(words, 0), real_at(words, 2));
    for (std::size_t played = 0; played < chunk.trials; played += Player::batch)
        sorter.add(player.play().first(std::min(Player::batch, chunk.trials - played)));
    return sorter.words();
}

double take_middle(std::vector<double>& values, double otherwise) {
    std::ranges::sort(values);
    return values.empty() ? otherwise : values[values.size() / 2];
}

}  // namespace

constinit const Kernel program_kernel{"program", play_program};

Experiment experiment_of(const Program& program) {
    Player pilot(program, Random(0));
    const auto played = pilot.play();
    std::vector<double> results(played.begin(), played.end());
    std::erase_if(results, [](double result) { return !std::isfinite(result); });
    const double centre = take_middle(results, 0);
    for (double& result : results) result = std::abs(result - centre);
    const double farthest = results.empty() ? 0 : std::max(results.front(), results.back());
    // Binary noise is no distance, and the bins must reach well beyond all that was seen.
    std::erase_if(
        results, [&](double distance) { return distance <= 1e-9 * (farthest + std::abs(centre)); });
    const double scale =
        std::max(take_middle(results, std::max(std::abs(centre), 1.0)), 0x1p-16 * farthest);

    Words words;
    append_real(words, centre);
    append_real(words, scale);
    words.push_back(static_cast<std::uint32_t>(program.steps.size()));
    for (const auto& [operation, operands] : program.steps) {
        words.push_back(std::to_underlying(operation));
        words.insert(words.end(), operands.begin(), operands.end());
    }
    words.insert(words.end(), program.limits.begin(), program.limits.end());
    const auto largest = static_cast<std::uint32_t>((1U << 25) / (program.steps.size() + 8));
    return {.kernel = program_kernel.name, .words = words, .largest_chunk = largest};
}

}  // namespace sim
