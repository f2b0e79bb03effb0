#pragma once

#include "support/support.hpp"

namespace test {

/// A course whose home page has `body` from line 3 on.
inline course::Course course_with(const std::string& body) {
    return test::load({{"course.md", "# Title {#title}\n\n" + body}});
}

inline document::Blocks blocks_of(const std::string& body) { return course_with(body).home.lead; }

inline std::string shown_for(const std::string& body) {
    return document::plain_text(blocks_of(body));
}

}  // namespace test
