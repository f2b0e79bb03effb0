#include "app/labs/lab.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/decimal.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/choices.hpp"

namespace lab {

void sliders(ui::Frame& frame, std::initializer_list<Input*> inputs) {
    for (auto* input : inputs) {
        ui::slider(frame, input->quantity, input->value);
        frame.gap(frame.viewport().coarse_pointer ? 6 : 12);
    }
}

void choice(ui::Frame& frame, Input& input,
            const std::vector<std::pair<std::string, double>>& options) {
    std::vector<std::string> labels;
    std::optional<std::size_t> chosen;
    for (const auto& [label, value] : options) {
        if (value == input.value) chosen = labels.size();
        labels.push_back(label);
    }
    if (const auto picked = ui::segmented(frame, input.quantity.label, labels, chosen)) {
        input.value = options[*picked].second;
    }
    frame.gap(12);
}

void toggle(ui::Frame& frame, Input& input) {
    if (ui::checkbox(frame, input.name, ui::plain(input.quantity.label), input.value == 1,
                     ui::type::control))
        input.value = 1 - input.value;
}

void result_row(ui::Frame& frame, const std::vector<Result>& results) {
    constexpr float spacing = 12;
    const float fitting = std::floor((frame.width() + spacing) / frame.scaled(150));
    const float count = std::max(static_cast<float>(results.size()), 1.0F);
    // Five go as three and two, not as four and one.
    const float columns = std::ceil(count / std::ceil(count / std::max(fitting, 1.0F)));
    frame.gap(14);
    const ui::Row row(frame, spacing);
    const float width = std::floor((frame.width() + spacing) / columns - spacing);
    const bool last_is_alone = std::fmod(count - 1, columns) == 0;
    const auto width_of = [&](std::size_t index) {
        return last_is_alone && index + 1 == results.size() ? frame.width() : width;
    };
    const auto to_a_line = static_cast<std::size_t>(columns);
    for (std::size_t first = 0; first < results.size(); first += to_a_line) {
        const auto end = std::min(first + to_a_line, results.size());
        // The numbers stay level when a name wraps.
        float room = 0;
        for (auto at = first; at < end; ++at)
            room = std::max(room, ui::result_label(frame, results[at].name, width_of(at))->size.y);
        for (auto at = first; at < end; ++at)
            ui::result(frame, results[at].name, results[at].value, width_of(at), room);
    }
}

namespace {

/// One below the lab's own title, whose level depends on the page.
int part_level(ui::Frame& frame) {
    for (const auto& node : std::views::reverse(frame.surface().nodes)) {
        if (node.role == ui::Role::heading && !node.get("data-part"))
            return std::min(node.level + 1, 6);
    }
    return 2;
}

}  // namespace

void lab_part(ui::Frame& frame, std::string title, std::string explanation) {
    frame.gap(14);
    ui::divider(frame);
    frame.gap(20);
    ui::heading(frame, part_level(frame), ui::plain(std::move(title)), ui::type::control.bold())
        .set("data-part");
    frame.fixed_gap(4);
    ui::caption(frame, std::move(explanation));
    frame.fixed_gap(14);
}

ui::Quantity chance_quantity(std::string label) {
    return {.label = std::move(label), .step = 0.01, .unit = expr::Unit::percent};
}
std::string three_decimals(double value) { return base::fixed(value, 3); }
std::string signed_points(double value) { return base::signed_fixed(value, 0); }
std::string whole_percent(double value) { return base::percent(value, 0); }

}  // namespace lab
