#include "practice/drill/picks.hpp"

#include <algorithm>
#include <cmath>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace practice {
namespace {

constexpr double most_values = 1e9;

/// The values in "a, min(b, c))", which is a call without its name and opening bracket.
std::expected<std::vector<double>, std::string> read_arguments(std::string_view text,
                                                               const expr::Scope& scope) {
    if (!text.ends_with(')'))
        return std::unexpected("A pick should be all that stands after the = sign.");
    text.remove_suffix(1);
    std::vector<double> values;
    while (true) {
        int depth = 0;
        const auto argument = base::take_while(text, [&](char c) {
            depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
            return c != ',' || depth > 0;
        });
        const auto value = expr::evaluate(argument, scope);
        if (!value) return std::unexpected(value.error());
        values.push_back(*value);
        if (!base::take(text, ",")) return values;
    }
}

}  // namespace

std::optional<std::expected<Pick, std::string>> Pick::read(std::string_view expression,
                                                           const expr::Scope& scope) {
    const auto name = base::lower_case(base::take_while(expression, base::is_name_character));
    const bool is_list = name == "one_of";
    expression = base::trim(expression);
    if ((!is_list && name != "pick") || !base::take(expression, "(")) return std::nullopt;
    return read_arguments(expression, scope)
        .and_then([&](const auto& values) -> std::expected<Pick, std::string> {
            Pick pick;
            if (is_list) {
                pick.options_ = values;
                return pick;
            }
            if (values.size() != 3 && values.size() != 5)
                return std::unexpected("A pick takes three or five values.");
            const double steps =
                values[2] > 0 ? std::floor(base::round_to((values[1] - values[0]) / values[2], 6))
                              : -1;
            if (steps < 0 || steps > most_values)
                return std::unexpected("A pick runs from low to high, in a step above zero.");
            pick.low_ = values[0];
            pick.step_ = values[2];
            pick.count_ = static_cast<std::size_t>(steps) + 1;
            pick.least_ = values.size() == 5 ? values[3] : values[0];
            pick.most_ = values.size() == 5 ? values[4] : values[1];
            pick.whole_ =
                pick.low_ == std::round(pick.low_) && pick.step_ == std::round(pick.step_);
            return pick;
        });
}

double Pick::draw(sim::Random& random) const {
    if (!options_.empty()) return options_[random.below(options_.size())];
    return base::round_to(low_ + step_ * static_cast<double>(random.below(count_)), 10);
}

double Pick::nearest(double value) const {
    if (!options_.empty())
        return std::ranges::min(options_, {},
                                [&](double option) { return std::abs(option - value); });
    const double steps =
        std::clamp(std::round((value - low_) / step_), 0.0, static_cast<double>(count_ - 1));
    return base::round_to(low_ + step_ * steps, 10);
}

bool Pick::allows(double value) const {
    if (!options_.empty()) return std::ranges::contains(options_, value);
    // The question must be able to show every decimal that the answer depends on.
    constexpr int most_decimals = 4;
    return value >= least_ && value <= most_ &&
           value == base::round_to(value, whole_ ? 0 : most_decimals);
}

std::string Pick::requirement() const {
    if (options_.empty()) {
        return std::string(whole_ ? "a whole number" : "a number with at most four decimals") +
               " from " + base::format(least_) + " to " + base::format(most_);
    }
    std::string words;
    for (const double option : options_)
        words += (words.empty() ? "one of " : ", ") + base::format(option);
    return words;
}

}  // namespace practice
