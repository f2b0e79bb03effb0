#include "practice/papers/exam.hpp"

#include <utility>

#include "practice/filter.hpp"
#include "sim/random.hpp"

namespace practice {
namespace {

std::optional<ExamQuestion> typed_question(const course::DrillType* type, std::uint32_t seed,
                                           const course::Parameters& givens) {
    if (type == nullptr) return std::nullopt;
    auto question = make_question(*type, seed, givens);
    if (!question) return std::nullopt;
    return ExamQuestion{.item = type, .typed = std::move(*question)};
}

std::optional<ExamQuestion> choice_question(const course::QuizQuestion* question) {
    if (question == nullptr) return std::nullopt;
    return ExamQuestion{.item = question, .choice = question};
}

template <typename Entry>
const Entry* any_of(const std::vector<Entry>& entries, const Filter& filter, sim::Random& random) {
    const auto candidates = filter.select(entries);
    return candidates.empty() ? nullptr : candidates[random.below(candidates.size())];
}

}  // namespace

std::string ExamQuestion::address() const {
    return typed ? typed->address() : "#/quiz?question=" + item->id;
}

std::optional<ExamQuestion> question_at(const course::Practice& practice, std::string_view address,
                                        std::uint32_t seed) {
    const auto route = course::parse_route(address);
    if (const auto type = route.parameter("type")) {
        return typed_question(course::find_by_id(practice.drill, *type), seed, route.parameters);
    }
    return choice_question(
        course::find_by_id(practice.quiz, route.parameter("question").value_or("")));
}

double ExamQuestion::marks_for(std::string_view answer) const {
    if (!typed) {
        const auto* option = course::find_by_id(choice->options, answer);
        return option != nullptr && option->right ? 1 : 0;
    }
    const auto verdict = mark(answer, typed->key).verdict;
    if (verdict == Verdict::almost) return 0.5;
    return verdict == Verdict::correct ? 1 : 0;
}

std::vector<ExamQuestion> make_paper(const course::Course& course, std::uint32_t seed) {
    sim::Random random(seed);
    const auto first_kind = random.below(2);
    std::vector<ExamQuestion> paper;
    for (const auto level : course::levels) {
        for (const auto& chapter : course.chapters) {
            const Filter filter{.level = level, .chapter = chapter.id()};
            const auto* type = any_of(course.practice.drill, filter, random);
            auto first = typed_question(type, random.next(), {});
            auto second = choice_question(any_of(course.practice.quiz, filter, random));
            // The kinds alternate like the squares of a board, by chapter and by level.
            if ((first_kind + chapter.number + std::to_underlying(level)) % 2 == 0)
                std::swap(first, second);
            if (auto& question = first ? first : second) paper.push_back(std::move(*question));
        }
    }
    return paper;
}

}  // namespace practice
