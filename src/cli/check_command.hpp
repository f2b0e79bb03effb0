#pragma once

#include "cli/command.hpp"

namespace cli {

extern const Command check_command;

}  // namespace cli
