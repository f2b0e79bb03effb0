#pragma once

#include "cli/command.hpp"
#include "course/course.hpp"

namespace cli {

/// Every page, question and card, with one set of numbers where they are fresh. The answers come
/// last, under their own heading, so that the questions can be solved without seeing them.
std::string course_text(const course::Course& course);

extern const Command text_command;

}  // namespace cli
