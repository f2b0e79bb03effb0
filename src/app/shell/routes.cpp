#include "app/shell/routes.hpp"

#include "app/reading/reader.hpp"
#include "app/shell/not_found_screen.hpp"

namespace app {

ScreenPointer open_route(const base::Table<ScreenEntry>& screens, const Services& from,
                         const Visit& visit) {
    const auto& course = from.study.course;
    const auto& route = visit.route;
    ScreenPointer screen;
    if (route.path.empty()) {
        screen = open_page(from, visit, course.home, route.parameter("section").value_or(""));
    } else if (const auto* entry = screens.find(route.part(0));
               entry != nullptr && !course.lacks(entry->name)) {
        screen = entry->open(from, visit);
    } else if (const auto* page = course::find_by_id(course.references, route.part(0))) {
        screen = open_page(from, visit, *page, route.part(1));
    }
    return screen ? std::move(screen) : make_not_found(route);
}

course::Route route_in_menu(const base::Table<ScreenEntry>& screens, const course::Route& route) {
    const auto* entry = screens.find(route.part(0));
    if (entry == nullptr || entry->menu.under.empty()) return route;
    return {{std::string(entry->menu.under)}};
}

std::vector<MenuList> menu_lists(const base::Table<ScreenEntry>& screens,
                                 const course::Course& course, const Services* from) {
    std::vector<MenuList> lists;
    const auto rows_of = [&](std::string_view title) -> auto& {
        const auto list = std::ranges::find(lists, title, &MenuList::title);
        return (list == lists.end() ? lists.emplace_back(std::string(title)) : *list).rows;
    };
    for (const auto* entry : screens) {
        const auto& [list, label, update, under] = entry->menu;
        if (list.empty() || course.lacks(entry->name)) continue;
        auto& row = rows_of(list).emplace_back("#/" + std::string(entry->name), std::string(label));
        if (update != nullptr && from != nullptr) update(*from, row);
    }
    for (const auto& page : course.references)
        rows_of("Look up").emplace_back(page.address, page.short_title());
    return lists;
}

}  // namespace app
