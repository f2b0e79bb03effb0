// Plays a program a batch of trials at a time. Each step is then one tight loop, which the compiler
// turns into SIMD, and reading the program costs next to nothing.
#pragma once

#include "sim/program.hpp"
#include "sim/random.hpp"

namespace sim {

class Player {
public:
    static constexpr std::size_t batch = 128;

    Player(const Program& program, Random random);

    /// Where a trial has no value, its result is not finite.
    std::span<const double> play();

private:
    using Column = std::array<double, batch>;

    /// By the top byte of a draw, the first place in a table that it could fall in.
    using Shortcuts = std::array<std::uint16_t, 256>;

    void draw(const Step& step, Column& results, const Shortcuts*& shortcuts);
    void work_out(const Step& step, Column& results) const;

    const Program& program_;
    Random random_;
    std::vector<Column> columns_;       ///< by step
    std::vector<Shortcuts> shortcuts_;  ///< by table
};

}  // namespace sim
