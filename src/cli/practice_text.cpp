#include "cli/practice_text.hpp"

#include <sstream>

#include "practice/drill/draws.hpp"

namespace cli {
namespace {

using document::plain_text;

std::string title_line(const course::Item& item) {
    return "## " + plain_text(item.title) + " (" + item.id + ", " +
           std::string(course::level_id(item.level)) + ")\n\n";
}

void print_drill(const course::DrillType& type, std::ostream& questions, std::ostream& answers) {
    const auto question = practice::make_question(type, 1);
    if (!question) return;
    questions << title_line(type) << plain_text(question->text) << "Answer "
              << practice::answer_form(question->key) << ".\n\n";
    answers << title_line(type) << "Hint: " << plain_text(question->hint)
            << plain_text(question->solution);
    for (std::size_t index = 0; index < type.mistakes.size(); ++index) {
        answers << "Mistake " << practice::show_answer(question->key.mistakes[index], question->key)
                << ": " << plain_text(type.mistakes[index].diagnosis) << '\n';
    }
    answers << '\n';
}

void print_quiz(const course::QuizQuestion& question, std::ostream& questions,
                std::ostream& answers) {
    questions << title_line(question) << plain_text(question.stem);
    answers << title_line(question) << "Hint: " << plain_text(question.hint);
    char letter = 'A';
    for (const auto& option : question.options) {
        questions << letter << ". " << plain_text(option.text) << '\n';
        answers << letter++ << (option.right ? " (right): " : ": ")
                << plain_text(option.explanation);
    }
    questions << '\n';
    answers << '\n';
}

}  // namespace

void print_practice(const course::Practice& practice, std::ostream& out) {
    std::ostringstream questions;
    std::ostringstream answers;
    for (const auto& type : practice.drill) print_drill(type, questions, answers);
    for (const auto& question : practice.quiz) print_quiz(question, questions, answers);
    for (const auto& question : practice.written) {
        questions << title_line(question) << plain_text(question.prompt) << '\n';
        answers << title_line(question) << "Hint: " << plain_text(question.hint)
                << plain_text(question.model_answer);
        for (const auto& point : question.key_points)
            answers << "- " << plain_text(point.text) << '\n';
        answers << '\n';
    }
    for (const auto& card : practice.cards)
        answers << title_line(card) << plain_text(card.back) << '\n';
    if (!answers.view().empty())
        out << "# Questions\n\n" << questions.view() << "# Answers\n\n" << answers.view();
}

}  // namespace cli
