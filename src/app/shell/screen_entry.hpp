#pragma once

#include "app/labs/lab_maker.hpp"
#include "app/shell/screen.hpp"
#include "app/shell/study.hpp"
#include "course/route.hpp"
#include "ui/widgets/links.hpp"

namespace practice {
class Classroom;
}

namespace scorm {
class Session;
}

namespace app {

class Delivery;
struct Digester;
class SearchResults;
class Timekeeper;

/// All that a screen may ask for. Its entry hands it only what it uses.
struct Services {
    Study study;
    Learners learners;
    sim::Seeds fresh_seed;
    lab::Maker labs;
    Delivery& delivery;
    Digester& digester;
    SearchResults& search;
    practice::Classroom& classroom;  ///< outlives its screen, so that Back returns to it
    const Timekeeper& timekeeper;
    const scorm::Session* platform = nullptr;  ///< null outside a learning platform
};

struct Visit {
    const course::Route& route;
    bool returning = false;  ///< after a reload, Back or Forward, and not by following a link
};

/// A screen's place in the navigation.
struct MenuPlace {
    std::string_view list;  ///< the title of its list, or nothing if it has no place
    std::string_view label;

    /// Brings its label or detail up to date.
    void (*update)(const Services& from, ui::NavigationRow& row) = nullptr;

    std::string_view under;  ///< the screen whose row stands for this one, which has none
};

struct ScreenEntry : course::RouteType {
    /// Null if the rest of the address leads nowhere.
    ScreenPointer (*open)(const Services& from, const Visit& visit) = nullptr;
    MenuPlace menu;
    std::string_view summary;  ///< with the label, what search finds it by
};

}  // namespace app
