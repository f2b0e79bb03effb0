#include "app/reading/check_view.hpp"

#include <utility>

#include "app/practice/papers/sheet.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/practice/written_card.hpp"
#include "app/reading/document_view.hpp"
#include "progress/keys.hpp"
#include "ui/frame/layout.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {

CheckView::CheckView(const Study& study, const course::Item& item, const std::string& page_address)
    : study_(study),
      item_(item),
      card_(study),
      place_(study.progress, page_address + "/" + item.id, {}) {
    if (item.kind->activity == "quiz") practice::ask_in_quiz(study.progress, item);
    if (item.kind->activity == "drill") load_drill();
}

base::Hash CheckView::inputs() const {
    const auto& progress = study_.progress;
    return base::Hash()
        .number(progress.version(item_.kind->activity))
        .number(progress.version("setting"))
        .flag(place_.is_stale());
}

void CheckView::load_drill() {
    open_ = place_.load(study_.course);
    if (!open_) ask_drill();
}

void CheckView::ask_drill() {
    const auto round = study_.progress.history(progress::keys::drill_attempts(item_.id)).size();
    open_.reset();
    if (auto question = practice::ask(item_, practice::own_seed(study_.progress, item_, round)))
        open_ = {.question = std::move(question)};
}

void CheckView::draw(ui::Frame& frame) {
    const auto name = "Check yourself: " + document::plain_text(item_.title);
    const ui::Group group(frame, ui::Role::group, item_.reference(), name);
    const ui::Box card(frame, ui::card_style(frame));
    ui::paragraph(frame, ui::plain("Check yourself"),
                  {.style = ui::type::caption.bold(), .colour = frame.colours().accent});
    frame.fixed_gap(6);
    if (item_.kind->activity == "quiz") {
        draw_quiz(frame);
    } else if (item_.kind->activity == "drill") {
        draw_drill(frame);
    } else {
        written_card(frame, study_, item_, false);
    }
}

void CheckView::draw_quiz(ui::Frame& frame) {
    const auto question = practice::ask_in_quiz(study_.progress, item_);
    if (!question) return;
    if (frame.on_paper()) {
        blank_question(frame, *question);
        return;
    }
    const auto answer = practice::quiz_answer(study_.progress, item_);
    card_.draw(frame, *question, answer);
    frame.gap(14);
    const ui::Row row(frame, 20);
    if (answer.right) {
        // In the place of the button that was pressed, so that the focus is not lost.
        ui::link_button(
            frame, "More questions like this", "#/quiz?chapter=" + item_.chapter,
            {.emphasis = ui::Emphasis::quiet, .take_focus = std::exchange(takes_focus_, false)});
        return;
    }
    takes_focus_ = ui::button(frame, answer.checked ? "Try again" : "Check", {.key = "main"});
    if (takes_focus_) frame.requests().reveal = frame.surface().nodes.back().id;
    if (takes_focus_ && answer.checked) card_.try_again(*question);
    if (takes_focus_ && !answer.checked) card_.check(*question, answer);
    if (!answer.checked) card_.draw_hint_button(frame, *question);
}

void CheckView::draw_drill(ui::Frame& frame) {
    if (place_.is_stale()) load_drill();
    if (!open_) return;
    auto& open = *open_;
    const auto& question = *open.question;
    if (frame.on_paper()) {
        blank_question(frame, question);
        return;
    }
    auto& text = question_text(frame, question.text());
    if (open.hint) hint_box(frame, question.hint());
    const auto [events, is_settled] =
        answer_and_feedback(frame, open, &text, std::exchange(takes_focus_, false));
    const bool is_over = open.finished && (is_settled || open.entry.empty());
    frame.gap(14);
    const ui::Row row(frame, 20);
    const bool pressed = ui::button(frame, is_over ? "Try new numbers" : "Check", {.key = "main"});
    const auto main_button = frame.surface().nodes.back().id;
    const bool had_hint = open.hint;
    if (!open.finished) hint_button(frame, question.hint(), open.hint);
    const bool gives_up =
        !open.finished && ui::button(frame, "Show solution", {.emphasis = ui::Emphasis::quiet});
    if (gives_up) {
        open.finish(study_.progress, {});
        frame.requests().focus = main_button;
        frame.requests().announce = document::plain_text(question.solution());
    }
    if (pressed && is_over) {
        ask_drill();
        takes_focus_ = true;
    } else if (pressed || events.submitted) {
        open.check(study_.progress, false);
    } else if (!events.edited && !gives_up && had_hint == open.hint) {
        // One that is only looked at is not stored.
        return;
    }
    if (open_) place_.save(*open_);
}

}  // namespace app
