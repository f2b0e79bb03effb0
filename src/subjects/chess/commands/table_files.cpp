#include "subjects/chess/commands/table_files.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "cli/files.hpp"

namespace chess {

std::string located(const std::string& file, const Fault& fault) {
    return file + ':' + std::to_string(fault.line) + ": " + fault.message;
}

std::expected<std::vector<CsvRow>, std::string> read_rows(const std::string& file,
                                                          std::string_view column) {
    const auto bytes = cli::read_file(file);
    if (!bytes) return std::unexpected(bytes.error());
    const auto text = base::decode_file(*bytes);
    if (!text) return std::unexpected(file + ": " + text.error());
    return read_csv(*text, column).transform_error([&](const Fault& fault) {
        return located(file, fault);
    });
}

std::expected<std::string, std::string> read_table(const std::string& file,
                                                   std::string_view column) {
    return read_rows(file, column).transform([](std::vector<CsvRow> rows) {
        std::string table;
        std::size_t line = 1;
        for (auto& row : rows) {
            for (; line < row.line; ++line) table += '\n';
            for (auto& cell : row.cells) {
                std::ranges::replace_if(cell, base::is_space, ' ');
                table += cell + '\t';
            }
        }
        return table;
    });
}

std::expected<std::vector<Gambit>, std::string> read_gambit_list(const std::string& file) {
    return read_table(file, "offer").and_then([&](const std::string& table) {
        return read_gambits(table).transform_error(
            [&](const Fault& fault) { return located(file, fault); });
    });
}

}  // namespace chess
