// What chess adds to the `guide` program.
#pragma once

#include "cli/command.hpp"

namespace chess {

extern const cli::Command olympiad_command;
extern const cli::Command count_command;
extern const cli::Command book_command;

inline void add_commands(cli::Commands& to) {
    to.add(olympiad_command, count_command, book_command);
}

}  // namespace chess
