#pragma once

#include <span>
#include <string_view>

#include "app/shell/screen.hpp"
#include "practice/papers/papers.hpp"

namespace app {

/// A link to each paper, with its marks. `current` names the one on screen.
void paper_list(ui::Frame& frame, const Context& context, std::span<const practice::Paper> papers,
                std::string_view current = {});

}  // namespace app
