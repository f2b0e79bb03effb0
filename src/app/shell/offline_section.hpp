#pragma once

#include "app/shell/screen.hpp"

namespace app {

/// Whether the guide opens without a network, and the way to a copy that always does.
void offline_section(ui::Frame& frame, const Context& context);

}  // namespace app
