// Multiple choice, one question at a time.
#include <algorithm>
#include <utility>

#include "app/practice/filter_bar.hpp"
#include "app/practice/practice_parts.hpp"
#include "app/practice/quiz_card.hpp"
#include "app/shell/contents.hpp"
#include "app/shell/page_parts.hpp"
#include "base/text.hpp"
#include "practice/answers.hpp"
#include "progress/keys.hpp"
#include "ui/widgets/buttons.hpp"

namespace app {
namespace {

using Questions = std::vector<const course::Item*>;

class QuizScreen : public Screen {
public:
    QuizScreen(const Study& study, const course::Route& route, bool returning)
        : study_(study), bar_(study, "quiz", route), current_(study.progress.get(place_key())) {
        if (route.parameters.empty() || returning) return;
        // A link opens on its own question, or else on the first that is not yet right.
        study.progress.set(retry_key(), "");
        const auto questions = shown_questions();
        const auto open = std::ranges::find_if(
            questions, [&](const auto* each) { return !answer_to(*each).scores(); });
        const auto linked = bar_.known(route, "question", "question", [&](auto id) {
            return std::ranges::contains(questions, id, &course::Item::id);
        });
        move_to(linked.empty() && open != questions.end() ? (*open)->id : linked);
    }

    [[nodiscard]] std::string title() const override { return "Multiple choice"; }

    void draw(ui::Frame& frame) override {
        const auto column = reading_column(frame);
        page_title(frame, ui::plain(title()));
        if (bar_.draw(frame)) {
            study_.progress.set(retry_key(), "");
            move_to("");
        }
        if (!filtered().empty()) draw_score(frame);
        const auto questions = shown_questions();
        if (questions.empty()) {
            nothing_here(frame);
            return;
        }
        const auto found = std::ranges::find(questions, current_, &course::Item::id);
        const std::size_t place = found == questions.end() ? 0 : found - questions.begin();
        auto next = draw_question(frame, questions, place);
        if (const auto paged = pager(frame, place, questions.size())) next = paged;
        if (next) {
            move_to(questions[*next]->id);
            is_new_ = true;
        }
    }

private:
    static std::string place_key() { return progress::keys::view("quiz", "question"); }
    static std::string retry_key() { return progress::keys::view("quiz", "retrying"); }

    [[nodiscard]] practice::QuizAnswer answer_to(const course::Item& question) const {
        return practice::quiz_answer(study_.progress, question);
    }

    [[nodiscard]] Questions filtered() const {
        return bar_.filter().select(study_.course.items("quiz"));
    }
    [[nodiscard]] bool is_retrying() const { return !study_.progress.get(retry_key()).empty(); }

    [[nodiscard]] Questions shown_questions() const {
        auto questions = filtered();
        const auto retried = base::split(study_.progress.get(retry_key()), ',');
        if (is_retrying())
            std::erase_if(questions, [&](const auto* each) {
                return !std::ranges::contains(retried, each->id);
            });
        return questions;
    }

    void move_to(std::string id) {
        study_.progress.set(place_key(), current_ = std::move(id));
        card_.clear();
    }

    void retry(const Questions& missed) {
        std::string ids;
        for (const auto* question : missed) {
            practice::set_quiz_answer(study_.progress, *question, {.retrying = true});
            ids += question->id + ",";
        }
        study_.progress.set(retry_key(), ids);
        move_to(missed.front()->id);
        is_new_ = true;
    }

    void draw_score(ui::Frame& frame) {
        const ui::Group group(frame, ui::Role::plain, "score");
        const auto questions = filtered();
        const std::size_t right = std::ranges::count_if(
            questions, [&](const auto* each) { return answer_to(*each).scores(); });
        auto missed = questions;
        std::erase_if(missed, [&](const auto* each) {
            const auto answer = answer_to(*each);
            return answer.scores() || !answer.attempted();
        });
        const auto answered = right + missed.size();

        const auto left = questions.size() - answered;
        const std::size_t to_retry = std::ranges::count_if(
            missed, [&](const auto* each) { return answer_to(*each).retrying; });
        auto rest = to_retry == 0 ? "all answered" : std::to_string(to_retry) + " to retry";
        if (left > 0) rest = std::to_string(left) + " still to answer";
        const auto words = answered == 0 ? ui::led(count_of(left, "question"), "to answer")
                                         : ui::led(out_of(right, answered) + " right,", rest);
        auto& score = ui::paragraph(frame, words, {.role = ui::Role::output});
        score.name = "Score";
        score.set("data-silent");
        frame.gap(6);
        ui::progress_bar(frame, "Questions answered", static_cast<double>(answered),
                         static_cast<double>(questions.size()));
        {
            const ui::Row row(frame, 20);
            const auto label = "Retry the missed ones (" + std::to_string(missed.size()) + ")";
            if (!missed.empty() &&
                ui::button(frame, label, {.emphasis = ui::Emphasis::quiet, .key = "retry"}))
                retry(missed);
            if (is_retrying() &&
                ui::button(frame, "Back to all questions", {.emphasis = ui::Emphasis::quiet})) {
                study_.progress.set(retry_key(), "");
                is_new_ = true;
            }
        }
        frame.gap(missed.empty() && !is_retrying() ? 20 : 6);
    }

