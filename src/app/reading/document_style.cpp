#include "app/reading/document_style.hpp"

namespace app {

void mark_anchor(ui::Node& node, const std::string& anchor) {
    if (anchor.empty()) return;
    node.set(anchor_attribute, anchor);
    if (node.role != ui::Role::scroller) node.set("tabindex", "-1");
}

float indent_that_fits(const ui::Frame& frame, float wanted) {
    constexpr float narrowest_text = 120;
    return frame.width() - wanted >= narrowest_text ? wanted : 0;
}

}  // namespace app
