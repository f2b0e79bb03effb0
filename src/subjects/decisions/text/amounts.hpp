// A tree's numbers, to and from text.
#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "base/decimal.hpp"
#include "subjects/decisions/models/tree_model.hpp"

namespace decisions {

/// How a tree's numbers are shown.
struct NumberStyle {
    std::string currency;
    base::Notation notation = base::Notation::point;

    /// 0.528, 1,250.50 or −£70.
    [[nodiscard]] std::string value(double number) const;
    [[nodiscard]] std::string signed_value(double number) const;
    [[nodiscard]] std::string chance(double number) const;
};

/// A number, and the formula that gave it if that uses the model's quantities.
struct Amount {
    double value = 0;
    std::string formula;
};

/// An expression or, failing that, a number as people type one. `scope` has the model's quantities.
std::expected<Amount, std::string> read_amount(std::string_view text, const TreeModel& model,
                                               const expr::Scope& scope);

/// The formula if there is one, and otherwise the number with all its digits.
std::string written(const std::string& formula, double value);

/// Turns chances that were cut short, such as 0.333333, back into the fractions that sum to 1.
void restore_fractions(TreeNode& node);

}  // namespace decisions
