// The options of a multiple-choice question. Once marked, they are locked and each shows its
// explanation.

#include "app/practice/kind_entry.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/contents.hpp"
#include "practice/kinds/choice.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

ui::BoxStyle option_style(const ui::Frame& frame, bool chosen, bool marked, bool right) {
    const auto& colours = frame.colours();
    ui::BoxStyle style{
        .border = colours.divider, .padding = {frame.is_phone() ? 12.0F : 16.0F, 4}, .radius = 8};
    if (marked && chosen && !right) {
        style.fill = colours.second_tint;
        style.border = colours.second;
    } else if (marked ? right : chosen) {
        style.fill = colours.accent_tint;
        style.border = colours.accent;
    }
    return style;
}

void option_explanation(ui::Frame& frame, const course::Option& option, bool chosen) {
    const auto& colours = frame.colours();
    const ui::Column column(frame, frame.flow.left + ui::choice_indent, frame.flow.right);
    if (option.right || chosen) {
        const auto* label = chosen ? "Your answer, and the right one" : "The right answer";
        ui::paragraph(frame, ui::plain(option.right ? label : "Your answer"),
                      {.style = ui::type::caption.bold(),
                       .colour = option.right ? colours.accent : colours.second});
    }
    frame.fixed_gap(0);
    draw_blocks(frame, option.explanation, {.text = ui::type::control});
    frame.flow.y += 9;
}

ui::FieldEvents option_list(ui::Frame& frame, const practice::Question& question,
                            std::string& answer, const AnswerOptions& options) {
    const auto& item = *question.item;
    const ui::Group group(frame, ui::Role::radio_group, item.id, document::plain_text(item.title));
    const bool marked = options.settled;
    ui::FieldEvents events;
    for (const auto& option : item.as<practice::QuizQuestion>().options) {
        const bool is_chosen = !answer.empty() && option.id == answer;
        frame.gap(8);
        const ui::Box box(frame, option_style(frame, is_chosen, marked, option.right));
        if (ui::radio(frame, option.id, option.text,
                      {.group = group.node().id, .chosen = is_chosen, .locked = marked})) {
            answer = option.id;
            events.edited = true;
        }
        if (marked) option_explanation(frame, option, is_chosen);
    }
    return events;
}

void marked_options(ui::Frame& frame, const practice::Question& question, std::string_view answer) {
    if (!question.in_words(answer))
        ui::banner(frame, ui::led("Not answered.", "The right answer is marked."),
                   ui::Tone::neutral);
    std::string chosen(answer);
    option_list(frame, question, chosen, {.settled = true});
}

}  // namespace

const KindEntry choice_view{practice::choice_kind, option_list, marked_options};

}  // namespace app
