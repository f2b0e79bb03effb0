#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "document/blocks.hpp"

namespace chess {

/// Written by `guide olympiad`. Each row is a band of gaps, seen from the favourite's side.
constexpr const char* olympiad_file = "data/olympiad-2022.tsv";

struct DataRow {
    std::map<std::string, double, std::less<>> cells;

    /// 0 where the column is absent.
    double operator[](std::string_view column) const {
        const auto found = cells.find(column);
        return found == cells.end() ? 0 : found->second;
    }
};

/// Tab-separated numbers under a line of column names. Lines that start with # are comments. A row
/// that lacks a number is left out, and `check_numbers` reports it.
std::vector<DataRow> read_numbers(std::string_view table);

/// Reports each row that `read_numbers` leaves out, and each of `columns` that the table lacks.
void check_numbers(std::string_view table, std::initializer_list<std::string_view> columns,
                   const base::Reporter& report);

}  // namespace chess
