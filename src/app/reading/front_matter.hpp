#pragma once

#include "app/progress/carry_over.hpp"

namespace app {

/// What the home page has after its lead: where to start or go on, and the chapters.
void front_matter(ui::Frame& frame, const Context& context, EmptyStart& empty_start);

/// The one thing most worth doing now.
void study_next_card(ui::Frame& frame, const Context& context);

}  // namespace app
