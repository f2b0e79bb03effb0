#pragma once

#include <expected>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "subjects/chess/book/tables.hpp"
#include "subjects/chess/commands/csv.hpp"

namespace chess {

/// As compilers write it: "file:line: message".
std::string located(const std::string& file, const Fault& fault);

/// The rows of a file of UTF-8 that has the heading `column`.
std::expected<std::vector<CsvRow>, std::string> read_rows(const std::string& file,
                                                          std::string_view column);

/// The same as plain tab-separated text, with each row on the line that it had.
std::expected<std::string, std::string> read_table(const std::string& file,
                                                   std::string_view column);

inline constexpr cli::Option gambits_option{.name = "--gambits",
                                            .value = "FILE",
                                            .help = "The list of gambits, such as data/gambits.tsv",
                                            .required = true};

std::expected<std::vector<Gambit>, std::string> read_gambit_list(const std::string& file);

}  // namespace chess
