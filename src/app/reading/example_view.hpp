#pragma once

#include "app/shell/screen.hpp"

namespace app {

/// A worked example: closed until opened, and then a step at a time or all at once.
void example_view(ui::Frame& frame, const Context& context, const course::Page& page,
                  const document::Block& example, std::size_t number);

}  // namespace app
