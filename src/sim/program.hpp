// A formula of random quantities, as steps that a worker can play.
#pragma once

#include <array>
#include <span>

#include "sim/experiment.hpp"

namespace sim {

enum class Operation : std::uint8_t {
    constant,  ///< whose two words follow
    uniform,   ///< between 0 and 1
    normal,    ///< standard
    table,     ///< a place in a table of chances, whose start and length follow
    add,
    subtract,
    multiply,
    divide,
    power,
    less,
    less_or_equal,
    equal,
    select,
    least,
    greatest,
    absolute,
    floor,
    exp,
    ln,
    sqrt,
};

struct Step {
    Operation operation = Operation::constant;
    std::array<std::uint32_t, 3>
        operands{};  ///< earlier steps, unless the operation says otherwise
};

/// The result of a trial is that of the last step.
struct Program {
    static constexpr std::size_t most_steps = 500;
    static constexpr std::size_t most_limits = 16'000;

    std::vector<Step> steps;
    Words limits;  ///< of all its tables: the draw above which the next place begins

    [[nodiscard]] bool fits() const {
        return steps.size() <= most_steps && limits.size() <= most_limits;
    }

    int add(Operation operation, int first = 0, int second = 0, int third = 0);
    int add_constant(double value);
    int add_table(std::span<const double> chances);
};

}  // namespace sim
