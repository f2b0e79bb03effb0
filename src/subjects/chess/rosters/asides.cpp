#include "subjects/chess/rosters/asides.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace roster {
namespace {

enum class Opening : std::uint8_t { title, player, doubtful };

bool is_one_cell(const Line& line) {
    return std::ranges::count_if(line.cells(), [](const std::string& cell) {
               return !base::trim(cell).empty();
           }) == 1;
}

/// Without the words in brackets, which are remarks, unless there are no others.
std::vector<Token> without_remarks(const std::vector<Token>& tokens) {
    std::vector<Token> kept;
    bool inside = false;
    for (const auto& token : tokens) {
        for (const char c : token.gap) inside = inside != (c == '(' || c == ')');
        if (!inside || !token.is_word()) kept.push_back(token);
    }
    return std::ranges::any_of(kept, &Token::is_word) ? kept : tokens;
}

/// In "team captain" the first word is not a title's.
std::vector<Token> without_roles(std::vector<Token> tokens) {
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (is_word_among(tokens[at], " captain capt champion reserve "))
            tokens[at - 1].written.clear();
    }
    return tokens;
}

Opening judge_opening(const Line& line, std::span<const Line> rest) {
    const auto number = std::ranges::find_if(line.tokens, &Token::is_rating);
    const bool has_number = number != line.tokens.end();
    const auto tokens = has_number ? without_roles(line.tokens) : line.tokens;
    const bool by_words = has_title_word(tokens) && !has_title_word(rest.back().tokens);
    if (!has_number) return by_words ? Opening::title : Opening::player;

    const bool before_a_gap = rest[0].number > line.number + 1 &&
                              (rest.size() == 1 || rest[1].number == rest[0].number + 1);
    if (names_a_limit(tokens) && std::ranges::count_if(tokens, &Token::is_rating) == 1) {
        const bool is_plain = by_words || before_a_gap || names_a_limit(std::span(tokens).first(2));
        return is_plain ? Opening::title : Opening::doubtful;
    }
    if (by_words) {
        return number->is_year() && has_title_word(without_remarks(tokens)) ? Opening::title
                                                                            : Opening::doubtful;
    }
    if (rest.size() == 1 || std::ranges::none_of(tokens, &Token::is_word)) return Opening::player;
    const bool is_doubtful = number->is_year()
                                 ? before_a_gap || std::ranges::none_of(rest, is_one_cell)
                                 : before_a_gap && std::fmod(number->number, 100) == 0;
    return is_doubtful ? Opening::doubtful : Opening::player;
}

/// The cells where a heading expects a name or a board, if the row has a name there.
std::vector<Token> label_under(const Heading& heading, const Line& line) {
    if (line.separator == 0 || line.separator != heading.separator ||
        line.cells().size() > heading.columns.size())
        return {};
    std::vector<Token> label;
    bool has_name = false;
    for (const auto& token : line.tokens) {
        const auto column =
            token.column < heading.columns.size() ? heading.columns[token.column] : Column::unknown;
        has_name = has_name || column == Column::name;
        if (column == Column::name || column == Column::board) label.push_back(token);
    }
    return has_name ? label : std::vector<Token>();
}

/// Whether `line` is one of several like rows that each start in their own way, as names do.
bool starts_with_a_name(const Line& line, std::span<const Line> lines) {
    const auto first_word = [](const Line& each) {
        const auto word = std::ranges::find_if(each.tokens, &Token::is_word);
        return word == each.tokens.end() ? "" : word->written;
    };
    bool has_like_rows = false;
    for (const auto& other : lines) {
        if (&other == &line || other.cells().size() != line.cells().size()) continue;
        if (first_word(other) == first_word(line)) return false;
        has_like_rows = true;
    }
    return has_like_rows;
}

/// A spreadsheet's average or sum often has no label, or only the team's name.
std::string doubtful_summary(bool has_heading, std::span<const Row> rows) {
    const auto others = rows.first(rows.size() - 1);
    const auto& [line, last, board] = rows.back();
    const auto label = has_heading ? tokens_of_cell(last.name) : line.tokens;
    if (others.size() < 2 || (!last.name.empty() && !hints_at_a_summary(label))) return "";
    double sum = 0;
    for (const auto& row : others) {
        if (row.player.name.empty()) return "";
        sum += row.player.rating;
    }
    const double average = sum / static_cast<double>(others.size());
    if (last.rating != sum && std::abs(last.rating - average) >= 1) return "";
    return line.fault(
        (last.name.empty() ? base::format(last.rating) + " has no name, and" : line.quoted()) +
        " is the average or the sum of the others. Remove it, or name the player.");
}

}  // namespace

std::expected<std::size_t, std::string> count_titles(std::span<const Line> lines) {
    std::size_t titles = 0;
    for (; titles + 1 < lines.size() && is_one_cell(lines[titles]); ++titles) {
        const auto& line = lines[titles];
        const auto opening = judge_opening(line, lines.subspan(titles + 1));
        if (opening == Opening::player) break;
        if (opening == Opening::doubtful) {
            return std::unexpected(line.fault(
                line.quoted() +
                " could be a title or a player. Remove a title, or put the line “Name Rating” "
                "above the first player."));
        }
    }
    return titles;
}

bool is_summary_row(const std::optional<Heading>& heading, const Line& line,
                    std::span<const Line> lines) {
    if (const auto label = heading ? label_under(*heading, line) : std::vector<Token>();
        !label.empty())
        return is_summary(without_remarks(label)) || names_the_whole_team(label);
    const auto tokens = without_remarks(line.tokens);
    if (names_the_whole_team(tokens)) return true;

    // By its first words or, as in "Hillside,Average,1407", by a later cell before the number.
    const auto first = std::ranges::find_if(tokens, &Token::is_word);
    const auto end = std::find_if(first, tokens.end(), std::mem_fn(&Token::is_rating));
    const bool has_name_cell = heading && heading->separator != 0 && heading->has(Column::name);
    const bool follows_a_name = !has_name_cell && starts_with_a_name(line, lines);
    for (auto start = first; start != end;) {
        const std::span label(start, std::find_if(start, end, [&](const Token& token) {
                                  return !token.is_word() || token.column != start->column;
                              }));
        const bool is_remark = follows_a_name && start->column != first->column;
        if (start == first ? is_summary(label) : is_summary_word(label.back()) && !is_remark)
            return true;
        start = std::find_if(start + std::ssize(label), end, std::mem_fn(&Token::is_word));
    }
    return false;
}

std::string doubtful_player(const std::optional<Heading>& heading, std::span<const Row> rows) {
    for (const auto& [line, player, board] : rows) {
        const auto name = tokens_of_cell(player.name);
        const bool is_limit = name.size() == 1 && line.tokens.size() == 2 && line.separator == 0 &&
                              names_a_limit(line.tokens);
        if (is_limit ||
            (name.size() == 1 && (is_summary(name) || names_the_whole_team(line.tokens))))
            return line.fault(line.quoted() +
                              " looks like a title or a summary. Remove it, or name the player.");
    }
    return doubtful_summary(heading.has_value(), rows);
}

}  // namespace roster
