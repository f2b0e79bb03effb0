#include "app/practice/kinds/number_box.hpp"

#include <array>

#include "ui/frame/layout.hpp"
#include "ui/widgets/button_sets.hpp"
#include "ui/widgets/labels.hpp"

namespace app {
namespace {

constexpr auto extra_keys = std::to_array<ui::KeypadKey>({
    {"−", "−", "Minus"},
    {"+", "+", "Plus"},
    {"×", "×", "Times"},
    {"÷", "÷", "Divide"},
    {"%", "%", "Percent"},
    {"(", "(", "Open bracket"},
    {")", ")", "Close bracket"},
    {"^", "^", "To the power of"},
    {"√", "√(", "Square root"},
    {"log", "log(", "log, base 10"},
});

std::string reading_fault(const std::string& entry, const practice::Key& key) {
    if (entry.empty()) return "";
    const auto marking = practice::mark(entry, key);
    if (marking.verdict != practice::Verdict::unreadable) return "";
    return "This cannot be read yet. " + marking.remark;
}

std::string working(const std::string& entry, const practice::Key& key, const NumberBox& box) {
    // A space holds the line, so that nothing moves when it fills.
    return practice::working_of(entry, key)
        .value_or(box.mentions_calculator ? "You can type a calculation, such as 10^0.5 or log(3)."
                                          : "\u00A0");
}

}  // namespace

ui::FieldEvents number_box(ui::Frame& frame, const practice::Key& key, std::string& entry,
                           const AnswerOptions& options, const NumberBox& box) {
    const auto label = box.label + ", " + practice::answer_form(key);
    const ui::Group group(frame, ui::Role::plain, "answer");
    ui::caption(frame, label).set("aria-hidden", "true");
    frame.gap(4);
    const auto events = ui::text_field(frame, frame.take(frame.scaled(50)), entry,
                                       {.key = "entry",
                                        .name = label,
                                        .style = ui::type::prose,
                                        .invalid = options.invalid,
                                        .take_focus = options.take_focus});
    if (options.question != nullptr) ui::describe_field(*events.node, *options.question);
    const bool by_touch = frame.viewport().coarse_pointer;
    if (by_touch) events.node->set("inputmode", "decimal");
    if (options.settled) return events;
    if (by_touch) {
        frame.gap(8);
        ui::keypad(frame, extra_keys, *events.node);
    }
    frame.gap(6);
    const auto fault = options.warn_if_unreadable ? reading_fault(entry, key) : "";
    auto& note = ui::paragraph(
        frame, ui::plain(fault.empty() ? working(entry, key, box) : fault),
        {.style = ui::type::caption, .colour = frame.colours().muted, .role = ui::Role::output});
    note.name = "Calculator";
    note.set("data-silent");
    if (!fault.empty()) {
        events.node->set("aria-invalid", "true");
        ui::describe_field(*events.node, note);
    }
    return events;
}

}  // namespace app
