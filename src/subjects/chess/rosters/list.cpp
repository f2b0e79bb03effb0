#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "subjects/chess/rosters/rows.hpp"

namespace roster {
namespace {

std::string several_ratings(const Line& line) {
    return line.fault(
        "there is more than one rating. Give each player a line with one rating, or name the "
        "columns in a line above, such as “Name Born Rating”.");
}

bool has_word(const Line& line) { return std::ranges::any_of(line.tokens, &Token::is_word); }

bool starts_a_cell(const Token& token) {
    return token.gap.find_first_of(",;|\t") != std::string::npos;
}

bool has_broken_name(const Line& line) {
    return std::ranges::adjacent_find(line.tokens, [](const Token& one, const Token& next) {
               return one.is_word() && next.is_word() && starts_a_cell(next);
           }) != line.tokens.end();
}

std::string written_out(std::span<const Token> tokens) {
    std::string text;
    for (const auto& token : tokens) text += (text.empty() ? "" : token.gap) + token.written;
    return text;
}

/// Someone with no rating among players on one line, as in "Dee unrated, Ben 1420" and, if the line
/// is `alone`, "Ann 1850, Dee".
std::string unrated_neighbour(const Line& line, bool alone) {
    const std::span tokens(line.tokens);
    const auto unrated = [&](std::span<const Token> words) {
        return missing_rating({.number = line.number, .text = written_out(words)}, {});
    };
    for (std::size_t at = 1; at < tokens.size() && tokens.front().is_word(); ++at) {
        if (!tokens[at].is_word() || !starts_a_cell(tokens[at])) continue;
        const auto& before = tokens[at - 1];
        if (before.gap == " " && is_word_among(before, " unrated ungraded unr "))
            return unrated(tokens.first(at));
        if (alone && before.is_rating()) return unrated(tokens.subspan(at));
    }
    return "";
}

/// "Dee, Ben 1420" is a surname and a first name only if the others are written so too.
std::string doubtful_name(std::span<const Line> players) {
    const auto broken = std::ranges::find_if(players, has_broken_name);
    if (broken == players.end() || std::ranges::all_of(players, has_broken_name)) return "";
    return broken->fault(broken->quoted() +
                         " could be one player, or two of whom one has no rating. Give each player "
                         "a line, and an unrated player an estimate.");
}

/// A team on one line as a line for each player, whose name comes before or else after the rating.
std::expected<std::vector<Line>, std::string> spread_out(const Line& line) {
    const auto& tokens = line.tokens;
    const auto first = std::ranges::find_if_not(tokens, &Token::is_small);
    const bool names_follow =
        first != tokens.end() && first->is_rating() && tokens.back().is_word();
    std::vector<Line> players;
    bool has_rating = true;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const auto& token = tokens[at];
        const bool continues = at > 0 && tokens[at - 1].may_join;
        if (has_rating && !continues && !(names_follow && token.is_word())) {
            players.push_back({.number = line.number});
            has_rating = false;
        }
        auto& own = players.back().tokens;
        own.push_back(token);
        if (own.size() == 1) own.front().gap.clear();
        has_rating = has_rating || continues || token.is_rating();
        // Here any other number would be a player who drops out unnoticed.
        if (!token.is_word() && !token.is_rating() && !token.may_join && !continues &&
            token.number != static_cast<double>(players.size())) {
            return std::unexpected(line.fault(base::quote(base::shorten(token.written)) +
                                              " is not a rating from 100 to 4000."));
        }
    }
    if (std::ranges::any_of(players, has_word) && !std::ranges::all_of(players, has_word))
        return std::unexpected(several_ratings(line));
    for (auto& player : players) player.text = written_out(player.tokens);
    return players;
}

/// Of the numbers of a rating's size on a line: how many there are, and which is the rating.
struct LargeNumbers {
    std::size_t count = 1;
    std::size_t rating = 0;
};

LargeNumbers large_numbers(const std::optional<Heading>& heading) {
    if (!heading) return {};
    auto columns = heading->columns;
    std::erase_if(columns, [](Column column) {
        return column != Column::rating && column != Column::lesser_rating &&
               column != Column::look_alike;
    });
    const auto wanted = heading->has(Column::rating) ? Column::rating : Column::lesser_rating;
    if (std::ranges::count(columns, wanted) == 1 && heading->has(Column::look_alike)) {
        return {columns.size(),
                static_cast<std::size_t>(std::ranges::find(columns, wanted) - columns.begin())};
    }
    // With only years named, the rating has no place.
    return heading->has(Column::look_alike) ? LargeNumbers{0, 0} : LargeNumbers{};
}

std::expected<std::size_t, std::string> rating_place(const Line& line, LargeNumbers expected) {
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < line.tokens.size(); ++at) {
        if (line.tokens[at].is_rating()) places.push_back(at);
    }
    if (places.empty()) return std::unexpected(missing_rating(line, line.tokens));
    if (places.size() == expected.count) return places[expected.rating];
    if (expected.count == 1) return std::unexpected(several_ratings(line));
    return std::unexpected(
        line.fault("the numbers in " + line.quoted() +
                   " do not match the heading, so it is not clear which is the rating."));
}

