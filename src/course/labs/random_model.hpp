// The formulas of a lab that depend on chance, taken down as a program for the workers.
#pragma once

#include <map>
#include <string>

#include "expr/expression.hpp"
#include "sim/program.hpp"

namespace course {

/// `normal(40, 8)` and the like, which only a lab that simulates has.
extern const std::span<const expr::Function> random_draws;

class RandomModel : public expr::Recorder {
public:
    [[nodiscard]] std::optional<expr::Term> find(std::string_view name) const override;
    expr::TermOrError record(std::string_view operation, expr::Terms operands) override;

    /// One whose trials give `result`.
    [[nodiscard]] sim::Program program_for(expr::Term result) const;

    std::map<std::string, expr::Term, std::less<>> quantities;  ///< those that are random

private:
    sim::Program program_;
};

}  // namespace course
