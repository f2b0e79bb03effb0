#include "ui/widgets/code_block.hpp"

#include <cmath>

#include "base/text.hpp"
#include "ui/widgets/labels.hpp"
#include "ui/widgets/sideways.hpp"

namespace ui {
namespace {

std::string without_tabs(std::string_view line) {
    constexpr std::size_t tab_width = 4;
    std::u32string spaced;
    for (const char32_t c : base::decode(line))
        spaced.append(c == '\t' ? tab_width - spaced.size() % tab_width : 1, c == '\t' ? ' ' : c);
    return base::encode(spaced);
}

document::Text lines_of_code(std::string_view source) {
    document::Text text;
    for (auto rest = source.substr(0, source.find_last_not_of(" \t\n") + 1); !rest.empty();) {
        const auto line = base::take_while(rest, [](char c) { return c != '\n'; });
        if (!line.empty()) text.push_back({.text = without_tabs(line), .code = true});
        if (base::take(rest, "\n")) text.push_back({.text = "\n", .is_break = true});
    }
    return text;
}

}  // namespace

void code_block(Frame& frame, std::string_view source) {
    constexpr float longest_line = 2000;
    auto style = tinted_style(frame, frame.colours().well);
    style.padding = {frame.is_phone() ? 12.0F : 16.0F, 12};
    const Box box(frame, style);
    const auto layout = frame.lay_out(
        lines_of_code(source),
        {.style = type::control, .width = frame.on_paper() ? 0 : longest_line, .verbatim = true});
    const Sideways sideways(frame, std::floor(layout->size.x), "Code");
    auto& node = frame.add(Role::paragraph, {}, frame.take(layout->size.y));
    show_text(frame, node, layout, node.rect.corner(), no_colour);
}

}  // namespace ui
