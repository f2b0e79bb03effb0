#include "subjects/decisions/text/amounts.hpp"

#include <cmath>

#include "base/text.hpp"
#include "expr/typed.hpp"

namespace decisions {
namespace {

/// The fraction, such as 1/3, that gives `chance` when cut to `decimals`. Otherwise `chance`.
double unrounded(double chance, int decimals) {
    constexpr int largest_denominator = 1000;
    if (base::round_to(chance, decimals - 2) == chance) return chance;
    const double within = 0.51 * std::pow(10.0, -decimals);
    for (int denominator = 3; denominator <= largest_denominator; ++denominator) {
        const double fraction = std::round(chance * denominator) / denominator;
        if (std::abs(fraction - chance) <= within) return fraction;
    }
    return chance;
}

}  // namespace

std::string NumberStyle::value(double number) const {
    constexpr double large = 10;
    constexpr double tiny = 0.01;
    const double size = std::abs(number);
    const double rounded = base::round_to(size, 2);
    auto digits = base::fixed(size, rounded == base::round_to(size, 3) ? 2 : 3);
    if (size < tiny) {
        digits = base::format(size);
    } else if (!currency.empty() || size >= large || base::round_to(size, 3) == std::round(size)) {
        digits = base::format(
            rounded, {.decimals = rounded == std::round(rounded) ? 0 : 2, .grouped = true});
    }
    const std::string sign = number < 0 && digits != "0" ? "−" : "";
    digits = base::in_notation(digits, notation);
    if (currency.empty()) return sign + digits;
    const bool follows = base::has_decimal_comma(notation) ||
                         (base::is_letter(currency.front()) && !currency.ends_with('$'));
    return sign + (follows ? digits + "\u00A0" + currency : currency + digits);
}

std::string NumberStyle::signed_value(double number) const {
    return (number > 0 ? "+" : "") + value(number);
}

std::string NumberStyle::chance(double number) const {
    return base::in_notation(base::percent(base::round_to(number, 4)), notation);
}

std::expected<Amount, std::string> read_amount(std::string_view text, const TreeModel& model,
                                               const expr::Scope& scope) {
    std::string entry = base::one_line(text);
    const bool is_formula = uses_quantities(model, entry);
    if (const auto at = entry.find(model.currency); !is_formula && at != std::string::npos)
        entry.erase(at, model.currency.size());
    auto value = expr::evaluate(entry, scope);
    if (!value && !is_formula) {
        const auto readings = expr::read_typed(entry, {}, scope.notation);
        if (readings && readings->front().unit <= expr::Unit::percent)
            value =
                readings->front().value / (readings->front().unit == expr::Unit::percent ? 100 : 1);
    }
    if (!value) return std::unexpected(value.error());
    if (std::abs(*value) > largest_payoff)
        return std::unexpected("A number can be up to " + base::count(largest_payoff) + ".");
    return Amount{*value, is_formula ? entry : ""};
}

std::string written(const std::string& formula, double value) {
    return formula.empty() ? base::to_plain(value) : formula;
}

// The text has twelve decimals of a chance. A field shows six, and those are taken for a fraction
// only where that makes the chances sum to 1.
void restore_fractions(TreeNode& node) {
    for (auto& branch : node.branches) {
        branch.chance = unrounded(branch.chance, 12);
        restore_fractions(branch);
    }
    if (node.kind != NodeKind::chance || has_valid_chances(node)) return;
    TreeNode mended;
    for (const auto& branch : node.branches)
        mended.branches.push_back({.chance = unrounded(branch.chance, 6)});
    if (!has_valid_chances(mended)) return;
    for (std::size_t index = 0; index < node.branches.size(); ++index)
        node.branches[index].chance = mended.branches[index].chance;
}

}  // namespace decisions
