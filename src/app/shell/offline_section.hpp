#pragma once

#include "app/shell/delivery.hpp"
#include "app/shell/study.hpp"
#include "ui/frame/frame.hpp"

namespace app {

/// Whether the guide opens without a network, and the way to a copy that always does.
void offline_section(ui::Frame& frame, const Learners& learners, Delivery& delivery);

}  // namespace app
