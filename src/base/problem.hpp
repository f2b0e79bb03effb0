#pragma once

#include <string>
#include <utility>
#include <vector>

namespace base {

struct Problem {
    std::string file;
    int line = 1;
    std::string message;
};

/// Where the readers of one file put what they find wrong with it.
struct Reporter {
    std::string file;
    std::vector<Problem>* problems = nullptr;

    void operator()(int line, std::string message) const {
        problems->push_back({.file = file, .line = line, .message = std::move(message)});
    }
};

}  // namespace base
