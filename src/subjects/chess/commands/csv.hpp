#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "subjects/chess/rules/fault.hpp"

namespace chess {

struct CsvRow {
    std::size_t line = 0;
    std::vector<std::string> cells;  ///< trimmed, and without the empty ones at the end
};

/// Rows as spreadsheets save them, with quotes round a cell that holds a separator or a line end.
/// The separator is the tab, semicolon or comma that sets the heading `column` apart. Line ends
/// must be LF.
std::expected<std::vector<CsvRow>, Fault> read_csv(std::string_view text, std::string_view column);

/// Whether a heading is `name`, apart from case, spaces and punctuation.
bool names_column(std::string_view heading, std::string_view name);

}  // namespace chess
