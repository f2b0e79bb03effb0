#include "subjects/chess/rosters/roster.hpp"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <utility>

#include "base/decimal.hpp"
#include "subjects/chess/models/team.hpp"
#include "subjects/chess/rosters/asides.hpp"

namespace roster {
namespace {

constexpr std::size_t longest_roster = 10'000;  // bytes
constexpr std::size_t most_lines = 60;

using Notes = std::vector<std::string>;

std::string left_out(const Line& line, const char* as) {
    return "Line " + std::to_string(line.number) + ", " + line.quoted() + ", is left out as " + as +
           ".";
}

std::expected<Rows, std::string> read_rows(const std::optional<Heading>& heading,
                                           std::vector<Line> lines) {
    std::vector<Line> table;
    if (heading && heading->separator != 0) {
        const auto has_cells = [&](const Line& line) {
            return line.text.contains(heading->separator);
        };
        std::ranges::copy_if(lines, std::back_inserter(table), has_cells);
        std::erase_if(lines, has_cells);
    }
    if (!heading || table.empty()) return read_list(heading, std::move(lines));

    // A player may be typed under a pasted table, where no tab can be typed.
    auto read = read_table(*heading, table);
    if (!read || lines.empty()) return read;
    const auto typed = read_list(heading, lines);
    if (!typed) return typed;
    for (const auto& row : typed->rows) {
        if (std::ranges::any_of(row.line.tokens, &Token::is_year)) {
            return std::unexpected(
                row.line.fault(row.line.quoted() +
                               " is not in the table’s columns, and its number could be a "
                               "year. Remove it, or set it out like the rows above."));
        }
        read->rows.push_back(row);
    }
    std::ranges::stable_sort(read->rows, {}, [](const Row& row) { return row.line.number; });
    return read;
}

/// Links write ratings alone on one line, and those are never asked about.
std::string doubtful_years(const std::optional<Heading>& heading, std::span<const Row> rows) {
    constexpr double earliest = 2001;
    constexpr double latest = 2030;
    constexpr double years_at_school = 15;
    if (rows.size() < 3 || (heading && std::ranges::any_of(heading->columns, is_of_ratings)))
        return "";
    const bool is_bare = std::ranges::all_of(rows, [&](const Row& row) {
        return row.player.name.empty() && row.line.number == rows.front().line.number;
    });
    const auto rating = [](const Row& row) { return row.player.rating; };
    const auto [low, high] = std::ranges::minmax(rows | std::views::transform(rating));
    if (is_bare || low < earliest || high > latest || high - low > years_at_school) return "";
    return "Numbers such as " + base::format(low) +
           " could be years of birth. If they are ratings, give them a heading, such as the line "
           "“Name Rating”.";
}

std::expected<void, std::string> put_in_board_order(std::vector<Row>& rows, Notes& notes) {
    const auto has_board = [](const Row& row) { return row.board.has_value(); };
    if (std::ranges::none_of(rows, has_board)) return {};
    // Reserves follow the numbered boards.
    const auto reserves = std::ranges::find_if_not(rows, has_board);
    if (std::any_of(reserves, rows.end(), has_board))
        return std::unexpected(
            reserves->line.fault(reserves->line.quoted() + " has no board number."));
    const std::span boards(rows.begin(), reserves);
    if (!std::ranges::is_sorted(boards, {}, &Row::board))
        notes.emplace_back("The players are put in the order of their board numbers.");
    std::ranges::stable_sort(boards, {}, &Row::board);
    const auto twin = std::ranges::adjacent_find(boards, {}, &Row::board);
    if (twin == boards.end()) return {};
    return std::unexpected(std::next(twin)->line.fault("the board is the same as on line " +
                                                       std::to_string(twin->line.number) + "."));
}

std::string too_many(std::size_t count, const char* things) {
    return "There are " + std::to_string(count) + " " + things + ", and a team has up to " +
           std::to_string(chess::most_boards) + " players.";
}

std::expected<RosterReading, std::string> read(std::string_view text) {
    if (text.size() > longest_roster)
        return std::unexpected("That is far too long for a team of 12.");
    const auto lines = lines_of(text);
    if (lines.size() > most_lines) return std::unexpected(too_many(lines.size(), "lines"));
    const auto heading = find_heading(lines);
    const auto titles = heading ? heading->place : count_titles(lines);
    if (!titles) return std::unexpected(titles.error());

    RosterReading reading;
    std::vector<Line> body;
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const auto& line = lines[place];
        if (place < *titles) {
            reading.notes.push_back(left_out(line, "a title"));
        } else if (heading && place == *titles) {
            reading.notes.push_back("Line " + std::to_string(line.number) + " is the heading.");
        } else if (is_summary_row(heading, line, lines)) {
            reading.notes.push_back(left_out(line, "a summary"));
        } else {
            body.push_back(line);
        }
    }
    if (body.empty()) return std::unexpected("Type a rating for each player, in board order.");

    auto found = read_rows(heading, std::move(body));
    if (!found) return std::unexpected(found.error());
    auto& rows = found->rows;
    std::ranges::move(found->notes, std::back_inserter(reading.notes));
    for (const auto& fault : {doubtful_player(heading, rows), doubtful_years(heading, rows)}) {
        if (!fault.empty()) return std::unexpected(fault);
    }
    if (rows.size() > chess::most_boards) return std::unexpected(too_many(rows.size(), "players"));
    if (const auto ordered = put_in_board_order(rows, reading.notes); !ordered)
        return std::unexpected(ordered.error());
    for (const auto& row : rows) reading.players.push_back(row.player);
    return reading;
}

}  // namespace

std::expected<RosterReading, std::string> read_roster(std::string_view text) { return read(text); }

std::string write_roster(std::span<const Player> players) {
    const bool named =
        std::ranges::any_of(players, [](const Player& player) { return !player.name.empty(); });
    std::string text;
    std::string table = "Name;Rating";
    for (const auto& [name, rating] : players) {
        if (!text.empty()) text += named ? "\n" : ",";
        text += (name.empty() ? "" : name + " ") + base::to_plain(rating);
        table += "\n\"";
        for (const char c : name) table.append(c == '"' ? 2 : 1, c);
        table += "\";" + base::to_plain(rating);
    }
    // A name that would be misread, such as one that ends in a digit, needs a cell of its own.
    const auto again = read_roster(text);
    return again && std::ranges::equal(again->players, players) ? text : table;
}

}  // namespace roster
