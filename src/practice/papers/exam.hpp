// A mock exam: questions picked by a seed, and their marking. papers.hpp keeps what was sat.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/course.hpp"
#include "practice/drill/draws.hpp"

namespace practice {

/// Exactly one of `typed` and `choice` is set.
struct ExamQuestion {
    const course::Item* item = nullptr;
    std::optional<Question> typed;
    const course::QuizQuestion* choice = nullptr;

    /// 1 for a right answer, and ½ for one that is Almost, since there is no second try.
    [[nodiscard]] double marks_for(std::string_view answer) const;

    /// With its numbers, so that an update to the course does not change them.
    [[nodiscard]] std::string address() const;
};

/// One question for each chapter at each level, from easy to hard, half of them multiple choice.
std::vector<ExamQuestion> make_paper(const course::Course& course, std::uint32_t seed);

/// The question that `ExamQuestion::address` gave, if the course still has it.
std::optional<ExamQuestion> question_at(const course::Practice& practice, std::string_view address,
                                        std::uint32_t seed);

}  // namespace practice
