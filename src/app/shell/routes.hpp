// Which screen a route shows. Each screen is one source file, known to the rest by its factory.
#pragma once

#include "app/shell/screen.hpp"

namespace app {

/// `returning` is set after a reload, Back or Forward, and unset when a link is followed.
ScreenPointer make_screen(const Context& context, const course::Route& route, bool returning);

ScreenPointer make_reader(const Context& context, const course::Page& page,
                          std::string_view section);
ScreenPointer make_lab_screen(const Context& context, const course::LabPlace& place,
                              const course::Route& route);
ScreenPointer make_drill(const Context& context, const course::Route& route, bool returning);
ScreenPointer make_quiz(const Context& context, const course::Route& route, bool returning);
ScreenPointer make_written(const Context& context, const course::Route& route);
ScreenPointer make_cards(const Context& context, const course::Route& route, bool returning);
ScreenPointer make_exam(const Context& context, const course::Route& route);
ScreenPointer make_worksheet_screen(const Context& context, const course::Route& route);
ScreenPointer make_checklist(const Context& context);
ScreenPointer make_progress_screen(const Context& context, const course::Route& route);
ScreenPointer make_profiles_screen(const Context& context);

/// Asks who is studying, before anyone's work is shown.
ScreenPointer make_door(const Context& context);
ScreenPointer make_class_screen(const Context& context);
ScreenPointer make_settings(const Context& context);
ScreenPointer make_teach_screen(const Context& context);
ScreenPointer make_search_screen(const Context& context, std::string query);
ScreenPointer make_not_found(const course::Route& route);

}  // namespace app
