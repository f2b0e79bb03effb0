// What follows from the table of screens.
#pragma once

#include "app/shell/menu.hpp"
#include "app/shell/screen.hpp"
#include "app/shell/screen_entry.hpp"
#include "base/table.hpp"

namespace app {

/// A screen of the table, the home page, a reference page or else "Page not found".
ScreenPointer open_route(const base::Table<ScreenEntry>& screens, const Services& from,
                         const Visit& visit);

/// Itself, unless it stands under another screen in the navigation.
course::Route route_in_menu(const base::Table<ScreenEntry>& screens, const course::Route& route);

/// The navigation's lists after the chapters.
/// Without `from`, they are as a first visit finds them.
std::vector<MenuList> menu_lists(const base::Table<ScreenEntry>& screens,
                                 const course::Course& course, const Services* from);

}  // namespace app
