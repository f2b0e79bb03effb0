#include "ui/widgets/formula.hpp"

#include <cmath>

#include "ui/widgets/labels.hpp"
#include "ui/widgets/sideways.hpp"

namespace ui {

void formula(Frame& frame, const std::string& tex) {
    // On a tinted ground, as in a call-out, a second tint would only be clutter.
    const auto& colours = frame.colours();
    const bool on_plain = frame.flow.ground == colours.page || frame.flow.ground == colours.card;
    const Box box(frame, {.fill = on_plain ? colours.well : no_colour,
                          .padding = on_plain ? Point(12, 14) : Point(0, 0)});
    auto style = type::prose;
    style.size += 1;
    const auto lay_out = [&] {
        return frame.lay_out({{.text = tex, .math = true, .line = 1}},
                             {.style = style, .align = Align::centre, .displayed = true});
    };
    // A table of equations cannot be broken, and is shrunk only so far.
    const float needed = std::ceil(lay_out()->size.x);
    const Sideways sideways(frame, needed > frame.width() + 1 ? needed : 0, "Formula");
    const auto layout = lay_out();
    auto& node = frame.add(Role::paragraph, {}, frame.take(layout->size.y));
    show_text(frame, node, layout, node.rect.corner(), colours.text);
}

}  // namespace ui
