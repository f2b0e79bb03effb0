#pragma once

#include "cli/command.hpp"

namespace cli {

/// Those that work on any course, and then those of the subjects.
Commands commands_with(std::initializer_list<void (*)(Commands&)> subjects);

/// Runs the `guide` program and returns its exit code: 0 for success, 1 for problems in the
/// course, 2 for a command that could not be carried out.
int run(const Commands& commands, const course::Vocabulary& vocabulary,
        std::span<const std::string_view> arguments, std::ostream& out, std::ostream& errors);

}  // namespace cli
