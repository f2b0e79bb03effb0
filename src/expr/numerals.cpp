#include "expr/numerals.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "expr/recurring.hpp"

namespace expr {
namespace {

bool all_digits(std::string_view text) { return std::ranges::all_of(text, base::is_digit); }
bool starts_with_digit(std::string_view text) {
    return !text.empty() && base::is_digit(text.front());
}
bool is_mark(char c) { return c == '.' || c == ',' || c == '\''; }

/// The digits of a whole part grouped in threes, or in the Indian way (1,00,000).
std::optional<std::string> ungroup(std::string_view whole) {
    const auto separator = std::ranges::find_if_not(whole, base::is_digit);
    if (separator == whole.end()) return std::string(whole);
    const auto groups = base::split(whole, *separator);
    const auto first = groups.front();
    if (first.empty() || first.size() > 3 || first.front() == '0') return std::nullopt;
    if (groups.back().size() != 3) return std::nullopt;

    std::string digits(first);
    for (const auto group : std::span(groups).subspan(1)) {
        if (group.size() < 2 || group.size() > 3 || !all_digits(group)) return std::nullopt;
        digits += group;
    }
    return digits;
}

std::optional<std::string> read_numeral(std::string_view numeral, char decimal_mark) {
    const auto mark = numeral.find(decimal_mark);
    auto whole = ungroup(numeral.substr(0, mark));
    if (!whole || mark == std::string_view::npos) return whole;
    std::string fraction(numeral.substr(mark + 1));
    // "0.522 500" is one number, but "0.56 100" is two.
    if (fraction.find(' ') == 3) std::erase(fraction, ' ');
    return all_digits(fraction) ? std::optional(*whole + "." + fraction) : std::nullopt;
}

/// Whether `text` starts with a space and exactly three digits, as in "1 300".
bool starts_with_spaced_group(std::string_view text) {
    return base::take(text, " ") && base::take_while(text, base::is_digit).size() == 3;
}

std::string_view take_numeral(std::string_view& text) {
    const auto start = text;
    while (!text.empty()) {
        const bool joins = is_mark(text.front()) && starts_with_digit(text.substr(1));
        if (!base::is_digit(text.front()) && !joins && !starts_with_spaced_group(text)) break;
        text.remove_prefix(1);
    }
    return start.substr(0, start.size() - text.size());
}

/// Takes the " 1/2" of a mixed number.
std::string_view take_proper_fraction(std::string_view& text) {
    auto rest = text;
    if (base::take_while(rest, base::is_space).empty()) return {};
    const auto start = rest;
    const auto numerator = base::from_plain(base::take_while(rest, base::is_digit));
    if (!numerator || !base::take(rest, "/")) return {};
    if (base::from_plain(base::take_while(rest, base::is_digit)) <= numerator) return {};
    text = rest;
    return start.substr(0, start.size() - rest.size());
}

/// Takes the "k" of "1.3k", and gives the zeros that it stands for.
std::size_t take_multiplier(std::string_view& text) {
    constexpr auto multipliers = std::to_array<std::pair<std::string_view, std::size_t>>({
        {"k,thousand,tsd,tys,к,тыс,千", 3},
        {"万", 4},
        {"lakh,lakhs", 5},
        {"million,millions,mio,mln,млн", 6},
        {"crore,crores", 7},
        {"billion,bn", 9},
    });
    for (const auto& [words, zeros] : multipliers) {
        for (const auto word : base::split(words, ',')) {
            auto rest = base::trim(text);
            if (!base::take(rest, word) || (!rest.empty() && base::is_name_character(rest.front())))
                continue;
            text = rest;
            return zeros;
        }
    }
    return 0;
}

/// Moving the point keeps the entry a plain number, which is marked by its typed digits.
std::string with_point_moved(std::string_view numeral, std::size_t places) {
    const auto whole = base::take_while(numeral, base::is_digit);
    base::take(numeral, ".");
    std::string fraction(numeral);
    fraction.resize(std::max(fraction.size(), places), '0');
    if (fraction.size() > places) fraction.insert(places, ".");
    return std::string(whole) + fraction;
}

/// Takes a numeral with whatever belongs to it.
std::string take_standard_number(std::string_view& text, NumeralStyle style) {
    const auto numeral = take_numeral(text);
    const auto standard = read_numeral(numeral, style.decimal_mark).or_else([&] {
        return read_numeral(numeral, style.decimal_mark == '.' ? ',' : '.');
    });
    if (!standard) return std::string(numeral);
    if (text.empty()) return *standard;
    if (auto exact = take_recurrence(*standard, text, style.recurs)) return std::move(*exact);
    base::take(text, "...");
    if (const auto zeros = take_multiplier(text); zeros > 0)
        return with_point_moved(*standard, zeros);
    const auto fraction = all_digits(*standard) ? take_proper_fraction(text) : "";
    return fraction.empty() ? *standard : "(" + *standard + "+" + std::string(fraction) + ")";
}

}  // namespace

std::string standardise_numerals(std::string_view text, NumeralStyle style) {
    std::string result;
    while (!text.empty()) {
        if (base::is_letter(text.front())) {
            result += base::take_while(text, base::is_letter);
            // The digits of log10 are no numeral.
            if (result.ends_with("log") && base::take(text, "10")) result += "10";
            continue;
        }
        // In (2).(3) the point starts no number.
        const auto last = base::trim(result);
        const bool follows_number =
            last.ends_with(')') || (!last.empty() && base::is_digit(last.back()));
        const bool bare_fraction = (is_mark(text.front()) && starts_with_digit(text.substr(1))) ||
                                   (text.starts_with(".(") && !follows_number);
        const auto before = text.size();
        if (base::is_digit(text.front()) || bare_fraction)
            result += take_standard_number(text, style);
        if (text.size() < before) continue;
        result += text.front();
        text.remove_prefix(1);
    }
    return result;
}

}  // namespace expr
