// The options of any question that offers some. Once marked, they are locked and each shows its
// explanation.
#include "app/practice/kind_entry.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/contents.hpp"
#include "practice/drill/marking.hpp"
#include "practice/kinds/choice.hpp"
#include "practice/kinds/number_choice.hpp"
#include "practice/kinds/select_all.hpp"
#include "practice/kinds/true_or_false.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

using practice::OptionsQuestion;

bool takes_several(const practice::Question& question) {
    return question.item->kind->name == practice::select_all_kind.name;
}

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

const char* standing_of(bool right, bool chosen, bool among_several) {
    if (among_several && right) return chosen ? "Rightly ticked" : "Right, but not ticked";
    if (among_several) return chosen ? "Wrongly ticked" : nullptr;
    if (right) return chosen ? "Your answer, and the right one" : "The right answer";
    return chosen ? "Your answer" : nullptr;
}

void option_explanation(ui::Frame& frame, const course::Option& option, const char* standing) {
    if (standing == nullptr && option.explanation.empty()) return;
    const auto& colours = frame.colours();
    const ui::Column column(frame, frame.flow.left + ui::choice_indent, frame.flow.right);
    if (standing != nullptr) {
        ui::paragraph(frame, ui::plain(standing),
                      {.style = ui::type::caption.bold(),
                       .colour = option.right ? colours.accent : colours.second});
    }
    frame.fixed_gap(0);
    draw_blocks(frame, option.explanation, {.text = ui::type::control});
    frame.flow.y += 9;
}

void several_advice(ui::Frame& frame) {
    ui::paragraph(frame,
                  ui::led("Select all that apply.",
                          "You earn the share of the right options that you tick, less the share "
                          "of the wrong ones."),
                  {.style = ui::type::compact,
                   .colour = frame.colours().muted,
                   .strong_colour = frame.colours().text});
    frame.gap(10);
}

ui::FieldEvents option_list(ui::Frame& frame, const practice::Question& asked, std::string& answer,
                            const AnswerOptions& options) {
    const auto& question = static_cast<const OptionsQuestion&>(asked);
    const bool several = takes_several(question);
    if (several) several_advice(frame);
    const ui::Group group(frame, several ? ui::Role::group : ui::Role::radio_group,
                          question.item->id, document::plain_text(question.item->title));
    if (options.question != nullptr) ui::describe_field(group.node(), *options.question);
    const bool marked = options.settled;
    ui::FieldEvents events;
    for (const auto* option : question.options()) {
        const bool chosen = question.has_chosen(answer, *option);
        frame.gap(8);
        const ui::Box box(frame, option_style(frame, chosen, marked, option->right));
        if (several ? ui::checkbox(frame, option->id, option->text, chosen, ui::type::aside, marked)
                    : ui::radio(frame, option->id, option->text,
                                {.group = group.node().id, .chosen = chosen, .locked = marked})) {
            answer = several ? static_cast<const practice::SelectAllQuestion&>(question).toggled(
                                   answer, *option)
                             : option->id;
            events.edited = true;
        }
        if (marked) option_explanation(frame, *option, standing_of(option->right, chosen, several));
    }
    return events;
}

/// Only what was chosen, and what is wrong with it.
void chosen_options(ui::Frame& frame, const OptionsQuestion& question, std::string_view answer) {
    const auto judgement = question.judge(answer);
    ui::Text words{
        {.text = std::string(practice::verdict_name(judgement.verdict)) + ".", .strong = true}};
    if (takes_several(question)) words = judgement.feedback;
    ui::banner(frame, words, tone_of(judgement.verdict));
    for (const auto* option : question.options()) {
        if (!question.has_chosen(answer, *option)) continue;
        frame.gap(8);
        const ui::Box box(frame, option_style(frame, false, false, false));
        frame.flow.y += 6;
        part_label(frame, "Your answer");
        ui::paragraph(frame, option->text, {.style = ui::type::aside});
        frame.fixed_gap(2);
        draw_blocks(frame, option->explanation, {.text = ui::type::control});
        frame.flow.y += 8;
    }
}

void marked_options(ui::Frame& frame, const practice::Question& question, std::string_view answer,
                    bool solved) {
    if (!question.in_words(answer)) {
        ui::banner(frame, ui::led("Not answered.", solved ? "The right answer is marked." : ""),
                   ui::Tone::neutral);
        frame.gap(10);
    } else if (!solved) {
        chosen_options(frame, static_cast<const OptionsQuestion&>(question), answer);
    }
    if (!solved) return;
    std::string chosen(answer);
    option_list(frame, question, chosen, {.settled = true});
    if (const auto judgement = question.judge(answer); judgement.earned) {
        frame.gap(14);
        ui::banner(frame, judgement.feedback, tone_of(judgement.verdict));
    }
    solution_part(frame, question);
}

void lettered_options(ui::Frame& frame, const practice::Question& question) {
    frame.fixed_gap(8);
    if (takes_several(question)) several_advice(frame);
    const auto options = static_cast<const OptionsQuestion&>(question).options();
    for (std::size_t place = 0; place < options.size(); ++place) {
        frame.gap(6);
        const auto letter = frame.lay_out(ui::plain(practice::option_letter(place) + "."),
                                          {.style = ui::type::aside.bold()});
        ui::text_at(frame, letter, {frame.flow.left, frame.top()}, frame.colours().muted);
        const ui::Column column(frame, frame.flow.left + frame.scaled(30), frame.flow.right);
        ui::paragraph(frame, options[place]->text, {.style = ui::type::aside});
    }
}

}  // namespace

const KindEntry choice_view{practice::choice_kind, option_list, marked_options, lettered_options};
const KindEntry select_all_view{practice::select_all_kind, option_list, marked_options,
                                lettered_options};
const KindEntry true_or_false_view{practice::true_or_false_kind, option_list, marked_options,
                                   lettered_options};
const KindEntry number_choice_view{practice::number_choice_kind, option_list, marked_options,
                                   lettered_options};

}  // namespace app
