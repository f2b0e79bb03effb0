#pragma once

#include "app/shell/screen.hpp"

namespace app {

/// Says, above any screen, that progress is not being saved or could not all be read.
void progress_notices(ui::Frame& frame, const Context& context, const course::Route& route);

}  // namespace app
