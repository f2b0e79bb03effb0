// A mock exam: questions picked by a seed. papers.hpp keeps what was sat.
#pragma once

#include "course/course.hpp"
#include "practice/question.hpp"

namespace practice {

/// Whether the course has any question that a paper can ask.
bool has_exam(const course::Course& course);

/// One question for each chapter at each level, from easy to hard, half of them multiple choice.
std::vector<Asked> make_paper(const course::Course& course, std::uint32_t seed);

/// The question that `Question::address` gave. Null if the course no longer has it.
Asked question_at(const course::Course& course, std::string_view address, std::uint32_t seed);

}  // namespace practice
