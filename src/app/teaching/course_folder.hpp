// A folder that a teacher has chosen, as a course or as the reason why it is not one.
#pragma once

#include <expected>
#include <optional>
#include <string>

#include "course/course.hpp"
#include "course/folder/sources.hpp"
#include "course/vocabulary.hpp"
#include "ui/frame/files.hpp"

namespace app {

ui::FileChooser course_folder_chooser();

/// A folder that is read in two goes: the course itself, and then the files that it links to.
class CourseFolder {
public:
    /// Leaves out the files that a teacher has set aside, so that pupils never get them.
    std::expected<void, std::string> add(ui::ChosenFiles chosen);

    /// Those of the unread files that the course wants, if there are any. Each is asked for once.
    std::optional<ui::FileChooser> rest_for(const course::Course& course);

    course::Files files;

private:
    std::vector<std::string> unread_;
};

/// A course with problems can still be shown, but not without the id that names its file and keeps
/// its progress apart.
std::expected<course::Course, std::string> open_course(const course::FileViews& files,
                                                       const course::Vocabulary& vocabulary);

/// As "file:line: message".
std::string describe(const base::Problem& problem);

}  // namespace app
