#pragma once

#include <string_view>

#include "course/course.hpp"
#include "course/folder/sources.hpp"
#include "course/load.hpp"
#include "document/spelling.hpp"

namespace platform {

/// The running course, and where its files lie in the pack. That is the only copy of its pictures.
class OpenCourse {
public:
    OpenCourse(const course::FileViews& files, const course::Vocabulary& vocabulary)
        : course_(course::load_course(files, vocabulary)) {
        for (const auto& [path, bytes] : files)
            files_.emplace(document::standard_path(path), bytes);
    }

    [[nodiscard]] const course::Course& course() const { return course_; }

    /// Empty if there is no such file.
    [[nodiscard]] std::string_view file(std::string_view path) const {
        const auto found = files_.find(path);
        return found == files_.end() ? std::string_view() : found->second;
    }

private:
    course::Course course_;
    course::FileViews files_;
};

}  // namespace platform
