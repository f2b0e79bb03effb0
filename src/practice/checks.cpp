#include "practice/checks.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "course/limits.hpp"
#include "course/validate.hpp"
#include "practice/drill/draws.hpp"
#include "practice/drill/survey.hpp"
#include "subjects/chess/functions.hpp"

namespace practice {
namespace {

constexpr int draws_per_seed = 4;

/// An unknown name or a slip of syntax, if that is the cause.
std::string why_not(const course::Mistake& mistake, const course::DrillType& type) {
    auto scope = chess::model_scope();
    scope.form_only = true;
    for (const auto& line : type.values) scope.values[line.name] = 1;
    return expr::evaluate(mistake.expression, scope).error_or("It may divide by zero.");
}

class PracticeChecker {
public:
    PracticeChecker(const course::Course& course, std::vector<base::Problem>& problems)
        : course_(course), report_{.problems = &problems} {}

    void check(int seeds) {
        const auto& practice = course_.practice;
        for (const auto& type : practice.drill) {
            if (report_.problems->size() <= course::limits::problems) check_drill_type(type, seeds);
        }
        for (const auto& question : practice.quiz) {
            check_item(question, {&question.stem, &question.hint});
            check_options(question.options, question.line);
        }
        for (const auto& question : practice.written) {
            check_item(question, {&question.prompt, &question.hint, &question.model_answer});
            check_options(question.key_points, question.line);
        }
        for (const auto& card : practice.cards) check_item(card, {&card.back});
    }

private:
    void check_text(const document::Text& text, int line) const {
        course::validate_text({.line = line, .text = text}, course_, report_);
    }

    void check_blocks(const document::Blocks& blocks) const {
        document::for_each_block(
            blocks, [&](const auto& block) { course::validate_text(block, course_, report_); });
    }

    void check_options(const std::vector<course::Option>& options, int line) const {
        for (const auto& option : options) {
            check_text(option.text, line);
            check_blocks(option.explanation);
        }
    }

    void check_item(const course::Item& item,
                    std::initializer_list<const document::Blocks*> parts) {
        report_.file = item.file;
        const auto* chapter = course::find_by_id(course_.chapters, item.chapter);
        if (chapter == nullptr ? !course_.lost_a_chapter
                               : chapter->find_section(item.section) == nullptr) {
            report_(item.line, "This needs topic=CHAPTER/SECTION, naming a section that exists.");
        }
        check_text(item.title, item.line);
        for (const auto* blocks : parts) check_blocks(*blocks);
    }

    void check_question(const Question& question) const {
        const auto& type = *question.type;
        for (const auto& problem : question.problems) report_(problem.line, problem.message);
        for (const auto* blocks : {&question.text, &question.hint, &question.solution})
            check_blocks(*blocks);
        if (!question.well_drawn) {
            report_(type.line,
                    "Its requirements are rarely met by numbers whose mistakes differ from the "
                    "answer.");
        }
        for (std::size_t index = 0; index < type.mistakes.size(); ++index) {
            const auto& mistake = type.mistakes[index];
            if (std::isnan(question.key.mistakes[index])) {
                report_(mistake.line, base::quote(mistake.expression) +
                                          " cannot always be worked out. " +
                                          why_not(mistake, type));
            }
        }
    }

    void check_drill_type(const course::DrillType& type, int seeds) {
        check_item(type, {});
        for (const auto& mistake : type.mistakes) check_text(mistake.diagnosis, mistake.line);
        if (const auto* chapter = course::find_by_id(course_.chapters, type.chapter);
            chapter != nullptr && !type.example.empty()) {
            const auto examples = course::find_blocks(*chapter, course::is_example);
            if (!std::ranges::contains(examples, type.example, &document::Block::id)) {
                report_(type.line, "Its chapter has no example " + base::quote(type.example) + ".");
            }
        }
        // One set of numbers that fails says all that the author needs.
        const auto found_before = report_.problems->size();
        survey_draws(type, draws_per_seed * seeds, report_);
        for (int seed = 0; seed < seeds && report_.problems->size() == found_before; ++seed) {
            if (const auto question = make_question(type, seed)) {
                check_question(*question);
            } else {
                report_(question.error().line, question.error().message);
            }
        }
    }

    const course::Course& course_;
    base::Reporter report_;
};

}  // namespace

std::vector<base::Problem> check_course(const course::Course& course, int seeds) {
    auto problems = course::validate(course);
    PracticeChecker(course, problems).check(seeds);
    course::sort_problems(problems);
    if (problems.size() > course::limits::problems) {
        problems.resize(course::limits::problems + 1);
        problems.back().message = "There are more problems from here on. Mend those above first.";
    }
    return problems;
}

}  // namespace practice
