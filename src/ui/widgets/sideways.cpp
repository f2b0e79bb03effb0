#include "ui/widgets/sideways.hpp"

#include <cmath>

#include "ui/widgets/labels.hpp"

namespace ui {

Sideways::Sideways(Frame& frame, float width, std::string name) : Scope(frame) {
    if (width <= frame.width()) return;
    if (frame.on_paper()) {
        outer_.y = frame.top();
        first_node_ = frame.surface().nodes.size();
        first_mark_ = frame.paper()->drawing.marks().size();
        frame.flow.right = frame.flow.left + width;
        return;
    }
    node_ = &frame.add(Role::scroller, {}, frame.take(0));
    node_->name = std::move(name) + ", scrolls sideways";
    inside_.emplace(frame, *node_);
    layer_.emplace(frame, *node_, std::ceil(width), frame.flow.ground);
}

void Sideways::shrink_to_fit() {
    const Point corner(outer_.left, outer_.y);
    const float scale = (outer_.right - outer_.left) / frame_.width();
    frame_.paper()->drawing.shrink(first_mark_, corner, scale);
    auto& nodes = frame_.surface().nodes;
    for (auto index = first_node_; index < nodes.size(); ++index) {
        nodes[index].rect = nodes[index].rect.scaled(corner, scale);
        // Its lines are no longer where the layout says, and rows and figures stay whole anyway.
        nodes[index].text.reset();
    }
    frame_.flow.right = outer_.right;
    frame_.flow.y = std::ceil(std::lerp(corner.y, frame_.flow.y, scale));
}

Sideways::~Sideways() {
    if (frame_.flow.right != outer_.right && frame_.on_paper()) shrink_to_fit();
    if (node_ == nullptr) return;
    constexpr float scroll_bar = 16;
    node_->rect.bottom = frame_.flow.y + scroll_bar;
    layer_.reset();
    inside_.reset();
    frame_.flow.y = node_->rect.bottom;
    // Touch screens show no scroll bar until one is used.
    if (frame_.viewport().coarse_pointer)
        caption(frame_, "Swipe sideways to see the rest.").set("aria-hidden", "true");
}

}  // namespace ui
