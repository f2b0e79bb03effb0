#include "app/practice/kinds/number_box.hpp"
#include "app/practice/papers/sheet.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/contents.hpp"
#include "base/callback.hpp"
#include "base/plural.hpp"
#include "practice/kinds/parts.hpp"
#include "ui/frame/layout.hpp"

namespace app {
namespace {

using practice::PartsQuestion;

/// Each part's name and text, and then what `draw` adds to it.
void each_part(ui::Frame& frame, const PartsQuestion& question,
               base::Callback<void(std::size_t, ui::Node& text)> draw) {
    for (std::size_t index = 0; index < question.parts().size(); ++index) {
        const auto name = "Part " + practice::part_letter(index);
        frame.gap(22);
        const ui::Group group(frame, ui::Role::group, name, name);
        const float top = frame.top();
        ui::paragraph(frame,
                      ui::led(name, "· " + base::counted(question.written()[index].marks, "mark")),
                      {.style = ui::type::compact,
                       .colour = frame.colours().muted,
                       .strong_colour = frame.colours().accent});
        frame.fixed_gap(4);
        auto& text = question_text(frame, question.parts()[index].question, ui::type::aside);
        frame.fixed_gap(10);
        draw(index, text);
        if (auto* paper = frame.paper())
            paper->keep_block({frame.flow.left, top, frame.flow.right, frame.flow.y});
    }
}

/// The first that the feedback finds fault with.
std::size_t faulty_part(const PartsQuestion& question, std::string_view answer) {
    const auto parts = question.mark_parts(answer);
    return std::ranges::max_element(parts, {},
                                    [](const auto& part) { return part.marking.verdict; }) -
           parts.begin();
}

ui::FieldEvents part_boxes(ui::Frame& frame, const practice::Question& asked, std::string& answer,
                           const AnswerOptions& options) {
    const auto& question = static_cast<const PartsQuestion&>(asked);
    auto entries = question.entries_in(answer);
    const auto chosen = options.invalid ? faulty_part(question, answer) : 0;
    ui::FieldEvents all;
    bool takes_focus = options.take_focus;
    each_part(frame, question, [&](std::size_t index, ui::Node& text) {
        auto own = options;
        own.question = &text;
        own.invalid = options.invalid && index == chosen;
        own.take_focus = takes_focus;
        const auto events =
            number_box(frame, question.parts()[index].key, entries[index], own,
                       {"Your answer to " + practice::part_letter(index), index == 0});
        // Enter goes on to the next part, until there is none.
        all.submitted = takes_focus = events.submitted;
        all.edited = all.edited || events.edited;
        if (index == chosen) all.node = events.node;
    });
    if (all.edited) answer = question.answer_from(entries);
    return all;
}

void marked_parts(ui::Frame& frame, const practice::Question& asked, std::string_view answer,
                  bool solved) {
    const auto& question = static_cast<const PartsQuestion&>(asked);
    const auto parts = question.mark_parts(answer);
    each_part(frame, question, [&](std::size_t index, ui::Node& /*text*/) {
        ui::banner(frame, question.feedback_on_part(index, parts[index]),
                   tone_of(parts[index].marking.verdict));
        if (!solved) return;
        frame.gap(14);
        part_label(frame, "Solution");
        draw_blocks(frame, question.parts()[index].solution, {.text = ui::type::aside});
    });
}

void blank_parts(ui::Frame& frame, const practice::Question& asked) {
    const auto& question = static_cast<const PartsQuestion&>(asked);
    each_part(frame, question, [&](std::size_t index, ui::Node& /*text*/) {
        answer_line(frame, practice::answer_form(question.parts()[index].key));
    });
}

}  // namespace

const KindEntry parts_view{practice::parts_kind, part_boxes, marked_parts, blank_parts};

}  // namespace app
