#include "sim/player.hpp"

#include <cmath>

namespace sim {
namespace {

/// What expressions take for the noise of binary arithmetic.
constexpr double binary_noise = 5e-11;

/// Strictly between 0 and 1.
double draw_share(Random& random) { return (random.next() + 0.5) * 0x1p-32; }

/// Marsaglia's polar method, which gives two at a time.
void draw_normals(Random& random, std::span<double> results) {
    for (std::size_t at = 0; at < results.size();) {
        const double x = 2 * draw_share(random) - 1;
        const double y = 2 * draw_share(random) - 1;
        const double square = x * x + y * y;
        if (square >= 1) continue;
        const double stretch = std::sqrt(-2 * std::log(square) / square);
        results[at++] = x * stretch;
        results[at++] = y * stretch;
    }
}

/// `result`, unless it was chosen by a `test` that has no value.
double chosen_by(double test, double result) { return result + test * 0; }

}  // namespace

Player::Player(const Program& program, Random random)
    : program_(program), random_(random), columns_(program.steps.size()) {
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const auto& [operation, operands] = program.steps[index];
        if (operation == Operation::constant) columns_[index].fill(real_at(operands, 0));
        if (operation != Operation::table) continue;
        std::uint16_t place = 0;
        std::uint32_t lowest = 0;
        for (auto& shortcut : shortcuts_.emplace_back()) {
            while (lowest > program.limits[operands[0] + place]) ++place;
            shortcut = place;
            lowest += 1U << 24;
        }
    }
}

std::span<const double> Player::play() {
    const auto* shortcuts = shortcuts_.data();
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const auto& step = program_.steps[index];
        if (step.operation > Operation::table) {
            work_out(step, columns_[index]);
        } else {
            draw(step, columns_[index], shortcuts);
        }
    }
    return columns_.back();
}

void Player::draw(const Step& step, Column& results, const Shortcuts*& shortcuts) {
    // A copy can stay in registers.
    auto random = random_;
    if (step.operation == Operation::uniform) {
        for (double& result : results) result = draw_share(random);
    } else if (step.operation == Operation::normal) {
        draw_normals(random, results);
    } else if (step.operation == Operation::table) {
        const auto limits = std::span(program_.limits).subspan(step.operands[0]);
        for (double& result : results) {
            const auto drawn = random.next();
            int place = (*shortcuts)[drawn >> 24];
            while (drawn > limits[place]) ++place;
            result = place;
        }
        ++shortcuts;
    }
    random_ = random;
}

void Player::work_out(const Step& step, Column& results) const {
    const double* __restrict first = columns_[step.operands[0]].data();
    const double* __restrict second = columns_[step.operands[1]].data();
    const double* __restrict third = columns_[step.operands[2]].data();
    const auto each = [&](auto rule) {
#pragma clang loop unroll(disable)
        for (std::size_t at = 0; at < batch; ++at)
            results[at] = rule(first[at], second[at], third[at]);
    };
    const auto test = [&](auto holds) {
        each([&](double a, double b, double) { return chosen_by(a - b, holds(a - b) ? 1 : 0); });
    };
    using enum Operation;
    switch (step.operation) {
        case add: return each([](double a, double b, double) { return a + b; });
        case subtract: return each([](double a, double b, double) { return a - b; });
        case multiply: return each([](double a, double b, double) { return a * b; });
        case divide: return each([](double a, double b, double) { return a / b; });
        case power: return each([](double a, double b, double) { return std::pow(a, b); });
        case less: return test([](double gap) { return gap < -binary_noise; });
        case less_or_equal: return test([](double gap) { return gap <= binary_noise; });
        case equal: return test([](double gap) { return std::abs(gap) <= binary_noise; });
        case select:
            return each([](double a, double b, double c) { return chosen_by(a, a != 0 ? b : c); });
        case least:
            return each([](double a, double b, double) { return chosen_by(a, a < b ? a : b); });
        case greatest:
            return each([](double a, double b, double) { return chosen_by(a, a > b ? a : b); });
        case absolute: return each([](double a, double, double) { return std::abs(a); });
        case floor:
            return each([](double a, double, double) { return std::floor(a + binary_noise); });
        case exp: return each([](double a, double, double) { return std::exp(a); });
        case ln: return each([](double a, double, double) { return std::log(a); });
        default: return each([](double a, double, double) { return std::sqrt(a); });
    }
}

}  // namespace sim
