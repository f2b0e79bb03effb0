// Prints how many four-board matches the native kernel plays in a second, on one thread.
#include <chrono>
#include <iostream>

#include "subjects/chess/kernels/matches.hpp"

int main() {
    constexpr std::uint32_t chunks = 64;
    const auto experiment =
        chess::match_experiment(chess::ladder_fixture(4, -100, 50, 0.2, false).games());
    std::uint64_t matches = 0;
    const auto start = std::chrono::steady_clock::now();
    for (std::uint32_t index = 0; index < chunks; ++index) {
        const auto counts =
            chess::match_kernel.play(experiment.words, {1, index, experiment.largest_chunk});
        for (const auto count : counts) matches += count;
    }
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    std::cout << static_cast<double>(matches) / seconds.count() << '\n';
}
