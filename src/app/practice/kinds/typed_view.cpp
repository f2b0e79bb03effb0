// The box for a typed answer. It works out arithmetic as it is typed, so it is a calculator too,
// and on a touch screen it has keys for the signs that a number pad lacks.

#include <array>

#include "app/practice/kind_entry.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/shell/contents.hpp"
#include "base/text.hpp"
#include "practice/drill/draws.hpp"
#include "practice/kinds/typed.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/button_sets.hpp"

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

std::string working(const std::string& entry, const practice::Key& key) {
    return practice::working_of(entry, key)
        .value_or("You can type a calculation, such as 10^0.5 or log(3).");
}

ui::FieldEvents answer_box(ui::Frame& frame, const practice::Question& question, std::string& entry,
                           const AnswerOptions& options) {
    const auto& key = static_cast<const practice::TypedQuestion&>(question).key;
    const auto label = "Your answer, " + practice::answer_form(key);
    const ui::Group group(frame, ui::Role::plain, "answer");
    ui::caption(frame, label).set("aria-hidden", "true");
    frame.gap(4);
    const auto events = ui::text_field(frame, frame.take(frame.scaled(50)), entry,
                                       {.key = "entry",
                                        .name = label,
                                        .style = ui::type::prose,
                                        .invalid = options.invalid,
                                        .take_focus = options.take_focus});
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
        frame, ui::plain(fault.empty() ? working(entry, key) : fault),
        {.style = ui::type::caption, .colour = frame.colours().muted, .role = ui::Role::output});
    note.name = "Calculator";
    note.set("aria-live", "off");
    if (!fault.empty()) {
        events.node->set("aria-invalid", "true");
        ui::describe_field(*events.node, note);
    }
    return events;
}

void marked_entry(ui::Frame& frame, const practice::Question& question, std::string_view entry) {
    if (base::trim(entry).empty()) {
        ui::banner(frame,
                   ui::led("Not answered.", "The answer is " + question.right_answer() + "."),
                   ui::Tone::neutral);
    } else {
        const auto judgement = question.judge(entry);
        ui::banner(frame, judgement.feedback, tone_of(judgement.verdict));
    }
    solution_part(frame, question);
}

}  // namespace

const KindEntry typed_view{practice::typed_kind, answer_box, marked_entry};

}  // namespace app
