#include "subjects/chess/kernels/ordering.hpp"

#include <array>
#include <bit>

#include "sim/kernel.hpp"
#include "subjects/chess/models/board_order.hpp"

namespace chess {
namespace {

using DoubleWords = std::array<std::uint32_t, 2>;

}  // namespace

sim::Words encode_ordering(const Fixture& fixture, double margin) {
    sim::Experiment job{.kernel = order_kernel.name};
    const auto put = [&](double value) {
        for (const auto word : std::bit_cast<DoubleWords>(value)) job.words.push_back(word);
    };
    put(margin);
    put(fixture.white_advantage);
    for (std::size_t board = 0; board < fixture.ours.size(); ++board) {
        put(fixture.ours[board]);
        put(fixture.theirs[board]);
        put(fixture.draw_rates[board]);
    }
    return sim::encode_chunk(job, {});
}

sim::Words order_boards(std::span<const std::uint32_t> words, const sim::Chunk& /*chunk*/) {
    const auto take = [&] {
        const auto value = std::bit_cast<double>(DoubleWords{words[0], words[1]});
        words = words.subspan(2);
        return value;
    };
    const double margin = take();
    Fixture fixture{.white_advantage = take()};
    while (!words.empty()) {
        fixture.ours.push_back(take());
        fixture.theirs.push_back(take());
        fixture.draw_rates.push_back(take());
    }
    const auto order = best_order(fixture, margin);
    return {order.begin(), order.end()};
}

}  // namespace chess
