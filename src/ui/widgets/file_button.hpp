// Opening files:
//
//     if (const auto files = ui::file_button(frame, "Open a folder", {.what = Choose::folder})) …
//
// To save one, set `frame.requests().save_file`.
#pragma once

#include <optional>
#include <string_view>

#include "ui/frame/files.hpp"
#include "ui/widgets/buttons.hpp"

namespace ui {

/// Opens the browser's chooser when pressed. In a later frame it returns what was chosen, once.
/// A cancelled chooser returns nothing, and only a folder can give an empty list.
std::optional<ChosenFiles> file_button(Frame& frame, std::string_view label,
                                       const FileChooser& chooser,
                                       const ButtonOptions& options = {});

}  // namespace ui
