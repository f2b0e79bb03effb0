#include "app/teaching/course_folder.hpp"

#include <utility>

#include "base/text.hpp"
#include "course/folder/sources.hpp"
#include "course/limits.hpp"
#include "course/load.hpp"
#include "document/spelling.hpp"

namespace app {

ui::FileChooser course_folder_chooser() {
    return {.what = ui::Choose::folder,
            .endings = {".md", ".md.txt", ".tsv", ".png", ".jpg", ".jpeg"},
            .most_bytes_each = course::limits::all_files};
}

std::expected<course::Files, std::string> read_course_folder(ui::ChosenFiles chosen) {
    using enum ui::ChosenFile::State;
    course::Files files;
    for (auto& file : chosen) {
        if (!course::belongs_to_course(file.name)) continue;
        if (file.state == unreadable)
            return std::unexpected("The browser could not read " + base::quote(file.name) + ".");
        if (file.state != read) {
            const auto megabytes = course::limits::all_files / course::limits::megabyte;
            return std::unexpected("With " + base::quote(file.name) + " it is over " +
                                   std::to_string(megabytes) +
                                   " MB, the most that a course may have.");
        }
        files.emplace(std::move(file.name), std::move(file.bytes));
    }
    return files;
}

std::expected<course::Course, std::string> open_course(const course::FileViews& files,
                                                       const course::Vocabulary& vocabulary) {
    auto course = course::load_course(files, vocabulary);
    std::vector<base::Problem> causes;
    document::check_id(course.home.heading, {.file = course.home.file, .problems = &causes});
    if (causes.empty()) return course;
    // With no title either, the file was not read as it was meant, and the loader knows why.
    if (course.home.title().empty())
        causes.insert(causes.begin(), course.problems.begin(), course.problems.end());
    for (const auto& cause : causes) {
        if (document::path_key(cause.file).contains("course.md"))
            return std::unexpected(describe(cause));
    }
    return std::unexpected("It has no course.md.");
}

std::string describe(const base::Problem& problem) {
    return problem.file + ":" + std::to_string(problem.line) + ": " + problem.message;
}

}  // namespace app
