#include "expr/recurring.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace expr {
namespace {

constexpr std::string_view overline = "\u0305";

/// `start` is all that comes before the period, with its decimal point.
std::string as_fraction(std::string_view start, std::string_view period) {
    const auto places = start.size() - start.find('.') - 1;
    return "(0" + std::string(start) + "+" + std::string(period) + "/" +
           std::string(period.size(), '9') + std::string(places, '0') + ")";
}

/// The length of the shortest run of digits that `fraction` ends with twice, or 0.
std::size_t repeated_length(std::string_view fraction) {
    for (std::size_t length = 1; 2 * length <= fraction.size(); ++length) {
        const auto before = fraction.substr(0, fraction.size() - length);
        if (before.ends_with(fraction.substr(before.size()))) return length;
    }
    return 0;
}

std::string_view take_bracketed_digits(std::string_view& text) {
    auto rest = text;
    if (!base::take(rest, "(")) return {};
    const auto digits = base::take_while(rest, base::is_digit);
    if (digits.empty() || !base::take(rest, ")")) return {};
    text = rest;
    return digits;
}

bool take_recurring_word(std::string_view& text) {
    auto rest = base::trim(text);
    const auto word = base::take_while(rest, base::is_letter);
    if (!std::ranges::contains(base::split("r,rec,recurring,repeating,periodic", ','), word))
        return false;
    text = rest;
    return true;
}

/// "0.(6)" has no other meaning. Phones put a space after the mark.
std::optional<std::string> take_bare_period(std::string_view whole, std::string_view& text) {
    auto rest = text;
    if (!base::take(rest, ".") && !base::take(rest, ",")) return std::nullopt;
    base::take(rest, " ");
    const auto period = take_bracketed_digits(rest);
    if (period.empty()) return std::nullopt;
    text = rest;
    return as_fraction(std::string(whole) + ".", period);
}

}  // namespace

std::optional<std::string> take_recurrence(std::string_view numeral, std::string_view& rest,
                                           bool if_in_doubt) {
    const auto point = numeral.find('.');
    if (point == std::string_view::npos) return take_bare_period(numeral, rest);
    const auto fraction = numeral.substr(point + 1);
    const auto repeating_last = [&](std::size_t length) {
        return as_fraction(numeral, numeral.substr(numeral.size() - length));
    };
    if (rest.starts_with(overline)) {
        // A line covers the whole period, and dots only its ends.
        std::string period(1, numeral.back());
        while (base::take(rest, overline)) period += base::take_while(rest, base::is_digit);
        return as_fraction(numeral.substr(0, numeral.size() - 1), period);
    }
    const auto repeated = repeated_length(fraction);
    if (take_recurring_word(rest)) {
        // "0.27 recurring" is said of both 0.2727… and 0.2777….
        return repeating_last(
            std::max(repeated > 0 || !if_in_doubt ? repeated : fraction.size(), std::size_t{1}));
    }
    if (!if_in_doubt) return std::nullopt;
    if (repeated > 0 && base::take(rest, "...")) return repeating_last(repeated);
    const auto period = take_bracketed_digits(rest);
    return period.empty() ? std::nullopt : std::optional(as_fraction(numeral, period));
}

}  // namespace expr
