#include "practice/kinds/typed.hpp"

#include <cmath>

#include "base/text.hpp"
#include "course/checker.hpp"
#include "practice/drill/draws.hpp"
#include "practice/drill/survey.hpp"

namespace practice {
namespace {

constexpr int draws_per_seed = 4;

std::any read_typed_item(course::ItemReader& reader) { return read_drill_type(reader); }

/// An unknown name or a slip of syntax, if that is the cause.
std::string why_not(const Mistake& mistake, const DrillType& type) {
    auto scope = type.scope;
    scope.form_only = true;
    for (const auto& line : type.values) scope.values[line.name] = 1;
    return expr::evaluate(mistake.expression, scope).error_or("It may divide by zero.");
}

void check_drawn(const TypedQuestion& question, const course::Checker& checker) {
    const auto& type = question.item->as<DrillType>();
    for (const auto& problem : question.problems) checker.report(problem.line, problem.message);
    for (const auto blocks : {question.text(), question.hint(), question.solution()})
        checker.blocks(blocks);
    if (!question.well_drawn) {
        checker.report(
            question.item->line,
            "Its requirements are rarely met by numbers whose mistakes differ from the answer.");
    }
    for (std::size_t index = 0; index < type.mistakes.size(); ++index) {
        const auto& mistake = type.mistakes[index];
        if (std::isnan(question.key.mistakes[index])) {
            checker.report(mistake.line, base::quote(mistake.expression) +
                                             " cannot always be worked out. " +
                                             why_not(mistake, type));
        }
    }
}

void check_typed(const course::Item& item, const course::Checker& checker) {
    const auto& type = item.as<DrillType>();
    const auto& report = checker.report;
    for (const auto& mistake : type.mistakes) checker.text(mistake.diagnosis, mistake.line);
    if (const auto* chapter = course::find_by_id(checker.course.chapters, item.chapter);
        chapter != nullptr && !item.example.empty()) {
        const auto examples = document::find_blocks(*chapter, course::is_example);
        if (!std::ranges::contains(examples, item.example, &document::Block::id))
            report(item.line, "Its chapter has no example " + base::quote(item.example) + ".");
    }
    // One set of numbers that fails says all that the author needs.
    const auto found_before = report.problems->size();
    survey_draws(type, draws_per_seed * checker.seeds, report);
    for (int seed = 0; seed < checker.seeds && report.problems->size() == found_before; ++seed) {
        if (const auto question = make_question(item, seed)) {
            check_drawn(*question, checker);
        } else {
            report(question.error().line, question.error().message);
        }
    }
}

PlainItem write_typed(const course::Item& item) {
    using document::plain_text;
    const auto question = make_question(item, 1);
    if (!question) return {};
    PlainItem plain{plain_text(question->text()) + "Answer " + question->form_of_answer() + ".\n",
                    "Hint: " + plain_text(question->hint()) + plain_text(question->solution())};
    const auto& mistakes = item.as<DrillType>().mistakes;
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
        plain.answer += "Mistake " + show_answer(question->key.mistakes[index], question->key) +
                        ": " + plain_text(mistakes[index].diagnosis) + '\n';
    }
    return plain;
}

Asked ask_typed(const course::Item& item, std::uint32_t seed, const course::Parameters& fixed) {
    auto question = make_question(item, seed, fixed);
    return question ? std::make_shared<TypedQuestion>(std::move(*question)) : nullptr;
}

std::vector<KnownMistake> typed_mistakes(const course::Item& item) {
    std::vector<KnownMistake> known;
    for (const auto& mistake : item.as<DrillType>().mistakes)
        known.push_back({mistake.id, mistake.diagnosis});
    return known;
}

}  // namespace

constinit const Kind typed_kind{
    {.name = "typed", .activity = "drill", .read = read_typed_item, .check = check_typed},
    write_typed,
    ask_typed,
    typed_mistakes};

}  // namespace practice
