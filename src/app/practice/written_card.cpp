#include "app/practice/written_card.hpp"

#include "app/practice/practice_parts.hpp"
#include "app/reading/document_view.hpp"
#include "app/shell/page_parts.hpp"
#include "practice/answers.hpp"
#include "practice/kinds/written.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/buttons.hpp"
#include "ui/widgets/choices.hpp"

namespace app {
namespace {

void draw_model_answer(ui::Frame& frame, progress::Store& progress, const course::Item& question) {
    const auto& written = question.as<practice::WrittenQuestion>();

    frame.gap(18);
    const ui::Group group(frame, ui::Role::plain, "model");
    part_label(frame, "Model answer");
    draw_blocks(frame, written.model_answer, {.text = ui::type::aside});
    frame.gap(20);
    part_label(frame, "Key points: tick those that your answer makes");
    for (const auto& point : written.key_points) {
        const bool ticked = practice::has_point(progress, question, point);
        if (ui::checkbox(frame, point.id, point.text, ticked, ui::type::control)) {
            progress.set(progress::keys::written_point(question.id, point.id), ticked ? "0" : "1");
        }
    }
    frame.gap(6);
    const auto count = out_of(practice::points_made(progress, question), written.key_points.size());
    ui::paragraph(frame, ui::plain(count + " key points"),
                  {.style = ui::type::control.bold(), .role = ui::Role::output})
        .name = "Key points made";
}

}  // namespace

void written_card(ui::Frame& frame, const Study& study, const course::Item& question,
                  bool links_to_topic) {
    const auto& written = question.as<practice::WrittenQuestion>();
    const auto name = document::plain_text(question.title);
    auto& progress = study.progress;
    auto& prompt = question_text(frame, written.prompt, ui::type::aside);

    auto text = practice::written_answer(progress, question);
    const auto events = ui::text_area(
        frame, text,
        {.key = "answer", .name = "Your answer: " + name, .placeholder = "Your answer"});
    if (events.node != nullptr) ui::describe_field(*events.node, prompt);
    if (events.edited) {
        progress.set(progress::keys::written_text(question.id), text);
    }

    const auto shown_key = progress::keys::written_shown(question.id);
    const bool shown = progress.get(shown_key) == "1";
    const auto hint_key = progress::keys::view("written", "hint/" + question.id);
    bool hint = progress.get(hint_key) == "1";
    frame.gap(12);
    {
        const ui::Row row(frame, 20);
        if (ui::button(frame, shown ? "Hide model answer" : "Show model answer",
                       {.key = "model", .expanded = shown})) {
            progress.set(shown_key, shown ? "0" : "1");
        }
        if (ui::button(frame, hint ? "Hide hint" : "Hint",
                       {.emphasis = ui::Emphasis::quiet, .key = "hint", .expanded = hint})) {
            hint = !hint;
            progress.set(hint_key, hint ? "1" : "0");
            if (hint) frame.requests().announce = document::plain_text(written.hint);
        }
        if (links_to_topic) topic_link(frame, question);
    }
    if (hint) hint_box(frame, written.hint);
    if (shown) draw_model_answer(frame, progress, question);
}

}  // namespace app
