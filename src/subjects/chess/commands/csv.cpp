#include "subjects/chess/commands/csv.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.hpp"
#include "expr/keyboards.hpp"

namespace chess {
namespace {

std::string folded_heading(std::string_view heading) {
    auto folded = expr::normalise_keys(heading);
    std::erase_if(folded, [](char c) { return !base::is_letter(c) && !base::is_digit(c); });
    return folded;
}

char separator_beside(std::string_view column, std::string_view text) {
    while (!text.empty()) {
        const auto line = base::take_while(text, [](char c) { return c != '\n'; });
        base::take(text, "\n");
        if (line.starts_with('#')) continue;
        for (const char separator : {'\t', ';', ','}) {
            const auto is_column = [&](std::string_view cell) {
                return names_column(cell, column);
            };
            if (line.contains(separator) &&
                std::ranges::any_of(base::split(line, separator), is_column))
                return separator;
        }
    }
    return ',';
}

/// A quote is special only at the start of a cell. Nothing, if that one is not closed.
std::optional<std::string> take_cell(std::string_view& text, char separator) {
    const auto is_inside = [&](char c) { return c != separator && c != '\n'; };
    std::string cell;
    base::take_while(text, [](char c) { return c == ' '; });
    for (bool quoted = base::take(text, "\""); quoted;) {
        cell += base::take_while(text, [](char c) { return c != '"'; });
        if (!base::take(text, "\"")) return std::nullopt;
        quoted = base::take(text, "\"");
        if (quoted) cell += '"';
    }
    const auto rest = base::take_while(text, is_inside);
    // A later cell's opening quote has closed this one, and the rows between would be lost.
    if (cell.contains('\n') && !base::trim(rest).empty()) return std::nullopt;
    return std::string(base::trim(cell += rest));
}

}  // namespace

bool names_column(std::string_view heading, std::string_view name) {
    return folded_heading(heading) == folded_heading(name);
}

std::expected<std::vector<CsvRow>, Fault> read_csv(std::string_view text, std::string_view column) {
    const char separator = separator_beside(column, text);
    std::vector<CsvRow> rows;
    for (std::size_t line = 1; !text.empty(); ++line) {
        auto& cells = rows.emplace_back(CsvRow{.line = line}).cells;
        do {
            auto cell = take_cell(text, separator);
            if (!cell) return std::unexpected(Fault{line, "A cell's opening quote is not closed."});
            line += std::ranges::count(*cell, '\n');
            cells.push_back(std::move(*cell));
        } while (base::take(text, {&separator, 1}));
        base::take(text, "\n");
        while (!cells.empty() && cells.back().empty()) cells.pop_back();
    }
    return rows;
}

}  // namespace chess
