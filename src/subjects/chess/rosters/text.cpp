#include "subjects/chess/rosters/text.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "expr/keyboards.hpp"
#include "subjects/chess/rosters/words.hpp"

namespace roster {
namespace {

constexpr std::string_view gap_marks = " \t,;:|()\"=";
constexpr char fixed_space = '\v';

/// A line with one ASCII character for each of its own, and 'x' for any letter beyond ASCII.
struct Spelling {
    std::string plain;
    std::vector<std::string> written;
};

Spelling spelling_of(std::string_view text) {
    Spelling spelling;
    for (const char32_t character : base::decode(text)) {
        auto written = base::encode({&character, 1});
        auto plain =
            written.size() == 1 ? base::lower_case(written) : expr::normalise_keys(written);
        // Stars are Markdown's emphasis, or the mark of an estimate.
        if (plain == "*") continue;
        if (plain.empty()) {
            if (!spelling.written.empty()) spelling.written.back() += written;
            continue;
        }
        if (std::u32string_view(U"\u00A0\u2009\u202F").contains(character)) plain = fixed_space;
        if (plain == "[" || plain == "]" || plain == "~" || character == U'“') plain = "(";
        if (plain == "·") plain = "-";
        if (plain.size() > 1) plain = base::is_ascii(plain.front()) ? "%" : "x";
        spelling.plain += plain;
        spelling.written.push_back(std::move(written));
    }
    return spelling;
}

bool is_gap(char c) { return gap_marks.contains(c) || c == fixed_space; }
bool all_digits(std::string_view text) { return std::ranges::all_of(text, base::is_digit); }

/// Whether the first of `rest` ends `token`, as in "1.Ann", "2.450" and "Ann-1850".
bool ends_token(std::string_view token, std::string_view rest) {
    const char mark = rest.front();
    if (is_gap(mark)) return true;
    if (token.empty() || (mark != '.' && mark != '-')) return false;
    rest.remove_prefix(1);
    const auto digits = base::take_while(rest, base::is_digit).size();
    const bool before_rating = digits == 3 || digits == 4;
    if (token.size() <= 2 && all_digits(token)) return digits == 0 || before_rating;
    return mark == '-' && before_rating && std::ranges::none_of(token, base::is_digit);
}

/// What federations put after a rating: "K", "P12", "/12" or "?" for a provisional one, and "-45"
/// for the number of events.
bool is_rating_mark(std::string_view mark) {
    if (mark.size() == 1 && std::string_view("abcdefknpr?+").contains(mark)) return true;
    return mark.size() >= 2 && mark.size() <= 4 && std::string_view("p/-").contains(mark.front()) &&
           all_digits(mark.substr(1));
}

std::optional<double> number_in(std::string_view plain) {
    base::take(plain, "#");
    std::string digits(base::take_while(plain, base::is_digit));
    if (digits.size() == 1 && plain.size() == 4 && base::take(plain, "'"))
        digits += base::take_while(plain, base::is_digit);
    const bool may_be_marked = digits.size() == 3 || digits.size() == 4;
    if (!digits.empty() && base::take(plain, "."))
        digits += "." + std::string(base::take_while(plain, base::is_digit));
    if (!plain.empty() && !(may_be_marked && is_rating_mark(plain))) return std::nullopt;
    return base::from_plain(digits);
}

/// A token, with what is needed only to join it to its neighbours.
struct Scanned {
    Token token;
    std::string plain;
    bool shares_cell = false;  ///< with the one before, for certain
};

std::optional<Token::Kind> kind_of(std::string_view plain) {
    const auto first =
        std::ranges::find_if(plain, [](char c) { return base::is_letter(c) || base::is_digit(c); });
    if (first == plain.end()) return std::nullopt;
    if (base::is_letter(*first)) return Token::Kind::word;
    return number_in(plain) ? Token::Kind::number : Token::Kind::code;
}

std::vector<Scanned> scan(std::string_view text, char separator) {
    const auto [plain, written] = spelling_of(text);
    const bool has_cells = separator != 0 && separator != ',';
    std::vector<Scanned> found;
    Scanned next;
    bool quoted = false;
    bool fixed = false;
    for (std::size_t at = 0; at <= plain.size(); ++at) {
        if (at < plain.size() && !ends_token(next.plain, std::string_view(plain).substr(at))) {
            next.plain += plain[at];
            next.token.written += written[at];
            continue;
        }
        if (const auto kind = kind_of(next.plain)) {
            next.token.kind = *kind;
            next.token.number = number_in(next.plain).value_or(0);
            next.shares_cell = has_cells || quoted || fixed;
            found.push_back(std::exchange(next, {.token = {.column = next.token.column}}));
        }
        next.plain.clear();
        next.token.written.clear();
        const char mark = at < plain.size() ? plain[at] : ' ';
        fixed = mark == fixed_space;
        next.token.gap += fixed ? ' ' : mark;
        quoted = quoted != (mark == '"');
        if (mark == separator && !quoted) ++next.token.column;
    }
    return found;
}

bool could_be_thousands(const Scanned& digit, const Scanned& rest) {
    const auto& gap = rest.token.gap;
    auto after = std::string_view(rest.plain);
    return digit.plain.size() == 1 && digit.token.number >= 1 && digit.token.number <= 3 &&
           rest.token.kind == Token::Kind::number && (gap == "," || gap == " " || gap == ".") &&
           base::take_while(after, base::is_digit).size() == 3;
}

bool is_decimal_part(const Scanned& part) {
    return part.token.gap == "," && part.plain.size() <= 2 && all_digits(part.plain) &&
           (part.shares_cell || part.plain == "00");
}

std::vector<Token> tokens_of(std::string_view text, char separator) {
    const auto scanned = scan(text, separator);
    std::vector<Token> tokens;
    for (std::size_t at = 0; at < scanned.size(); ++at) {
        const auto& each = scanned[at];
        if (!tokens.empty() && tokens.back().is_rating() && is_decimal_part(each)) {
            tokens.back().number += base::from_plain("0." + each.plain).value_or(0);
            continue;
        }
        tokens.push_back(each.token);
        if (at == 0 || !could_be_thousands(scanned[at - 1], each)) continue;
        // In "Board 3 950" the digit belongs to the word.
        if (at >= 2 && scanned[at - 1].token.gap == " " && takes_a_number(scanned[at - 2].token))
            continue;
        tokens[tokens.size() - 2].may_join = true;
        if (each.shares_cell) join_thousands(tokens, tokens.size() - 2);
    }
    return tokens;
}

char separator_of(std::string_view line) {
    std::string bare;
    bool quoted = false;
    for (const char c : line) {
        quoted = quoted != (c == '"');
        if (!quoted) bare += c;
    }
    for (const char c : {'\t', '|', ';', ','}) {
        if (bare.contains(c)) return c;
    }
    return 0;
}

}  // namespace

std::vector<std::string> Line::cells() const {
    std::vector<std::string> all(1);
    bool in_quotes = false;
    char before = 0;
    for (const char c : text) {
        if (c == '"') {
            in_quotes = !in_quotes;
            if (in_quotes && before == '"') all.back() += c;
        } else if (c == separator && !in_quotes) {
            all.emplace_back();
        } else {
            all.back() += c;
        }
        before = c;
    }
    return all;
}

std::string Line::fault(const std::string& what) const {
    return "Line " + std::to_string(number) + ": " + what;
}

std::string Line::quoted() const {
    std::string shown(base::trim(text));
    std::ranges::replace(shown, '\t', ' ');
    return base::quote(base::shorten(shown));
}

std::vector<Line> lines_of(std::string_view text) {
    base::take(text, "\uFEFF");
    // A spreadsheet puts quotes around a cell that has several lines.
    const bool quotes_pair_up = std::ranges::count(text, '"') % 2 == 0;
    std::vector<Line> lines{{.number = 1}};
    int number = 1;
    bool quoted = false;
    while (!text.empty()) {
        const bool ends = base::take(text, "\r\n") || base::take(text, "\r") ||
                          base::take(text, "\n") || base::take(text, "\u2028");
        if (ends) ++number;
        if (ends && !quoted) {
            lines.push_back({.number = number});
            continue;
        }
        const char c = ends ? ' ' : text.front();
        if (!ends) text.remove_prefix(1);
        if (c == '"' && quotes_pair_up) quoted = !quoted;
        lines.back().text += c;
    }
    for (auto& line : lines) {
        line.separator = separator_of(line.text);
        line.tokens = tokens_of(line.text, line.separator);
    }
    std::erase_if(lines, [](const Line& line) { return line.tokens.empty(); });
    return lines;
}

std::vector<Token> tokens_of_cell(std::string_view cell) { return tokens_of(cell, '\t'); }

void join_thousands(std::vector<Token>& tokens, std::size_t index) {
    auto& digit = tokens[index];
    const auto& rest = tokens[index + 1];
    digit.number = 1000 * digit.number + rest.number;
    digit.written += rest.gap + rest.written;
    digit.may_join = false;
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(index) + 1);
}

std::string missing_rating(const Line& line, std::span<const Token> tokens) {
    constexpr double largest_stray = 100'000;  // more is an id
    for (const auto& token : tokens) {
        const auto shown = base::quote(base::shorten(token.written));
        const auto digits = std::ranges::count_if(token.written, base::is_digit);
        if (token.kind == Token::Kind::code && digits >= 3 && digits <= 4)
            return line.fault(shown + " is not a number.");
        if (token.kind == Token::Kind::number && token.number > 20 && token.number < largest_stray)
            return line.fault(shown + " is not a rating from 100 to 4000.");
    }
    return line.fault(line.quoted() +
                      " has no rating from 100 to 4000. Give an unrated player an estimate, and "
                      "remove a line that is not a player.");
}

std::string doubtful_thousands(const Line& line, std::size_t index) {
    const auto& digit = line.tokens[index].written;
    const auto& rest = line.tokens[index + 1];
    return line.fault(base::quote(digit + rest.gap + rest.written) + " could be the rating " +
                      digit + rest.written + ", or the number " + digit + " and the rating " +
                      rest.written + ". Write the rating alone, with no separator in it.");
}

}  // namespace roster