bool has_column_after_name(const Heading& heading) {
    return std::ranges::adjacent_find(heading.columns, [](Column one, Column next) {
               return one == Column::name && (next == Column::unused || next == Column::unknown);
           }) != heading.columns.end();
}

/// The first run of words, with any small number that is spaced like one of them if
/// `with_numbers`. It takes them out of `tokens`.
std::string take_name(std::vector<Token>& tokens, bool with_numbers) {
    const auto starts_name = [&](const Token& token) {
        const bool leads_words =
            &token != &tokens.back() && (&token + 1)->is_word() && (&token + 1)->gap == " ";
        return token.is_word() && (leads_words || !is_chess_title(token));
    };
    const auto first = std::ranges::find_if(tokens, starts_name);
    auto last = first;
    std::string name;
    for (; last != tokens.end() &&
           (last->is_word() || (with_numbers && last->is_small() && last->gap == " "));
         ++last) {
        if (last != first) name += last->gap == ", " ? ", " : " ";
        name += last->written;
    }
    tokens.erase(first, last);
    return name;
}

/// Rows of as many cells have their ratings in the same one, or one of them is something else.
std::string stray_rating(std::span<const Line> lines, std::span<const std::size_t> places) {
    for (std::size_t row = 1; row < lines.size(); ++row) {
        const auto cells = lines[row].cells().size();
        const auto column = lines[row].tokens[places[row]].column;
        for (std::size_t above = 0; above < row && cells > 2; ++above) {
            if (lines[above].cells().size() == cells &&
                lines[above].tokens[places[above]].column != column) {
                return lines[row].fault("the rating is not in the same column as on line " +
                                        std::to_string(lines[above].number) +
                                        ". Name the columns in a line above the players.");
            }
        }
    }
    return "";
}

bool is_numbered(std::span<const Line> lines) {
    std::vector<double> numbers;
    numbers.reserve(lines.size());
    for (const auto& line : lines) numbers.push_back(line.tokens.front().number);
    std::ranges::sort(numbers);
    double expected = 0;
    return std::ranges::all_of(numbers, [&](double number) { return number == ++expected; });
}

/// Gives each player a line, or asks about someone who would drop out or join another's name.
std::expected<std::vector<Line>, std::string> line_for_each(std::vector<Line> lines,
                                                            bool may_spread, bool has_heading) {
    const auto ends_rating = [](const Token& token) {
        return token.is_rating() || (token.may_join && !(&token + 1)->is_rating());
    };
    const bool alone = lines.size() == 1 && may_spread;
    const bool spreads = alone && std::ranges::count_if(lines.front().tokens, ends_rating) > 1;
    if (spreads) {
        auto players = spread_out(lines.front());
        if (!players) return players;
        lines = std::move(*players);
    }
    for (const auto& line : lines) {
        if (auto fault = unrated_neighbour(line, alone && !has_heading); !fault.empty())
            return std::unexpected(fault);
    }
    if (auto fault = spreads ? doubtful_name(lines) : ""; !fault.empty())
        return std::unexpected(fault);
    return lines;
}

/// `rest` is what the lines have besides names, ratings and boards.
std::vector<std::string> notes_on_unused(std::span<const Token> rest) {
    std::vector<std::string> notes;
    for (const bool words : {false, true}) {
        const auto unused = std::ranges::find_if(rest, [&](const Token& token) {
            return token.is_word() == words && !token.written.empty() && !is_chess_title(token);
        });
        if (unused == rest.end()) continue;
        notes.push_back(std::string(words ? "Other words" : "Other numbers") + ", such as " +
                        base::quote(base::shorten(unused->written)) + ", are not used.");
    }
    return notes;
}

}  // namespace

std::expected<Rows, std::string> read_list(const std::optional<Heading>& heading,
                                           std::vector<Line> lines) {
    const auto expected = large_numbers(heading);
    auto players = line_for_each(std::move(lines), expected.count == 1, heading.has_value());
    if (!players) return std::unexpected(players.error());
    lines = std::move(*players);
    if (const auto settled = settle_thousands(heading, lines); !settled)
        return std::unexpected(settled.error());

    std::vector<std::size_t> places;
    for (const auto& line : lines) {
        const auto place = rating_place(line, expected);
        if (!place) return std::unexpected(place.error());
        places.push_back(*place);
    }
    if (auto fault = stray_rating(lines, places); !fault.empty()) return std::unexpected(fault);

    const bool has_boards = is_numbered(lines) || (heading && heading->has(Column::board));
    Rows read;
    std::vector<Token> rest;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        auto tokens = lines[index].tokens;
        auto& row = read.rows.emplace_back(Row{lines[index]});
        row.player.rating = tokens[places[index]].number;
        // Its place is kept, to end a name that comes before it.
        tokens[places[index]] = {.kind = Token::Kind::code};
        if (const auto board = std::ranges::find_if(tokens, &Token::is_small);
            has_boards && board != tokens.end()) {
            row.board = board->number;
            tokens.erase(board);
        }
        row.player.name = take_name(tokens, !heading || !has_column_after_name(*heading));
        rest.insert(rest.end(), tokens.begin(), tokens.end());
    }
    read.notes = notes_on_unused(rest);
    return read;
}

}  // namespace roster
