#include "base/decimal.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "base/text.hpp"

namespace base {
namespace {

/// Fewer than a double holds, so that the noise of binary arithmetic is gone before rounding.
constexpr int trusted_figures = 12;
constexpr int most_decimals = 12;
constexpr int default_decimals = 6;
/// So many digits and a power of ten are exact, so their quotient is rounded as strtod would do it.
constexpr std::size_t exact_digits = 15;

std::string print(const char* pattern, int precision, double value) {
    std::array<char, 40> buffer{};
    const int length = std::snprintf(buffer.data(), buffer.size(), pattern, precision, value);
    return {buffer.data(), static_cast<std::size_t>(length)};
}

/// Exact up to 10²².
double power_of_ten(long exponent) {
    double power = 1;
    for (; exponent > 0; --exponent) power *= 10;
    return power;
}

/// A magnitude to `trusted_figures` figures, of which the first stands for 10^exponent.
struct Figures {
    std::string digits;
    long exponent = 0;
};

Figures figures_of(double magnitude) {
    if (magnitude == 0) return {std::string(trusted_figures, '0')};
    // printf is slow in WebAssembly. One multiplication does as well, except very near a tie.
    if (magnitude > 1e-9 && magnitude < 1e11) {
        const auto exponent = std::lround(std::floor(std::log10(magnitude)));
        const double scaled = magnitude * power_of_ten(trusted_figures - 1 - exponent);
        auto digits = std::to_string(std::llround(scaled));
        if (std::abs(scaled - std::round(scaled)) < 0.499 && digits.size() == trusted_figures)
            return {std::move(digits), exponent};
    }
    const auto scientific = print("%.*e", trusted_figures - 1, magnitude);
    return {scientific.substr(0, 1) + scientific.substr(2, trusted_figures - 1),
            std::strtol(&scientific[scientific.find('e') + 1], nullptr, 10)};
}

/// `magnitude` × 10^decimals, rounded, where it is small and far enough from a tie that the noise
/// of binary arithmetic cannot matter. That is nearly always, and spares the work on digits.
std::optional<double> plainly_rounded(double magnitude, int decimals) {
    const double scaled = magnitude * power_of_ten(decimals);
    const double rounded = std::floor(scaled + 0.5);
    return scaled < 1e10 && std::abs(scaled - rounded) < 0.49 ? std::optional(rounded)
                                                              : std::nullopt;
}

/// The digits of `magnitude` × 10^decimals, rounded to a whole number.
std::string scaled_digits(double magnitude, int decimals) {
    if (const auto whole = plainly_rounded(magnitude, decimals))
        return std::to_string(static_cast<long long>(*whole));
    // A large count, such as 18!, has every digit right.
    if (magnitude < 9e15 && magnitude > 1e11 && magnitude == std::floor(magnitude))
        return std::to_string(static_cast<long long>(magnitude)).append(decimals, '0');
    const auto [figures, exponent] = figures_of(magnitude);
    const auto kept = exponent + 1 + decimals;

    // The leading zero takes a carry.
    std::string digits = "0" + figures;
    bool carry = kept >= 0 && kept < trusted_figures && digits[kept + 1] >= '5';
    digits.resize(std::max(kept, 0L) + 1, '0');
    for (auto digit = digits.rbegin(); carry; ++digit) {
        carry = *digit == '9';
        *digit = carry ? '0' : static_cast<char>(*digit + 1);
    }
    return digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

double round_magnitude(double magnitude, int decimals) {
    if (const auto whole = plainly_rounded(magnitude, decimals))
        return *whole / power_of_ten(decimals);
    const auto digits = scaled_digits(magnitude, decimals);
    if (digits.size() > exact_digits)
        return std::strtod((digits + "e-" + std::to_string(decimals)).c_str(), nullptr);
    return static_cast<double>(std::strtoll(digits.c_str(), nullptr, 10)) / power_of_ten(decimals);
}

/// In WebAssembly strtod works in software floats, and a course's tables have thousands of numbers.
std::optional<double> short_decimal(std::string_view text) {
    const double sign = take(text, "-") ? -1 : 1;
    if (text.empty() || text.size() > exact_digits || !is_digit(text.front())) return std::nullopt;
    double digits = 0;
    double scale = 1;
    for (const char c : take_while(text, is_digit)) digits = 10 * digits + (c - '0');
    take(text, ".");
    for (const char c : take_while(text, is_digit)) {
        digits = 10 * digits + (c - '0');
        scale *= 10;
    }
    return text.empty() ? std::optional(sign * digits / scale) : std::nullopt;
}

/// 0 if the text starts with none.
char32_t take_currency(std::string_view& text) {
    auto rest = text;
    const char32_t sign = rest.empty() ? 0 : take_character(rest);
    // Unicode keeps a block for the rest of them, from the euro to the rupee.
    if (!std::u32string_view(U"$£¥฿").contains(sign) && (sign < U'₠' || sign > U'₿')) return 0;
    text = rest;
    return sign;
}

}  // namespace

std::string format(double value, const NumberFormat& style) {
    const double shown = style.percent ? value * 100 : value;
    if (!std::isfinite(shown)) return "–";
    const int decimals = std::clamp(style.decimals.value_or(default_decimals), 0, most_decimals);
    auto digits = scaled_digits(std::abs(shown), decimals);
    const std::size_t shortest = decimals + 1;
    if (digits.size() < shortest) digits.insert(0, shortest - digits.size(), '0');

    auto text = digits.substr(0, digits.size() - decimals);
    if (style.grouped) {
        for (auto at = std::ssize(text) - 3; at > 0; at -= 3) text.insert(at, ",");
    }
    auto fraction = digits.substr(digits.size() - decimals);
    if (!style.decimals) fraction.erase(fraction.find_last_not_of('0') + 1);
    if (!fraction.empty()) text += "." + fraction;

    if (style.notation != Notation::point) text = in_notation(text, style.notation);
    if (style.currency != 0) {
        const auto sign = encode({&style.currency, 1});
        text = style.currency_follows ? text + "\u00A0" + sign : sign + text;
    }

    const bool is_zero = digits.find_first_not_of('0') == std::string::npos;
    if (!is_zero && shown < 0) text.insert(0, "−");
    if (!is_zero && shown > 0 && style.with_sign) text.insert(0, "+");
    return style.percent ? text + "%" : text;
}

std::string fixed(double value, int decimals) { return format(value, {.decimals = decimals}); }

std::string signed_fixed(double value, int decimals) {
    return format(value, {.decimals = decimals, .with_sign = true});
}

std::string percent(double value, std::optional<int> decimals) {
    return format(value, {.decimals = decimals, .percent = true});
}

std::string count(double value) { return format(value, {.decimals = 0, .grouped = true}); }

std::string in_notation(std::string_view text, Notation notation) {
    constexpr std::array between_thousands{",", "’", ".", "\u00A0"};
    std::string written;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool in_number =
            at > 0 && at + 1 < text.size() && is_digit(text[at - 1]) && is_digit(text[at + 1]);
        if (in_number && text[at] == ',') {
            written += between_thousands.at(std::to_underlying(notation));
        } else {
            written += in_number && text[at] == '.' && has_decimal_comma(notation) ? ',' : text[at];
        }
    }
    return written;
}

std::optional<NumberFormat> parse_format(std::string_view text, Notation notation) {
    NumberFormat style{.with_sign = take(text, "+"), .notation = notation};
    style.currency = take_currency(text);
    style.grouped = take(text, ",");
    if (!text.empty() && is_digit(text.front())) {
        style.decimals = text.front() - '0';
        text.remove_prefix(1);
    }
    if (style.currency == 0) {
        style.currency = take_currency(text);
        style.currency_follows = style.decimals.has_value();
    }
    if (style.currency == 0) {
        style.percent = take(text, "%");
    } else if (!style.decimals) {
        style.decimals = std::u32string_view(U"¥₩₫").contains(style.currency) ? 0 : 2;
        style.currency_follows = has_decimal_comma(notation);
    }
    style.grouped = style.grouped || style.currency != 0;
    return text.empty() ? std::optional(style) : std::nullopt;
}

double round_to(double value, int decimals) {
    if (!std::isfinite(value)) return value;
    const double magnitude =
        round_magnitude(std::abs(value), std::clamp(decimals, 0, most_decimals));
    return value < 0 && magnitude > 0 ? -magnitude : magnitude;
}

std::string to_plain(double value) {
    if (std::abs(value) < 1e9 && round_to(value, default_decimals) == value &&
        std::abs(value) >= 1e-3)
        return (value < 0 ? "-" : "") + format(std::abs(value));
    return print("%.*g", trusted_figures, value);
}

std::optional<double> from_plain(std::string_view text) {
    if (const auto value = short_decimal(text)) return value;
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string terminated(text);
    char* end = nullptr;
    const double value = std::strtod(terminated.c_str(), &end);
    return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace base
