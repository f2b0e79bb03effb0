#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expr/expression.hpp"
#include "sim/random.hpp"

namespace practice {

/// The values that `pick(…)` or `one_of(…)` can take.
class Pick {
public:
    /// Empty if the expression is neither.
    static std::optional<std::expected<Pick, std::string>> read(std::string_view expression,
                                                                const expr::Scope& scope);

    [[nodiscard]] double draw(sim::Random& random) const;

    /// Of the values that it can draw.
    [[nodiscard]] double nearest(double value) const;

    /// Whether a link may fix it to this value.
    [[nodiscard]] bool allows(double value) const;
    [[nodiscard]] std::string requirement() const;

private:
    std::vector<double> options_;
    double low_ = 0;
    double step_ = 1;
    std::size_t count_ = 1;
    double least_ = 0;
    double most_ = 0;
    bool whole_ = false;
};

}  // namespace practice
