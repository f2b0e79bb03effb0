#include "app/reading/list_view.hpp"

#include <algorithm>
#include <cmath>

#include "ui/frame/layout.hpp"

namespace app {
namespace {

using document::Block;
using document::BlockKind;

/// That of an item's first line.
float baseline_of(ui::Frame& frame, const ui::Node& item, std::size_t first_node,
                  ui::TypeStyle style) {
    const auto font = frame.font(style);
    const auto& surface = frame.surface();
    if (first_node < surface.nodes.size()) {
        const auto& first = surface.nodes[first_node];
        if (first.text && !first.text->pieces.empty())
            return first.text_corner.y + first.text->pieces.front().start.y;
    }
    return item.rect.top + surface.fonts.baseline(font, std::round(font.size * style.leading));
}

/// It only shows what the author ticked.
void task_box(ui::Frame& frame, ui::Node& node, bool ticked) {
    node.name = ticked ? "Done" : "Not done";
    node.set("disabled");
    frame.painter().outline(node.rect, frame.colours().muted, 3, 1.5F);
    if (!ticked) return;
    node.set("checked");
    frame.painter().tick(node.rect.centre(), 0.7F * node.rect.width(), frame.colours().accent);
}

/// `marker` is its bullet or number, which the browser adds to the twin by itself.
void list_item(ui::Frame& frame, const Block& block, const std::string& marker, float indent,
               const DocumentStyle& style, DrawItem draw_item) {
    const auto font = frame.font(style.text);
    const bool is_bullet = marker == "•";
    frame.gap(std::round(font.size * 0.45F));
    const ui::Group item(frame, ui::Role::item);
    if (!is_bullet) item.node().set("data-marker", marker);
    mark_anchor(item.node(), block.anchor);
    const float box = std::round(0.8F * font.size);
    const float left = frame.flow.left + indent;
    const float box_left = is_bullet ? frame.flow.left : left;
    const ui::Column column(frame, block.task ? std::max(left, box_left + box + 8) : left,
                            frame.flow.right);
    auto* tick = block.task ? &frame.add(ui::Role::checkbox, {}, {}) : nullptr;
    const auto first_node = frame.surface().nodes.size();
    if (block.children.empty()) frame.take(font.size * style.text.leading);
    draw_item(frame, block.children, style);
    frame.flow.gap = 0;

    const float baseline = baseline_of(frame, item.node(), first_node, style.text);
    if (tick != nullptr) {
        tick->rect = ui::Rect::at({box_left, baseline - box + 1}, {box, box});
        task_box(frame, *tick, block.task.value_or(false));
        if (is_bullet) return;
    }
    const float right = left - font.size * (is_bullet ? 0.6F : 0.45F);
    frame.painter().glyphs({right - frame.surface().fonts.width(font, marker), baseline}, font,
                           marker, frame.colours().muted);
}

}  // namespace

void draw_list(ui::Frame& frame, const Block& block, std::size_t count, const DocumentStyle& style,
               DrawItem draw_item) {
    const bool numbered = block.kind != BlockKind::bullets;
    const auto digits = numbered ? std::to_string(block.first + count - 1).size() : 1;
    const float ems = digits == 1 ? 1.35F : 0.9F + 0.55F * static_cast<float>(digits);
    const float indent = indent_that_fits(frame, std::round(frame.font(style.text).size * ems));
    const ui::Group group(frame, numbered ? ui::Role::numbers : ui::Role::bullets);
    if (numbered && block.first != 1) group.node().set("start", std::to_string(block.first));
    for (std::size_t index = 0; index < count; ++index)
        list_item(frame, block.children[index],
                  numbered ? std::to_string(block.first + index) + "." : "•", indent, style,
                  draw_item);
}

void draw_footnotes(ui::Frame& frame, const Block& notes, DrawItem draw_item) {
    auto shown = notes;
    for (auto& note : shown.children) {
        if (note.source.empty() || frame.on_paper()) continue;
        if (note.children.empty() || note.children.back().kind != BlockKind::paragraph)
            note.children.emplace_back();
        auto& text = note.children.back().text;
        text.insert(text.end(),
                    {{" "}, {.text = "Back", .link = note.source, .hint = "Back to the text"}});
    }
    frame.flow.y += 12;
    const ui::Group group(frame, ui::Role::group, "footnotes", "Footnotes");
    ui::divider(frame);
    frame.gap(12);
    draw_list(frame, shown, shown.children.size(), {.text = {ui::Family::serif, 16, 1.5F}},
              draw_item);
}

}  // namespace app
