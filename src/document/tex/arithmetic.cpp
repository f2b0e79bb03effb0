#include "document/tex/arithmetic.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "expr/expression.hpp"

namespace document {
namespace {

struct Side {
    std::string text;
    std::string unit;
    std::optional<double> value;
};

Side read_side(Math row) {
    Side side;
    while (!row.parts.empty()) {
        const auto& last = row.parts.back();
        const bool is_punctuation = last.text == "." || last.text == "," || last.text == ";";
        if (last.kind != MathKind::word && last.kind != MathKind::space && !is_punctuation) break;
        if (last.kind == MathKind::word) side.unit = base::trim(last.text);
        row.parts.pop_back();
    }
    side.text = base::trim(linear_text(row));
    auto characters = base::decode(side.text);
    std::erase_if(characters, [](char32_t c) { return std::u32string_view(U"£€$¥,").contains(c); });
    side.text = base::encode(characters);
    std::ranges::replace(side.text, '[', '(');
    std::ranges::replace(side.text, ']', ')');
    if (const auto value = expr::evaluate(side.text)) side.value = *value;
    return side;
}

/// One unit in the last place of a side that is a single number.
std::optional<double> last_place(std::string_view text) {
    if (!base::take(text, "−")) base::take(text, "+");
    if (base::take_while(text, base::is_digit).empty()) return std::nullopt;
    auto decimals = base::take(text, ".") ? base::take_while(text, base::is_digit).size() : 0;
    if (base::take(text, "%")) decimals += 2;
    if (!text.empty()) return std::nullopt;
    return std::pow(10.0, -static_cast<double>(decimals));
}

/// Compares each side with the next one that is a single number.
void check_chain(const std::vector<Side>& sides, ArithmeticCheck& check) {
    for (auto side = sides.begin(); side != sides.end(); ++side) {
        const auto result = std::find_if(side + 1, sides.end(), [](const Side& later) {
            return last_place(later.text).has_value();
        });
        if (result == sides.end() || (!side->unit.empty() && side->unit != result->unit)) continue;
        const auto worked = side->value;
        const auto printed = result->value;
        if (!worked || !printed) continue;
        ++check.compared;
        constexpr double binary_slack = 1 + 1e-9;
        if (std::abs(*worked - *printed) > last_place(result->text).value_or(0) * binary_slack) {
            check.disagreements.push_back(side->text + " is " + base::format(*worked) + ", not " +
                                          result->text + ". Print more decimals.");
        }
    }
}

}  // namespace

ArithmeticCheck check_arithmetic(const Math& formula) {
    ArithmeticCheck check;
    std::vector<Side> sides;
    Math row;
    for (const auto& part : formula.parts) {
        const bool separates = part.kind == MathKind::space && part.text == "quad";
        if (part.kind != MathKind::relation && !separates) {
            row.parts.push_back(part);
            continue;
        }
        sides.push_back(read_side(std::exchange(row, {})));
        if (part.text != "=" && part.text != "≈") check_chain(std::exchange(sides, {}), check);
    }
    sides.push_back(read_side(row));
    check_chain(sides, check);
    return check;
}

}  // namespace document
