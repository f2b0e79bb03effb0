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
    bool has_bare_comma = false;  ///< which may part a list, or be a decimal mark
};

/// With a point as the decimal mark, if the comma is taken to be one.
Math with_points(Math math) {
    if (math.kind == MathKind::number && math.text.contains(',')) {
        std::erase(math.text, '.');
        std::ranges::replace(math.text, ',', '.');
    } else if (math.kind == MathKind::number && math.text.size() > 4 &&
               !math.text.starts_with('0') && math.text[math.text.size() - 4] == '.') {
        std::erase(math.text, '.');
    }
    for (auto& part : math.parts) part = with_points(std::move(part));
    return math;
}

bool has_bare_comma(const Math& math) {
    return math.text == "," || std::ranges::any_of(math.parts, has_bare_comma);
}

Side read_side(Math row) {
    Side side;
    while (!row.parts.empty()) {
        const auto& last = row.parts.back();
        const bool is_punctuation = last.text == "." || last.text == "," || last.text == ";";
        if (last.kind != MathKind::word && last.kind != MathKind::space &&
            last.kind != MathKind::tag && !is_punctuation)
            break;
        if (last.kind == MathKind::word) side.unit = base::trim(last.text);
        row.parts.pop_back();
    }
    side.has_bare_comma = has_bare_comma(row);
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

/// 1 = 0 may end a proof, a lecturer's log may have any base, and units may change on the way.
bool is_plain_sum(const Side& side, const Side& result) {
    return !last_place(side.text) && !side.text.contains("log") && side.unit == result.unit &&
           !result.has_bare_comma && side.text.contains('%') == result.text.contains('%');
}

/// Compares each side with the next one that is a single number.
void check_chain(const std::vector<Side>& sides, Rigour rigour, ArithmeticCheck& check) {
    for (auto side = sides.begin(); side != sides.end(); ++side) {
        const auto result = std::find_if(side + 1, sides.end(), [](const Side& later) {
            return last_place(later.text).has_value();
        });
        if (result == sides.end() || (!side->unit.empty() && side->unit != result->unit)) continue;
        if (side->has_bare_comma || (rigour == Rigour::plain_sums && !is_plain_sum(*side, *result)))
            continue;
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

ArithmeticCheck check_row(const Math& formula, Rigour rigour) {
    ArithmeticCheck check;
    std::vector<Side> sides;
    Math row;
    for (const auto& part : formula.parts) {
        const bool separates = part.is_wide_space();
        if (part.kind != MathKind::relation && !separates) {
            row.parts.push_back(part);
            continue;
        }
        sides.push_back(read_side(std::exchange(row, {})));
        const bool joins = part.text == "=" || (part.text == "≈" && rigour == Rigour::as_printed);
        if (!joins) check_chain(std::exchange(sides, {}), rigour, check);
    }
    sides.push_back(read_side(row));
    check_chain(sides, rigour, check);
    return check;
}

bool has_decimal_comma(const Math& math) {
    const auto comma = math.kind == MathKind::number ? math.text.rfind(',') : std::string::npos;
    if (comma != std::string::npos)
        return math.text.starts_with("0,") ||
               (math.text.size() != comma + 4 && !math.text.substr(comma).contains('.'));
    return std::ranges::any_of(math.parts, has_decimal_comma);
}

}  // namespace

ArithmeticCheck check_arithmetic(const Math& formula, Rigour rigour, bool expects_comma) {
    auto with_point = check_row(formula, rigour);
    const bool has_comma = expects_comma || has_decimal_comma(formula);
    if (!has_comma) return with_point;
    auto with_comma = check_row(with_points(formula), rigour);
    return with_point.disagreements.empty() && with_point.compared > 0 ? with_point : with_comma;
}

}  // namespace document
