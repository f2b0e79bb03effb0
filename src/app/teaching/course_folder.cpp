#include "app/teaching/course_folder.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "course/folder/sources.hpp"
#include "course/limits.hpp"
#include "course/load.hpp"
#include "document/spelling.hpp"

namespace app {

ui::FileChooser course_folder_chooser() {
    return {.what = ui::Choose::folder,
            .endings = {".md", ".markdown", ".md.txt", ".tsv", ".png", ".jpg", ".jpeg"},
            .most_bytes_each = course::limits::all_files};
}

std::expected<void, std::string> CourseFolder::add(ui::ChosenFiles chosen) {
    using enum ui::ChosenFile::State;
    for (auto& file : chosen) {
        if (!file.folder.empty()) files[course::name_file] = file.folder;
        if (std::ranges::any_of(base::split(file.name, '/'), course::is_set_aside)) continue;
        if (file.state == other_ending) {
            unread_.push_back(std::move(file.name));
            continue;
        }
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
    return {};
}

std::optional<ui::FileChooser> CourseFolder::rest_for(const course::Course& course) {
    auto names = std::exchange(unread_, {});
    std::erase_if(names, [&](const auto& name) {
        return !course.wanted_files.contains(document::path_key(name));
    });
    if (names.empty()) return std::nullopt;
    constexpr auto most = course::limits::all_files;
    return ui::FileChooser{ui::Choose::more_of_folder, {}, most, most, std::move(names)};
}

std::expected<course::Course, std::string> open_course(const course::FileViews& files,
                                                       const course::Vocabulary& vocabulary) {
    auto course = course::load_course(files, vocabulary);
    std::vector<base::Problem> causes;
    document::check_id(course.home.heading, {.file = course.home.file, .problems = &causes});
    if (causes.empty()) return course;
    if (!course.home.file.empty()) return std::unexpected(describe(causes.front()));
    // Nothing could be read, and the loader knows why.
    for (const auto& cause : course.problems) {
        if (cause.file == "course.md" && cause.message.starts_with("The folder"))
            return std::unexpected(cause.message);
        if (document::path_key(cause.file).contains("course.md"))
            return std::unexpected(describe(cause));
    }
    return std::unexpected(course.problems.empty() ? "It has no pages to show."
                                                   : describe(course.problems.front()));
}

std::string describe(const base::Problem& problem) {
    return problem.file + ":" + std::to_string(problem.line) + ": " + problem.message;
}

}  // namespace app
