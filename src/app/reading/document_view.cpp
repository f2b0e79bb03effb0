#include "app/reading/document_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/picture.hpp"
#include "ui/widgets/table.hpp"

namespace app {
namespace {

using document::Block;
using document::BlockKind;

struct CalloutLook {
    std::string_view marker;
    std::string_view label;
    ui::Colour ui::Palette::* fill;
    ui::Colour ui::Palette::* ink;
};

constexpr auto callout_looks = std::to_array<CalloutLook>({
    {"note", "Note", &ui::Palette::well, &ui::Palette::muted},
    {"key", "Key idea", &ui::Palette::accent_tint, &ui::Palette::accent},
    {"business", "In business", &ui::Palette::well, &ui::Palette::accent},
    {"history", "History break", &ui::Palette::well, &ui::Palette::second},
    {"trap", "Trap", &ui::Palette::second_tint, &ui::Palette::second},
});

void callout(ui::Frame& frame, const Block& block, DocumentStyle style) {
    const auto found = std::ranges::find(callout_looks, block.marker, &CalloutLook::marker);
    const auto& look = found == callout_looks.end() ? callout_looks.front() : *found;
    const ui::Group group(frame, ui::Role::note);
    const ui::Box box(frame, ui::tinted_style(frame, frame.colours().*look.fill));
    ui::paragraph(frame, ui::plain(std::string(look.label)),
                  {.style = ui::type::caption.bold(), .colour = frame.colours().*look.ink});
    style.text.size = std::min(style.text.size, ui::type::aside.size);
    if (!block.text.empty()) ui::paragraph(frame, block.text, {.style = style.text.bold()});
    frame.fixed_gap(4);
    draw_blocks(frame, block.children, style);
}

/// Deep nesting stops indenting before it leaves no room for words.
float indent_that_fits(const ui::Frame& frame, float wanted) {
    constexpr float narrowest_text = 120;
    return frame.width() - wanted >= narrowest_text ? wanted : 0;
}

void quotation(ui::Frame& frame, const Block& block, const DocumentStyle& style) {
    const ui::Group group(frame, ui::Role::quote);
    const float left = frame.flow.left;
    const ui::Column column(frame, left + indent_that_fits(frame, 20), frame.flow.right);
    draw_blocks(frame, block.children, style);
    frame.painter().fill({left, group.node().rect.top, left + 3, frame.flow.y},
                         frame.colours().divider);
}

void markdown_table(ui::Frame& frame, const Block& block) {
    ui::Table contents;
    for (const auto& row : block.children) {
        auto& cells = contents.rows.emplace_back();
        for (const auto& cell : row.children) {
            cells.push_back(cell.text);
            if (contents.rows.size() > 1) continue;
            contents.alignments.push_back(cell.align_right ? ui::Align::right : ui::Align::left);
        }
    }
    ui::table(frame, contents);
}

void code_block(ui::Frame& frame, const Block& block) {
    const ui::Box box(frame, ui::tinted_style(frame, frame.colours().well));
    for (std::string_view rest = block.source; !base::trim(rest).empty(); base::take(rest, "\n")) {
        auto line = base::take_while(rest, [](char c) { return c != '\n'; });
        // Ordinary spaces would be dropped at the start of a line, and a tab has no glyph.
        std::string text;
        for (const char c : base::take_while(line, base::is_space))
            text += c == '\t' ? "\u00A0\u00A0\u00A0\u00A0" : "\u00A0";
        text += line.empty() ? "\u00A0" : base::trim(line);
        std::ranges::replace(text, '\t', ' ');
        ui::paragraph(frame, {{.text = text, .code = true}});
    }
}

void typed_block(ui::Frame& frame, const Block& block) {
    // Every type in a course's vocabulary is the first part of a BlockEntry.
    const auto draw = static_cast<const BlockEntry&>(*block.type).draw;
    if (draw != nullptr) draw(frame, block);
}

/// A bullet or number on the baseline of its item's first line. The browser numbers the twin's.
void list_marker(ui::Frame& frame, const std::string& marker, float right, const ui::Node& item,
                 std::size_t first_node, ui::TypeStyle style) {
    const auto font = frame.font(style);
    const auto& surface = frame.surface();
    float baseline =
        item.rect.top + surface.fonts.baseline(font, std::round(font.size * style.leading));
    if (first_node < surface.nodes.size()) {
        const auto& first = surface.nodes[first_node];
        if (first.text && !first.text->pieces.empty()) {
            baseline = first.text_corner.y + first.text->pieces.front().start.y;
        }
    }
    frame.painter().glyphs({right - surface.fonts.width(font, marker), baseline}, font, marker,
                           frame.colours().muted);
}

}  // namespace

void draw_block(ui::Frame& frame, const Block& block, const DocumentStyle& style) {
    switch (block.kind) {
        case BlockKind::heading: ui::heading(frame, 3, block.text, ui::type::subheading); break;
        case BlockKind::paragraph: ui::paragraph(frame, block.text, {.style = style.text}); break;
        case BlockKind::formula: ui::formula(frame, block.source); break;
        case BlockKind::bullets:
        case BlockKind::numbers: draw_list(frame, block, block.children.size(), style); break;
        case BlockKind::table: markdown_table(frame, block); break;
        case BlockKind::quote: quotation(frame, block, style); break;
        case BlockKind::callout: callout(frame, block, style); break;
        case BlockKind::code: code_block(frame, block); break;
        case BlockKind::typed: typed_block(frame, block); break;
        case BlockKind::picture: ui::picture(frame, block); break;
        case BlockKind::rule: ui::divider(frame); break;
        default: break;
    }
}

void draw_list(ui::Frame& frame, const Block& block, std::size_t count,
               const DocumentStyle& style) {
    const bool numbered = block.kind == BlockKind::numbers;
    const float size = frame.font(style.text).size;
    const float indent =
        indent_that_fits(frame, std::round(size * (numbered && count > 9 ? 2.0F : 1.35F)));
    const ui::Group group(frame, numbered ? ui::Role::numbers : ui::Role::bullets);
    for (std::size_t index = 0; index < count; ++index) {
        frame.gap(std::round(size * 0.45F));
        const ui::Group item(frame, ui::Role::item);
        const ui::Column column(frame, frame.flow.left + indent, frame.flow.right);
        const auto first_node = frame.surface().nodes.size();
        draw_blocks(frame, block.children[index].children, style);
        frame.flow.gap = 0;
        list_marker(frame, numbered ? std::to_string(index + 1) + "." : "•",
                    frame.flow.left - size * (numbered ? 0.45F : 0.6F), item.node(), first_node,
                    style.text);
    }
}

void draw_blocks(ui::Frame& frame, std::span<const Block> blocks, const DocumentStyle& style) {
    const float spacing = std::round(frame.font(style.text).size * 0.85F);
    for (const auto& block : blocks) {
        const bool is_text = block.kind == BlockKind::paragraph ||
                             block.kind == BlockKind::bullets || block.kind == BlockKind::numbers;
        const float margin = is_text ? spacing : spacing + 5;
        frame.gap(block.kind == BlockKind::heading ? 2 * spacing : margin);
        if (!style.draw_special || !style.draw_special(block, style.text))
            draw_block(frame, block, style);
        if (block.kind != BlockKind::heading) {
            frame.gap(margin);
            continue;
        }
        // A heading stays close to what it heads.
        frame.fixed_gap(std::round(spacing / 2));
    }
}

}  // namespace app
