#include "ui/plots/plot_axes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ui {
namespace {

void draw_grid_line(const Painter& painter, Rect line, Colour colour,
                    std::span<const PlotLabel> labels) {
    for (; !labels.empty(); labels = labels.subspan(1)) {
        const auto gap = labels.front().rect.inset(-3, 2);
        if (!gap.overlaps(line)) continue;
        draw_grid_line(painter, {line.left, line.top, gap.left, line.bottom}, colour,
                       labels.subspan(1));
        line.left = gap.right;
    }
    painter.fill(line, colour);
}

void draw_y_axis(const PlotCanvas& canvas, std::span<const PlotLabel> labels) {
    const auto& colours = canvas.colours;
    const auto& area = canvas.area;
    const auto& axis = canvas.spec.y;
    canvas.figure.label(axis.label, {canvas.figure.rect().left, area.top - 14}, {0, 1},
                        colours.muted);
    for (const auto& [tick, text] : canvas.y_ticks) {
        const float y = canvas.to_screen(DataPoint{canvas.spec.x.range.low, tick}).y;
        const bool is_zero = tick == 0 && axis.range.low < 0;
        if (!canvas.spec.map)
            draw_grid_line(canvas.painter, {area.left, y, area.right, y + 1},
                           is_zero ? colours.muted : colours.divider, labels);
        canvas.figure.label(text, {area.left - 10, y}, {1, 0.5F}, colours.muted);
    }
}

/// Writes under the x axis, unless that would crowd what is `written` there already.
void write_under_axis(const PlotCanvas& canvas, const std::string& text, float x, bool strong,
                      std::vector<Rect>& written) {
    const auto& figure = canvas.figure;
    const auto place = figure.label_rect(text, {x, canvas.area.bottom + 8}, {0.5F, 0}, strong)
                           .slid_into(figure.rect());
    const auto room = place.inset(strong ? -8 : -4, 0);
    if (std::ranges::any_of(written, [&](const Rect& other) { return other.overlaps(room); }))
        return;
    written.push_back(room);
    figure.label(text, place.corner(), {0, 0}, strong ? canvas.colours.text : canvas.colours.muted,
                 strong);
}

void draw_x_axis(const PlotCanvas& canvas) {
    const auto& figure = canvas.figure;
    const auto& area = canvas.area;
    const auto& axis = canvas.spec.x;
    const auto across = [&](double x) {
        return canvas.to_screen(DataPoint{x, canvas.spec.y.range.low}).x;
    };
    canvas.painter.fill({area.left, area.bottom, area.right, area.bottom + 1},
                        canvas.colours.divider);
    std::vector<Rect> written;
    for (const auto& guide : canvas.spec.guides) {
        const float x = std::round(across(guide.x)) + 0.5F;
        const std::array ends{Point(x, area.bottom + 4), Point(x, area.top)};
        canvas.painter.dashed_line(ends, canvas.colours.muted, 1);
        write_under_axis(canvas, guide.label, x, true, written);
    }
    const float widest = std::max(figure.label_size(axis.tick_text(axis.value_at(1))).x,
                                  figure.label_size(axis.tick_text(axis.value_at(0))).x);
    const int room = static_cast<int>(area.width() / (widest + 14)) + 1;
    for (const auto& [tick, text] : axis.labelled_ticks(std::clamp(room, 3, axis.whole ? 12 : 9))) {
        const float x = across(tick);
        canvas.painter.fill({x - 0.5F, area.bottom, x + 0.5F, area.bottom + 5},
                            canvas.colours.divider);
        write_under_axis(canvas, text, x, false, written);
    }
    figure.label(axis.label, {area.centre().x, figure.rect().bottom}, {0.5F, 1},
                 canvas.colours.muted);
}

}  // namespace

void draw_axes(const PlotCanvas& canvas, std::span<const PlotLabel> labels) {
    draw_y_axis(canvas, labels);
    draw_x_axis(canvas);
}

}  // namespace ui
