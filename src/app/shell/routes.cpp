#include "app/shell/routes.hpp"

namespace app {

ScreenPointer make_screen(const Context& context, const course::Route& route, bool returning) {
    const auto& course = context.course;
    const auto first = route.part(0);
    if (first.empty())
        return make_reader(context, course.home, route.parameter("section").value_or(""));
    if (course.lacks(first)) return make_not_found(route);
    if (first == "drill") return make_drill(context, route, returning);
    if (first == "quiz") return make_quiz(context, route, returning);
    if (first == "written") return make_written(context, route);
    if (first == "cards") return make_cards(context, route, returning);
    if (first == "exam") return make_exam(context, route);
    if (first == "worksheet") return make_worksheet_screen(context, route);
    if (first == "checklist") return make_checklist(context);
    if (first == "progress") return make_progress_screen(context, route);
    if (first == "profiles") return make_profiles_screen(context);
    if (first == "class") return make_class_screen(context);
    if (first == "settings") return make_settings(context);
    if (first == "teach") return make_teach_screen(context);
    if (first == "search")
        return make_search_screen(context, std::string(route.parameter("q").value_or("")));
    if (const auto* chapter = course::find_by_id(course.chapters, route.part(1));
        chapter != nullptr && first == "read") {
        return make_reader(context, *chapter, route.part(2));
    }
    if (const auto* page = course::find_by_id(course.references, first)) {
        return make_reader(context, *page, route.part(1));
    }
    for (const auto& place : course.labs()) {
        if (first == "lab" && place.block->id == route.part(1))
            return make_lab_screen(context, place, route);
    }
    return make_not_found(route);
}

}  // namespace app
