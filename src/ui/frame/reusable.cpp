#include "ui/frame/reusable.hpp"

#include <algorithm>
#include <ranges>

#include "ui/frame/layout.hpp"

namespace ui {
namespace {

/// Keeps the parts within `whole` reusable too, now that its nodes start at `first_node`.
void hand_on_inner_parts(Surface& surface, const ReusablePart& whole, std::size_t first_node) {
    for (auto part : surface.last_reusable) {
        if (part.first_node <= whole.first_node || part.first_node > whole.first_node + whole.nodes)
            continue;
        part.first_node += first_node - whole.first_node;
        surface.reusable.push_back(part);
    }
}

/// Whether the last frame's nodes could stand in, which they then do.
bool reuse_part(Frame& frame, const Node& group) {
    auto& surface = frame.surface();
    const auto found = std::ranges::find(surface.last_reusable, group.id, &ReusablePart::id);
    if (found == surface.last_reusable.end()) return false;
    const auto& part = *found;
    const auto first = surface.last_nodes.begin() + static_cast<std::ptrdiff_t>(part.first_node);
    const Rect before = first[-1].rect;
    const auto rect = Rect::at(group.rect.corner(), before.size());
    if (before.left != group.rect.left || before.right != group.rect.right ||
        (!frame.rehearsing() && rect.overlaps(surface.layers.front().rect)))
        return false;

    const std::ranges::subrange nodes(first, first + static_cast<std::ptrdiff_t>(part.nodes));
    if (const auto& action = surface.action;
        action && (action->target == 0 || std::ranges::contains(nodes, action->target, &Node::id)))
        return false;

    hand_on_inner_parts(surface, part, surface.nodes.size());
    const float shift = rect.top - before.top;
    for (auto& node : nodes) {
        node.rect.top += shift;
        node.rect.bottom += shift;
        node.text_corner.y += shift;
        surface.nodes.push_back(std::move(node));
    }
    frame.flow.y = rect.bottom;
    frame.flow.gap = part.gap;
    frame.flow.at_top = part.at_top;
    return true;
}

}  // namespace

Rect reusable(Frame& frame, std::string_view key, const std::function<void()>& draw) {
    auto& surface = frame.surface();
    const Group group(frame, Role::plain, key);
    const auto first_node = surface.nodes.size();
    const auto layers = surface.layers.size();
    const int changes = frame.changes_expected();
    const bool reused = reuse_part(frame, group.node());
    if (!reused) draw();

    // A layer of its own must be drawn every time, and a part that is changing once more. A
    // rehearsal may have left things out.
    if (surface.layers.size() == layers && frame.changes_expected() == changes &&
        (reused || !frame.rehearsing())) {
        surface.reusable.push_back({.id = group.node().id,
                                    .first_node = first_node,
                                    .nodes = surface.nodes.size() - first_node,
                                    .gap = frame.flow.gap,
                                    .at_top = frame.flow.at_top});
    }
    auto rect = group.node().rect;
    rect.bottom = frame.flow.y;
    return rect;
}

}  // namespace ui
