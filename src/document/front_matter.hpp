// The YAML between two lines of --- at the top of a file. It is never shown.
#pragma once

#include <string>

namespace document {

struct FrontMatter {
    std::string title;
    std::string id;
    std::string language;
};

/// Leaves empty lines in its place.
FrontMatter take_front_matter(std::string& source);

/// With only what is read of it. No line moves.
std::string with_bare_front_matter(std::string source);

}  // namespace document
