#include "app/shell/page_parts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/plural.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {

ui::Column reading_column(ui::Frame& frame) {
    return ui::centred(frame, frame.on_paper() ? ui::Paper::width : frame.scaled(660));
}
ui::Column wide_column(ui::Frame& frame) { return ui::centred(frame, frame.scaled(920)); }

const ui::Node& page_title(ui::Frame& frame, const ui::Text& title, std::string overline) {
    if (!overline.empty()) {
        ui::paragraph(frame, ui::plain(std::move(overline)),
                      {.style = ui::type::caption.bold(), .colour = frame.colours().accent});
        frame.gap(2);
    }
    const auto& node = ui::heading(frame, 1, title, ui::type::title);
    frame.gap(16);
    return node;
}

void printable_title(ui::Frame& frame, const ui::Text& title, std::string overline) {
    constexpr float between = 12;
    const float top = frame.top();
    // The word ends at the column's edge, and the rest of its touch target lies in the margin.
    const float left =
        frame.flow.right -
        frame.lay_out(ui::plain("Print"), {.style = ui::type::control.bold()})->size.x;
    const float lift = overline.empty() ? 0 : 12;
    {
        const ui::Column column(frame, frame.flow.left, left - between, top);
        page_title(frame, title, std::move(overline));
    }
    {
        const ui::Column column(frame, left, frame.flow.right + between, top - lift);
        ui::print_button(frame);
    }
    frame.gap(16);
}

const ui::Node& section_title(ui::Frame& frame, const ui::Text& title) {
    frame.gap(44);
    const auto& node = ui::heading(frame, 2, title, ui::type::heading);
    frame.fixed_gap(12);
    return node;
}

void explanation(ui::Frame& frame, std::string words) {
    ui::paragraph(frame, ui::plain(std::move(words)), {.colour = frame.colours().muted});
    frame.gap(14);
}

void alert(ui::Frame& frame, const ui::Text& words) {
    frame.gap(16);
    ui::banner(frame, words, ui::Tone::warning).set("role", "alert");
}

float third_width(const ui::Frame& frame) {
    return std::clamp(std::floor(frame.width() / 3) - 8, frame.scaled(100), frame.scaled(212));
}

std::string count_of(std::size_t number, std::string_view noun) {
    return base::counted(static_cast<double>(number), noun);
}

std::string out_of(std::size_t part, std::size_t whole) {
    return std::to_string(part) + " of " + std::to_string(whole);
}

}  // namespace app
