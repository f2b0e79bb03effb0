// Tables as files that spreadsheets open.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "ui/frame/files.hpp"
#include "ui/widgets/table.hpp"

namespace ui {

/// A cell that is shown as a number, such as "−1,250" or "40%", is written as one. Every other is
/// text that no spreadsheet takes for a formula, and so is every cell of the first `text_columns`.
FileToSave csv_file(const Table& contents, std::size_t text_columns = 0);

/// Words as part of a file's name on any system: "Zoë: chapter 1" gives "Zoë-chapter-1".
std::string file_name_part(std::string_view words);

}  // namespace ui
