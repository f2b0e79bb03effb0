#include <algorithm>
#include <expected>
#include <utility>

#include "subjects/chess/rosters/heading.hpp"

namespace roster {
namespace {

enum class Digit : std::uint8_t { joins, stands_alone, doubtful };

/// Whether some line has, in the same way, a small number that is certainly not part of its rating.
bool others_stand_apart(std::span<const Line> lines, std::size_t row, std::size_t index) {
    const auto& own = lines[row].tokens;
    const bool numbers_its_line = index == 0 && own[0].number == static_cast<double>(row + 1);
    return std::ranges::any_of(lines, [&](const Line& line) {
        for (std::size_t at = 0; at + 1 < line.tokens.size(); ++at) {
            const auto& small = line.tokens[at];
            const auto& next = line.tokens[at + 1];
            if (small.is_small() && !small.may_join && (next.is_rating() || next.may_join) &&
                (at == 0) == (index == 0) && (numbers_its_line || next.gap == own[index + 1].gap))
                return true;
        }
        return false;
    });
}

/// A rating below 1000 with no number before it shows that there is no column of such numbers.
bool has_bare_low_rating(const Line& line) {
    const auto& tokens = line.tokens;
    const auto rating = std::ranges::find_if(tokens, &Token::is_rating);
    return rating != tokens.end() && rating->number < 1000 &&
           (rating == tokens.begin() || !std::prev(rating)->is_small());
}

/// How many lines have a digit in doubt if those digits are 1, 2, 3 and so on, or else 0. A reserve
/// has none.
std::size_t lines_counted(std::span<const Line> lines) {
    std::vector<double> digits;
    for (const auto& line : lines) {
        const auto digit = std::ranges::find(line.tokens, true, &Token::may_join);
        if (digit != line.tokens.end()) digits.push_back(digit->number);
    }
    std::ranges::sort(digits);
    double expected = 0;
    const bool count =
        std::ranges::all_of(digits, [&](double digit) { return digit == ++expected; });
    return count ? digits.size() : 0;
}

/// What a heading puts before the rating.
struct LeadingColumns {
    std::ptrdiff_t of_numbers = 0;
    std::ptrdiff_t of_words = 0;  ///< such as the club, but not the name
    Column last = Column::name;
};

LeadingColumns leading_columns(const Heading& heading) {
    const auto wanted = heading.has(Column::rating) ? Column::rating : Column::lesser_rating;
    LeadingColumns leading;
    for (std::size_t at = 0; at < heading.columns.size() && heading.columns[at] != wanted; ++at) {
        const auto column = leading.last = heading.columns[at];
        if (column == Column::name || column == Column::unknown) continue;
        const auto label = tokens_of_cell(heading.labels[at]);
        const bool holds_words = is_word_among(label.back(), " team club school fed title ");
        ++(holds_words ? leading.of_words : leading.of_numbers);
    }
    return leading;
}

/// `has_a_place` is whether a heading leaves room for a column of such digits.
Digit judge_by_the_lines(std::span<const Line> lines, std::span<const Token> tokens,
                         std::size_t index, bool has_a_place) {
    const auto& digit = tokens[index];
    const auto& rest = tokens[index + 1];
    const bool among_commas =
        rest.gap == "," &&
        (digit.gap == "," || (index == 0 && tokens.size() > 2 && tokens[2].gap == ","));
    if (!among_commas && index != 0 && rest.gap != " ") return Digit::joins;
    // Nobody is rated above 3000.
    const auto counted = lines_counted(lines);
    if (counted == 3) return Digit::stands_alone;
    if (counted == 2 || digit.number == 3) return Digit::doubtful;
    if (std::ranges::any_of(lines, has_bare_low_rating)) return Digit::joins;
    const bool is_lone_row = counted == 1 && lines.size() == 1 && tokens.size() > 2;
    return among_commas || has_a_place || is_lone_row ? Digit::doubtful : Digit::joins;
}

Digit judge_digit(const std::optional<Heading>& heading, std::span<const Line> lines,
                  std::size_t row, std::size_t index) {
    const std::span tokens(lines[row].tokens);
    const auto& digit = tokens[index];
    const auto& rest = tokens[index + 1];
    if (!rest.is_rating()) return Digit::joins;
    const auto leading = heading ? leading_columns(*heading) : LeadingColumns{};
    const auto words = std::ranges::count_if(tokens.first(index), &Token::is_word);
    const bool spaced_as_a_cell = index == 0 || rest.gap == " " || rest.gap == digit.gap;
    if (static_cast<std::ptrdiff_t>(index) - words < leading.of_numbers) {
        // A column still lacks its number, which cannot lie on the wrong side of the name.
        const bool fits = words == 0 || leading.last != Column::name;
        return fits && spaced_as_a_cell ? Digit::stands_alone : Digit::doubtful;
    }
    const auto as_thousands =
        digit.number == 3 && spaced_as_a_cell ? Digit::doubtful : Digit::joins;
    if (index > 0 && tokens[index - 1].is_small()) return as_thousands;
    if (others_stand_apart(lines, row, index)) return Digit::stands_alone;
    if (heading && leading.last != Column::unknown && leading.of_words == 0) return as_thousands;
    const bool lacks_words = leading.of_words > 0 && words <= leading.of_words;
    return judge_by_the_lines(lines, tokens, index, leading.last == Column::unknown || lacks_words);
}

}  // namespace

std::expected<void, std::string> settle_thousands(const std::optional<Heading>& heading,
                                                  std::vector<Line>& lines) {
    auto settled = lines;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        for (auto index = lines[row].tokens.size(); index-- > 0;) {
            if (!lines[row].tokens[index].may_join) continue;
            const auto digit = judge_digit(heading, lines, row, index);
            if (digit == Digit::doubtful)
                return std::unexpected(doubtful_thousands(lines[row], index));
            if (digit == Digit::joins) join_thousands(settled[row].tokens, index);
        }
    }
    lines = std::move(settled);
    return {};
}

}  // namespace roster
