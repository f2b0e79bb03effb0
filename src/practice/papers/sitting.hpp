// Starting a paper, keeping its time and handing it in.
#pragma once

#include <cstdint>

#include "course/course.hpp"
#include "practice/papers/papers.hpp"

namespace practice {

Paper start_paper(progress::Store& progress, const course::Course& course, std::uint32_t seed,
                  int minutes);

void answer_on_paper(progress::Store& progress, const Paper& paper, std::size_t question,
                     std::string answer);

/// Marks the paper, and adds its answers to the attempts at the drill and multiple choice.
void hand_in(progress::Store& progress, const course::Course& course, const Paper& paper);

/// Hands in every paper whose time is up, and mends any whose clock has since been put back.
/// Returns the next deadline.
std::optional<progress::Time> settle_papers(progress::Store& progress,
                                            const course::Course& course);

}  // namespace practice