    /// Returns the place to move to.
    std::optional<std::size_t> draw_question(ui::Frame& frame, const Questions& questions,
                                             std::size_t place) {
        const auto& question = *questions[place];
        const auto asked = practice::ask_in_quiz(study_.progress, question);
        if (!asked) return std::nullopt;
        const auto answer = answer_to(question);
        const ui::Group group(frame, ui::Role::region, "question", "Question");
        const ui::Box card(frame, ui::card_style(frame));
        const bool is_new = std::exchange(is_new_, false);
        if (is_new) card_.clear();
        const auto heading = item_heading(
            frame, question.level,
            (is_retrying() ? "Retrying " : "Question ") + out_of(place + 1, questions.size()),
            question.title);
        if (is_new) frame.requests().focus = heading;
        card_.draw(frame, *asked, answer);
        draw_ending(frame, questions);
        const bool moves_on = draw_buttons(frame, *asked, answer);
        if (is_new) present(frame, group.node(), document::plain_text(asked->text()));
        if (!moves_on) return std::nullopt;
        return next_unanswered(questions, place);
    }

    /// Without it, Next question would go round and round with no word that the set is done.
    void draw_ending(ui::Frame& frame, const Questions& questions) const {
        std::size_t right = 0;
        for (const auto* question : questions) {
            const auto answer = answer_to(*question);
            if (!answer.checked) return;
            if (answer.scores()) ++right;
        }
        frame.gap(10);
        ui::banner(frame,
                   ui::led("That is all of these.",
                           "You got " + out_of(right, questions.size()) + " right."),
                   ui::Tone::neutral);
    }

    /// Whether the learner asked for the next question.
    bool draw_buttons(ui::Frame& frame, const practice::Question& asked,
                      const practice::QuizAnswer& answer) {
        frame.gap(18);
        const ui::Row row(frame, 20);
        const bool pressed = ui::button(frame, answer.checked ? "Next question" : "Check",
                                        {.emphasis = ui::Emphasis::primary, .key = "main"});
        if (pressed && !answer.checked) {
            // The explanations push the verdict and this button down the page.
            frame.requests().reveal = frame.surface().nodes.back().id;
            card_.check(asked, answer);
        }
        if (!answer.checked) card_.draw_hint_button(frame, asked);
        if (answer.missed() && ui::button(frame, "Try again", {.emphasis = ui::Emphasis::quiet})) {
            card_.try_again(asked);
            is_new_ = true;
        }
        topic_link(frame, *asked.item);
        return pressed && answer.checked;
    }

    [[nodiscard]] std::size_t next_unanswered(const Questions& questions, std::size_t place) const {
        for (std::size_t step = 1; step < questions.size(); ++step) {
            const auto next = (place + step) % questions.size();
            if (!answer_to(*questions[next]).checked) return next;
        }
        return (place + 1) % questions.size();
    }

    Study study_;
    FilterBar bar_;
    std::string current_;
    QuizCard card_{study_};
    bool is_new_ = false;
};

ScreenPointer open_quiz(const Services& from, const Visit& visit) {
    return std::make_unique<QuizScreen>(from.study, visit.route, visit.returning);
}

bool offers_quiz(const course::Course& course) { return !course.items("quiz").empty(); }

}  // namespace

const ScreenEntry quiz_screen{{.name = "quiz", .is_offered = offers_quiz},
                              open_quiz,
                              {"Practise", "Multiple choice"},
                              "A quiz on each chapter."};

}  // namespace app
