#include "app/practice/quiz_card.hpp"

#include "app/practice/kind_entry.hpp"
#include "app/practice/practice_parts.hpp"

namespace app {

void QuizCard::draw(ui::Frame& frame, const practice::Question& question,
                    const practice::QuizAnswer& answer) {
    auto& text = question_text(frame, question.text());
    if (auto given = answer.given;
        view_of(question)
            .draw_answer(frame, question, given, {.question = &text, .settled = answer.checked})
            .edited) {
        practice::set_quiz_answer(
            study_.progress, *question.item,
            {.given = given, .second_try = answer.second_try, .retrying = answer.retrying});
        unreadable_ = false;
    }
    if (hint_ && !answer.checked) hint_box(frame, question.hint());
    if (answer.right && answer.second_try) {
        feedback(frame,
                 ui::led("Correct.",
                         "A second try does not count, so this stays among the missed ones."),
                 ui::Tone::good);
    } else {
        const auto judgement =
            answer.checked || unreadable_ ? question.judge(answer.given) : practice::Judgement();
        feedback(frame, judgement.feedback, tone_of(judgement.verdict));
    }
    if (answer.checked) solution_part(frame, question);
}

void QuizCard::check(const practice::Question& question, const practice::QuizAnswer& answer) {
    unreadable_ = question.judge(answer.given).verdict == practice::Verdict::unreadable;
    if (!unreadable_)
        practice::set_quiz_answer(study_.progress, *question.item,
                                  {answer.given, true, answer.second_try});
}

void QuizCard::try_again(const practice::Question& question) {
    clear();
    practice::set_quiz_answer(study_.progress, *question.item, {.second_try = true});
}

void QuizCard::draw_hint_button(ui::Frame& frame, const practice::Question& question) {
    hint_button(frame, question.hint(), hint_);
}

}  // namespace app
