// Progress as a file, for the screens that save or open one.
#pragma once

#include <expected>
#include <string>

#include "app/shell/study.hpp"
#include "course/course.hpp"
#include "progress/file_format.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {

/// The current profile's progress, as it is exported.
std::string exported_text(const Learners& learners);

/// "Export progress". Returns the name of the file if it was pressed, and otherwise nothing.
std::string export_button(ui::Frame& frame, const Learners& learners, ui::Emphasis emphasis);

ui::FileChooser progress_chooser(ui::Choose what);

/// The progress in it, or a sentence that says why there is none.
std::expected<progress::File, std::string> open_export(const ui::ChosenFile& file,
                                                       const course::Course& course);

}  // namespace app
