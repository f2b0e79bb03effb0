// Numbers as a textbook prints them: rounded half away from zero on their decimal value, so that
// 0.5225 shows as 0.523 although the nearest double is a little below it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace base {

/// The decimal mark, and then what stands between thousands.
enum class Notation : std::uint8_t {
    point,
    point_and_apostrophe,
    comma_and_point,
    comma_and_space
};

constexpr bool has_decimal_comma(Notation notation) {
    return notation >= Notation::comma_and_point;
}

struct NumberFormat {
    std::optional<int> decimals;  ///< unset: as many as it needs, up to six
    bool with_sign = false;
    bool percent = false;
    bool grouped = false;  ///< with thousands separators
    Notation notation = Notation::point;
    bool currency_follows = false;
    char32_t currency = 0;
};

/// Negative numbers get a real minus sign (U+2212). What is not finite shows as a dash.
std::string format(double value, const NumberFormat& style = {});

std::string fixed(double value, int decimals);
std::string signed_fixed(double value, int decimals);
std::string percent(double value, std::optional<int> decimals = {});

/// A whole number with thousands separators.
std::string count(double value);

/// Text whose numbers are written with a point, in another notation.
std::string in_notation(std::string_view text, Notation notation);

/// Reads a format as authors write it: `3`, `+2`, `1%`, `,0`, `€`, `$0`, `2€`.
std::optional<NumberFormat> parse_format(std::string_view text,
                                         Notation notation = Notation::point);

inline constexpr const char* format_advice = "The format should look like 2, +2, 1%, ,0 or €.";

double round_to(double value, int decimals);

/// The form for links and storage: ASCII, with twelve significant figures.
std::string to_plain(double value);

/// Reads a finite number in the form that to_plain writes, and nothing else.
std::optional<double> from_plain(std::string_view text);

}  // namespace base
