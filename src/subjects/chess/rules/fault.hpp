#pragma once

#include <string>

namespace chess {

/// What is wrong with a file, and where.
struct Fault {
    std::size_t line = 1;
    std::string message;
};

}  // namespace chess
