#include "sim/program.hpp"

#include <algorithm>
#include <bit>

namespace sim {

int Program::add(Operation operation, int first, int second, int third) {
    steps.push_back({operation,
                     {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(second),
                      static_cast<std::uint32_t>(third)}});
    return static_cast<int>(steps.size()) - 1;
}

int Program::add_constant(double value) {
    const auto [low, high] = std::bit_cast<std::array<int, 2>>(value);
    return add(Operation::constant, low, high);
}

int Program::add_table(std::span<const double> chances) {
    const int step =
        add(Operation::table, static_cast<int>(limits.size()), static_cast<int>(chances.size()));
    double so_far = 0;
    for (const double chance : chances) {
        so_far = std::min(so_far + chance, 1.0);
        limits.push_back(static_cast<std::uint32_t>(so_far * UINT32_MAX));
    }
    limits.back() = UINT32_MAX;
    return step;
}

}  // namespace sim
