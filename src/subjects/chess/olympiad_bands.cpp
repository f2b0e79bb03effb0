#include "subjects/chess/olympiad_bands.hpp"

#include <algorithm>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace chess {
namespace {

std::vector<DataRow> read_data_rows(std::string_view table, const base::Reporter& report) {
    std::vector<std::string_view> names;
    std::vector<DataRow> rows;
    int number = 0;
    for (const auto line : base::split(table, '\n')) {
        ++number;
        if (line.empty() || line.starts_with('#') || line.starts_with("\"#")) continue;
        const auto cells = base::split(line, '\t');
        if (names.empty()) {
            names = cells;
            continue;
        }
        DataRow row;
        for (std::size_t column = 0; column < std::min(names.size(), cells.size()); ++column) {
            if (const auto value = base::from_plain(cells[column]))
                row.cells.emplace(names[column], *value);
        }
        if (row.cells.size() == names.size() && cells.size() == names.size()) {
            rows.push_back(std::move(row));
        } else {
            report(number, "The row needs a number such as 1250.5 in each column, between tabs.");
        }
    }
    return rows;
}

std::any read_bands(std::string_view table, const base::Reporter& report) {
    auto rows = read_data_rows(table, report);
    for (const auto* column : {"games", "mean_gap", "score", "margin"}) {
        if (!rows.empty() && !rows.front().cells.contains(column))
            report(1, "There is no column " + base::quote(column) + ".");
    }
    return rows;
}

}  // namespace

const course::DataType olympiad_data{.name = "data/olympiad-2022.tsv", .read = read_bands};

}  // namespace chess
