#include "app/practice/papers/exam_paper.hpp"

#include <algorithm>
#include <utility>

#include "app/practice/kind_entry.hpp"
#include "app/practice/papers/platform_notices.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/shell/page_parts.hpp"
#include "base/decimal.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"
#include "practice/papers/sitting.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/button_sets.hpp"

namespace app {
namespace {

constexpr progress::Time one_second = 1000;

/// Returns the time as it is shown.
std::string countdown(ui::Frame& frame, progress::Time left) {
    const auto seconds = (left + one_second - 1) / one_second;
    auto face = std::to_string(seconds / 60) + ":" + std::to_string(100 + seconds % 60).substr(1);
    ui::result(frame, "Time left", face, frame.width());
    frame.gap(10);
    frame.requests().wake_in = static_cast<int>(left - (seconds - 1) * one_second);
    return face;
}

/// Those given on another device, which would otherwise be lost without a word.
void other_answers(ui::Frame& frame, const practice::Question& question,
                   std::span<const progress::Event> given, std::string_view shown) {
    for (const auto& other : given) {
        if (other.value == shown || other.value.empty()) continue;
        const auto words = question.in_words(other.value).value_or(other.value);
        frame.gap(12);
        ui::banner(frame,
                   ui::led("You answered this in two places.",
                           "The other answer was " + base::quote(words) +
                               ". The one below will be marked."),
                   ui::Tone::neutral);
        frame.gap(12);
    }
}

}  // namespace

bool ExamPaper::is_answered(const AskedPaper& paper, std::size_t index) const {
    const auto& question = paper.questions[index];
    return question &&
           question->is_answered(study_.progress.get(paper.answer_key(paper.entries[index])));
}

void ExamPaper::draw(ui::Frame& frame, const AskedPaper& paper) {
    auto& progress = study_.progress;
    const float top = frame.top();
    std::string time_left;
    if (const auto deadline = paper.deadline()) {
        time_left =
            countdown(frame, std::clamp<progress::Time>(*deadline - progress.now(), 1,
                                                        paper.setting.minutes * practice::minute));
    }
    const auto place_key = progress::keys::view("exam", progress::keys::join({"place", paper.id}));
    const auto count = paper.entries.size();
    const double stored = base::from_plain(progress.get(place_key)).value_or(0);
    const auto place =
        static_cast<std::size_t>(std::clamp(stored, 0.0, static_cast<double>(count - 1)));

    const bool is_new = std::exchange(is_new_, false);
    std::optional<std::size_t> next;
    const bool is_first = std::exchange(has_just_started_, false);
    if (draw_question(frame, paper, place, is_new || is_first) && place + 1 < count)
        next = place + 1;
    left_out_notice(frame, platform_, paper);
    if (const auto paged = pager(frame, place, count)) next = paged;
    if (is_new) bring_into_view(frame, top);

    std::size_t answered = 0;
    for (std::size_t index = 0; index < count; ++index)
        answered += is_answered(paper, index) ? 1 : 0;
    frame.gap(32);
    // A long question takes the clock out of sight.
    part_label(frame, out_of(answered, count) + " answered" +
                          (time_left.empty() ? "" : " · " + time_left + " left"));
    if (const auto picked = draw_numbers(frame, paper, place)) next = picked;
    if (next) {
        progress.set(place_key, std::to_string(*next));
        is_new_ = true;
    }
    draw_hand_in(frame, paper, count - answered);
}

std::optional<std::size_t> ExamPaper::draw_numbers(ui::Frame& frame, const AskedPaper& paper,
                                                   std::size_t place) const {
    const ui::Group group(frame, ui::Role::group, "numbers", "Questions");
    const ui::Row row(frame, frame.is_phone() ? 4 : 6);
    std::optional<std::size_t> picked;
    for (std::size_t index = 0; index < paper.entries.size(); ++index) {
        const auto number = std::to_string(index + 1);
        const bool answered = is_answered(paper, index);
        if (ui::step_button(frame, number,
                            {.name = "Question " + number + (answered ? ", answered" : ""),
                             .done = answered,
                             .current = index == place})) {
            picked = index;
        }
    }
    return picked;
}

/// Whether Enter was pressed in the answer box.
bool ExamPaper::draw_question(ui::Frame& frame, const AskedPaper& paper, std::size_t place,
                              bool is_new) const {
    const auto& asked = paper.questions[place];
    if (!asked) {
        ui::banner(frame,
                   ui::led("Question " + std::to_string(place + 1) + " is no longer in the course.",
                           "It will not count."),
                   ui::Tone::neutral);
        return false;
    }
    const auto& question = *asked;
    const auto text = question.text();
    const auto key = paper.answer_key(paper.entries[place]);
    const ui::Group group(frame, ui::Role::region, key, "Question");
    const ui::Box card(frame, ui::card_style(frame));

    const auto heading =
        item_heading(frame, question.item->level,
                     question.worth() == 0 ? "For your teacher to read"
                                           : base::counted(question.worth(), "mark"),
                     ui::plain("Question " + out_of(place + 1, paper.entries.size())));
    if (is_new) {
        frame.requests().announce = document::plain_text(text);
        frame.requests().focus = heading;
    }
    auto& words = question_text(frame, text);

    std::string answer(study_.progress.get(key));
    other_answers(frame, question, study_.progress.history(key), answer);
    const auto events = view_of(question).draw_answer(
        frame, question, answer, {.question = &words, .warn_if_unreadable = true});
    if (events.edited) practice::answer_on_paper(study_.progress, paper, place, answer);

    return events.submitted;
}

void ExamPaper::draw_hand_in(ui::Frame& frame, const AskedPaper& paper, std::size_t unanswered) {
    frame.gap(20);
    auto state = unanswered == 0
                     ? "Every question has an answer."
                     : count_of(unanswered, "question") + (unanswered == 1 ? " has" : " have") +
                           " no answer yet, or only part of one.";
    for (std::size_t index = 0; index < paper.entries.size(); ++index) {
        const auto given = study_.progress.history(paper.answer_key(paper.entries[index]));
        if (confirmation_.is_asking() && is_answered(paper, index) &&
            paper.questions[index]->worth() > 0 &&
            paper.questions[index]
                    ->judge(study_.progress.get(paper.answer_key(paper.entries[index])))
                    .verdict == practice::Verdict::unreadable)
            state +=
                " Question " + std::to_string(index + 1) + " has an answer that cannot be read.";
        if (given.size() > 1 && given.front().value != given.back().value) {
            state += " Question " + std::to_string(index + 1) +
                     " was answered in two places, and only the answer on show will be marked.";
        }
    }
    if (confirmation_.draw(
            frame, {.action = "Hand in",
                    .emphasis = unanswered == 0 ? ui::Emphasis::primary : ui::Emphasis::outlined,
                    .question = "Hand in the paper?",
                    .consequence = state + left_out_words(platform_, paper) +
                                   " You cannot change anything afterwards.",
                    .accept = "Yes, hand in",
                    .decline = "Keep working"})) {
        practice::hand_in(study_.progress, study_.course, paper);
    }
}

}  // namespace app
