#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "course/vocabulary.hpp"

namespace chess {

struct DataRow {
    std::map<std::string, double, std::less<>> cells;

    /// 0 where the column is absent.
    double operator[](std::string_view column) const {
        const auto found = cells.find(column);
        return found == cells.end() ? 0 : found->second;
    }
};

/// Written by `guide olympiad`, and read as a vector of DataRow. Each is a band of gaps, seen from
/// the favourite's side. The file has tab-separated numbers under a line of column names, and lines
/// that start with # are comments.
extern const course::DataType olympiad_data;

}  // namespace chess
