#include "ui/widgets/fields.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "ui/frame/layout.hpp"
#include "ui/paint/markup.hpp"
#include "ui/widgets/labels.hpp"

namespace ui {
namespace {

/// On screen the browser draws a field, so on paper it must be drawn here.
void print_field(Frame& frame, const Rect& rect, const std::string& value, TypeStyle style) {
    const Column column(frame, rect.left, rect.right, rect.top);
    const Box box(
        frame, {.border = frame.colours().divider, .padding = {12, 8}, .radius = control_radius});
    for (const auto line : base::split(value, '\n'))
        paragraph(frame, plain(std::string(line)), {.style = style});
    frame.flow.y = std::max(frame.flow.y, rect.bottom - 8);
}

}  // namespace

FieldEvents text_field(Frame& frame, const Rect& rect, std::string& value,
                       const FieldOptions& options) {
    auto& node = frame.add(options.role, options.key.empty() ? options.name : options.key, rect);
    FieldEvents events{.node = &node};
    if (frame.on_paper()) print_field(frame, rect, value, options.style);
    if (auto typed = frame.received_value(node, ActionKind::edit)) {
        value = std::move(*typed);
        events.edited = true;
    }
    events.submitted = frame.received(node, ActionKind::submit);
    events.committed = events.submitted || frame.received(node, ActionKind::commit);
    if (options.take_focus) frame.requests().focus = frame.requests().reveal = node.id;

    node.name = options.name;
    node.value = value;
    if (!options.placeholder.empty()) node.set("placeholder", options.placeholder);
    if (options.invalid) node.set("aria-invalid", "true");
    // iPhones zoom in on a field with smaller text.
    constexpr float smallest_text = 16;
    node.set("data-size", json_length(std::max(frame.font(options.style).size, smallest_text)));
    if (options.centred) node.set("data-centred");
    return events;
}

FieldEvents text_area(Frame& frame, std::string& value, FieldOptions options, float fewest_lines) {
    constexpr float padding = 26;
    constexpr float most_lines = 24;
    // An estimate will do, since the browser wraps the text and scrolls what does not fit.
    const auto font = frame.font(options.style);
    float lines = 1;
    for (const auto paragraph : base::split(value, '\n')) {
        if (lines >= most_lines) break;
        lines += std::floor(frame.surface().fonts.width(font, paragraph) /
                            (0.9F * (frame.width() - padding))) +
                 1;
    }
    options.role = Role::text_area;
    const float height =
        std::clamp(lines, fewest_lines, most_lines) * font.size * options.style.leading + padding;
    return text_field(frame, frame.take(height), value, options);
}

TypedBox typed_box(Frame& frame, const Rect& rect, const std::string& shown, Accept accept,
                   const FieldOptions& options, bool overruled) {
    auto& memory = frame.surface().memory;
    const std::string key(options.key.empty() ? options.name : options.key);
    const Id draft_key = frame.id_for("draft " + key);
    auto& complaint = memory[frame.id_for("complaint " + key)];
    auto entry = memory.contains(draft_key) && !overruled ? memory[draft_key] : shown;
    const auto events = text_field(frame, rect, entry, options);
    if (events.edited) memory[draft_key] = entry;
    // Leaving the box after Enter commits it again, and what it shows by then is rounded.
    if (events.committed) complaint = entry == shown ? "" : accept(entry);
    if (overruled || (events.committed && complaint.empty())) {
        memory.erase(draft_key);
        complaint.clear();
    } else if (events.committed) {
        frame.requests().announce = complaint;
    }
    return {events.node, complaint};
}

Rect labelled_box(Frame& frame, const std::string& label, float box_width) {
    box_width = std::round(frame.scaled(box_width));
    const auto words = frame.lay_out(
        plain(label), {.style = type::control, .width = frame.width() - box_width - 8});
    const float box_height = frame.viewport().coarse_pointer ? touch_target : frame.scaled(34);
    const auto head = frame.take(std::max(box_height, words->size.y));
    text_at(frame, words, middle_left(head, *words), no_colour).set("aria-hidden", "true");
    return Rect::at({head.right - box_width, std::round(head.centre().y - box_height / 2)},
                    {box_width, box_height});
}

void field_label(Frame& frame, std::string label) {
    paragraph(frame, plain(std::move(label)), {.style = type::caption.bold(), .role = Role::text})
        .set("aria-hidden", "true");
    frame.fixed_gap(6);
}

void describe_field(Node& field, Node& words) {
    const auto id = "about-" + std::to_string(words.id);
    words.set("id", id);
    std::erase_if(field.attributes,
                  [](const auto& each) { return each.first == "aria-describedby"; });
    field.set("aria-describedby", id);
}

Node& field_fault(Frame& frame, Node& field, std::string message) {
    auto& words = paragraph(frame, plain(std::move(message)),
                            {.style = type::caption, .colour = frame.colours().second});
    if (!field.get("aria-invalid")) field.set("aria-invalid", "true");
    describe_field(field, words);
    return words;
}

}  // namespace ui
