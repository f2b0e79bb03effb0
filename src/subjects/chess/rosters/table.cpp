#include <algorithm>

#include "base/text.hpp"
#include "subjects/chess/rosters/rows.hpp"

namespace roster {
namespace {

using Cells = std::vector<std::string>;

std::optional<double> rating_in(std::string_view cell) {
    auto tokens = tokens_of_cell(cell);
    std::erase_if(tokens, [](const Token& token) { return !token.is_rating(); });
    return tokens.size() == 1 ? std::optional(tokens.front().number) : std::nullopt;
}

bool is_text(std::string_view cell) {
    const auto tokens = tokens_of_cell(cell);
    return !tokens.empty() && tokens.front().is_word() &&
           (tokens.size() > 1 || !is_chess_title(tokens.front()));
}

bool holds_numbers(Column column) {
    return column != Column::name && column != Column::unknown && column != Column::unused;
}

/// Whether a comma that should have had quotes around it lies after the cell at `index`.
bool was_cut(const Heading& heading, const Line& line, const Cells& cells, std::size_t index) {
    const auto& next = cells[index + 1];
    if (heading.columns[index] == Column::name) {
        const bool number_is_due =
            index + 1 == heading.columns.size() || holds_numbers(heading.columns[index + 1]);
        const auto spaced = std::ranges::count_if(
            cells, [](const std::string& cell) { return cell.starts_with(' '); });
        return is_text(next) && (number_is_due || (next.starts_with(' ') && spaced == 1));
    }
    return heading.columns[index] != Column::board &&
           std::ranges::any_of(line.tokens,
                               [&](const Token& token) {
                                   return token.may_join &&
                                          token.written == base::trim(cells[index]);
                               }) &&
           tokens_of_cell(cells[index] + "," + next).size() == 1;
}

std::expected<void, std::string> rejoin_cut_cells(const Heading& heading, const Line& line,
                                                  Cells& cells) {
    const auto count = heading.columns.size();
    for (std::size_t at = 0; at + 1 < line.tokens.size(); ++at) {
        const auto& token = line.tokens[at];
        if (token.may_join && token.gap == " " && line.tokens[at + 1].gap == ",")
            return std::unexpected(doubtful_thousands(line, at));
    }
    for (std::size_t index = 0; index < count && cells.size() > count; ++index) {
        if (!was_cut(heading, line, cells, index)) continue;
        // Nobody is rated above 3000, so this may be a board that has no heading.
        const auto digit = std::ranges::find(line.tokens, true, &Token::may_join);
        if (base::trim(cells[index]) == "3" && digit != line.tokens.end())
            return std::unexpected(doubtful_thousands(line, digit - line.tokens.begin()));
        cells[index] += "," + cells[index + 1];
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    }
    return {};
}

std::expected<Cells, std::string> cells_under(const Heading& heading, Line line) {
    line.separator = heading.separator;
    const auto count = heading.columns.size();
    auto cells = line.cells();
    if (heading.separator == ',') {
        if (const auto mended = rejoin_cut_cells(heading, line, cells); !mended)
            return std::unexpected(mended.error());
    }
    for (auto index = count; index < cells.size(); ++index) {
        if (rating_in(cells[index]))
            return std::unexpected(line.fault(
                "there are more cells than headings, so it is not clear which is the rating."));
    }
    cells.resize(count);
    return cells;
}

std::expected<std::size_t, std::string> rating_column(const Heading& heading,
                                                      std::span<const Cells> table) {
    const auto has_ratings = [&](std::size_t index) {
        return std::ranges::any_of(
            table, [&](const Cells& cells) { return rating_in(cells[index]).has_value(); });
    };
    const auto label = [&](std::size_t index) {
        return heading.labels[index].empty() ? "column " + std::to_string(index + 1)
                                             : base::quote(base::shorten(heading.labels[index]));
    };
    for (const auto wanted : {Column::rating, Column::lesser_rating, Column::unknown}) {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < heading.columns.size(); ++index) {
            if (heading.columns[index] == wanted && has_ratings(index)) found.push_back(index);
        }
        if (found.size() == 1) return found.front();
        if (found.size() > 1) {
            return std::unexpected(
                "The ratings could be in " + label(found[0]) + " or in " + label(found[1]) + ". " +
                (wanted == Column::rating ? "Delete the heading of the one that you do not want."
                                          : "Head the one that you want “Rating”."));
        }
        // Nobody is rated, which the first row will be blamed for.
        if (wanted == Column::rating && heading.has(wanted))
            return std::ranges::find(heading.columns, wanted) - heading.columns.begin();
    }
    return std::unexpected(
        "No column is headed “Rating”, and no other could hold ratings from 100 to 4000.");
}

std::string name_in(const Heading& heading, const Cells& cells) {
    const auto wanted = heading.has(Column::name) ? Column::name : Column::unknown;
    std::string name;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        auto cell = cells[index];
        std::erase(cell, '*');
        if (heading.columns[index] != wanted || base::trim(cell).empty()) continue;
        if (wanted == Column::unknown && (!name.empty() || !is_text(cell))) continue;
        name += (name.empty() ? "" : " ") + std::string(base::trim(cell));
    }
    return name;
}

std::optional<double> board_in(const Heading& heading, const Cells& cells) {
    const auto column = std::ranges::find(heading.columns, Column::board);
    if (column == heading.columns.end()) return std::nullopt;
    const auto tokens = tokens_of_cell(cells[column - heading.columns.begin()]);
    const auto number = std::ranges::find_if(tokens, &Token::is_small);
    return number == tokens.end() ? std::nullopt : std::optional(number->number);
}

}  // namespace

std::expected<Rows, std::string> read_table(const Heading& heading, std::span<const Line> lines) {
    std::vector<Cells> table;
    for (const auto& line : lines) {
        const auto cells = cells_under(heading, line);
        if (!cells) return std::unexpected(cells.error());
        table.push_back(*cells);
    }
    const auto column = rating_column(heading, table);
    if (!column) return std::unexpected(column.error());

    Rows read;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        const auto& cell = table[row][*column];
        const auto rating = rating_in(cell);
        if (!rating) {
            const auto tokens = tokens_of_cell(cell);
            return std::unexpected(std::ranges::any_of(tokens, &Token::is_rating)
                                       ? lines[row].fault(base::quote(base::shorten(cell)) +
                                                          " is more than one rating.")
                                       : missing_rating(lines[row], tokens));
        }
        read.rows.push_back(
            {lines[row], {name_in(heading, table[row]), *rating}, board_in(heading, table[row])});
    }
    const auto& label = heading.labels[*column];
    read.notes.push_back("The ratings are from " +
                         (label.empty() ? "column " + std::to_string(*column + 1)
                                        : "the column " + base::quote(base::shorten(label))) +
                         ".");
    return read;
}

}  // namespace roster
