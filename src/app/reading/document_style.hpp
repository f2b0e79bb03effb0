// What the views of all blocks share.
#pragma once

#include <functional>

#include "document/blocks.hpp"
#include "ui/frame/frame.hpp"

namespace app {

struct DocumentStyle {
    ui::TypeStyle text = ui::type::prose;
    /// Draws the blocks that need more than text, such as labs, and says whether this was one.
    std::function<bool(const document::Block&, ui::TypeStyle text)> draw_special;
};

/// On the node at which a link to a heading or a footnote lands.
inline constexpr std::string_view anchor_attribute = "data-anchor";
void mark_anchor(ui::Node& node, const std::string& anchor);

/// Deep nesting stops indenting before it leaves no room for words.
float indent_that_fits(const ui::Frame& frame, float wanted);

}  // namespace app
