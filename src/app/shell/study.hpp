// The two pairs of services that most screens use.
#pragma once

#include "course/course.hpp"
#include "practice/calendar.hpp"
#include "progress/profiles.hpp"

namespace app {

/// A course, and the progress of whoever is studying it.
struct Study {
    const course::Course& course;
    progress::Store& progress;

    [[nodiscard]] practice::Moment now() const {
        const auto time = progress.now();
        return {time, practice::local_day(time)};
    }
};

/// A course, and everyone who studies it in this browser.
struct Learners {
    const course::Course& course;
    progress::Profiles& profiles;

    [[nodiscard]] Study current() const { return {course, profiles.progress()}; }
};

}  // namespace app
