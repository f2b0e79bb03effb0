#include "expr/reading.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "expr/expression.hpp"

namespace expr {
namespace {

void count_typed_digits(std::string_view text, Reading& reading) {
    if (!base::take(text, "-")) base::take(text, "+");
    text = base::trim(text);
    if (text.find_first_not_of("0123456789.") != std::string_view::npos) return;
    const auto point = text.find('.');
    reading.decimals =
        point == std::string_view::npos ? 0 : static_cast<int>(text.size() - point - 1);
    base::take_while(text, [](char c) { return c == '0' || c == '.'; });
    reading.significant_figures = static_cast<int>(std::ranges::count_if(text, base::is_digit));
}

std::expected<Reading, std::string> read_amount(std::string_view text, Unit unit) {
    return evaluate(text).transform([&](double value) {
        Reading reading{.value = value, .unit = unit};
        count_typed_digits(text, reading);
        return reading;
    });
}

/// "21:40", "1:05:00" or "1:05 h".
std::optional<Reading> read_clock_face(std::string_view text) {
    const auto unit = take_unit(text);
    if (unit && seconds_in(*unit) == 0) return std::nullopt;
    const auto parts = base::split(text, ':');
    if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
    Reading time{.unit = Unit::seconds};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto part = read_amount(parts[index], Unit::seconds);
        if (!part || !part->decimals || !base::is_digit(parts[index].front())) return std::nullopt;
        const bool two_digits = parts[index].substr(0, parts[index].find('.')).size() == 2;
        if (index > 0 && (part->value >= 60 || !two_digits)) return std::nullopt;
        time.value = time.value * 60 + part->value;
        time.decimals = part->decimals;
    }
    if (unit == Unit::hours && parts.size() == 2) time.value *= 60;
    return time;
}

/// "21 min 40 s", "21m40" or "1 h and 5 min".
std::optional<Reading> read_duration(std::string_view text) {
    Reading time{.unit = Unit::seconds};
    double previous_size = 0;
    int parts = 0;
    for (; !text.empty(); ++parts) {
        const auto is_numeral = [](char c) { return base::is_digit(c) || c == '.'; };
        const auto amount = read_amount(base::take_while(text, is_numeral), Unit::seconds);
        const auto words = "0" + std::string(base::take_while(text, std::not_fn(is_numeral)));
        auto rest = base::trim(words);
        if (!base::take_ending(rest, "and,+") && rest.ends_with(',')) rest.remove_suffix(1);
        const auto unit = take_unit(rest);
        const double size = unit ? seconds_in(*unit) : previous_size / 60;
        if (!amount || rest != "0" || size < 1) return std::nullopt;
        time.value += amount->value * size;
        time.decimals = amount->decimals;
        previous_size = size;
    }
    return parts > 1 && std::isfinite(time.value) ? std::optional(time) : std::nullopt;
}

}  // namespace

std::expected<Reading, std::string> read_standard(std::string_view text, std::string_view counted) {
    if (auto time = read_clock_face(text).or_else([&] { return read_duration(text); })) {
        return *time;
    }
    auto amount = text;
    const auto unit =
        base::take_ending(amount, counted) ? Unit::none : take_unit(amount).value_or(Unit::none);
    if (const auto word = stray_unit(amount)) {
        return std::unexpected(base::quote(*word) + " is out of place: give one unit, at the end.");
    }
    // In "40% * 80%" the last sign belongs to its own number, not to the whole.
    if (unit == Unit::percent && amount.contains('%')) return read_amount(text, Unit::none);
    return read_amount(amount, unit);
}

std::string describe(const Reading& reading) {
    return base::format(reading.value, {.decimals = reading.decimals}) +
           std::string(unit_suffix(reading.unit));
}

}  // namespace expr
