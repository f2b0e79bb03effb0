#include "ui/plots/bar_chart.hpp"

#include <algorithm>
#include <cmath>

#include "ui/frame/layout.hpp"
#include "ui/plots/axis.hpp"
#include "ui/widgets/labels.hpp"

namespace ui {
namespace {

void named_bar(Frame& frame, const NamedBar& bar, const Axis& axis) {
    constexpr float thickness = 14;
    const auto& colours = frame.colours();
    const Group item(frame, Role::item);
    const auto value = frame.lay_out(plain(bar.shown),
                                     {.style = type::control.bold(), .width = frame.width() / 2});
    const auto label = frame.lay_out(
        plain(bar.label), {.style = type::control, .width = frame.width() - value->size.x - 12});
    const auto words = frame.take(std::max(label->size.y, value->size.y) + 2);
    text_at(frame, label, words.corner(), no_colour);
    text_at(frame, value, {words.right - value->size.x, words.top}, no_colour);

    const auto track = frame.take(thickness);
    if (auto* paper = frame.paper()) paper->keep_together(words.top, track.bottom);
    const auto place = [&](double at) {
        return std::round(
            std::lerp(track.left, track.right, static_cast<float>(axis.share_of(at))));
    };
    const float zero = place(0);
    const float end = std::isfinite(bar.value) ? place(bar.value) : zero;
    frame.painter().fill(track, colours.well, 3);
    frame.painter().fill({std::min(zero, end), track.top, std::max(zero, end), track.bottom},
                         blend(colours.card, bar.colour, 0.8F), 3);
    if (axis.range.low < 0)
        frame.painter().fill({zero - 1, track.top - 2, zero, track.bottom + 2}, colours.muted);
}

}  // namespace

void bar_chart(Frame& frame, const std::string& name, const std::vector<NamedBar>& bars) {
    Range reached{0, 0};
    for (const auto& bar : bars) {
        if (std::isfinite(bar.value)) reached = widened(reached, bar.value);
    }
    const Axis axis{.range = reached.high > reached.low ? reached : Range{0, 1}};
    frame.gap(16);
    paragraph(frame, plain(name), {.style = type::caption.bold(), .colour = frame.colours().muted})
        .set("aria-hidden", "true");
    frame.gap(6);
    const Group list(frame, Role::bullets, "chart", name);
    for (const auto& bar : bars) {
        named_bar(frame, bar, axis);
        frame.gap(10);
    }
    frame.flow.y += 8;
}

}  // namespace ui
