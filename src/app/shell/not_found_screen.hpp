// What an address shows if the guide has nothing there.
#pragma once

#include "app/shell/screen.hpp"
#include "course/route.hpp"

namespace app {

ScreenPointer make_not_found(const course::Route& route);

}  // namespace app
