#pragma once

#include <string>

namespace course {

/// An expression, or words with computed numbers in braces.
struct LabText {
    std::string text;
    int line = 1;
};

}  // namespace course
