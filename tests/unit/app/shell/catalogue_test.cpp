#include "app/shell/catalogue.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>

#include "support/support.hpp"

namespace test {

TEST_CASE("each activity has a screen, and one kind that takes whatever no other claims") {
    const auto vocabulary = catalogue().vocabulary();
    std::map<std::string_view, int> takers;
    for (const auto* kind : vocabulary.kinds)
        takers[kind->activity] += kind->claims == nullptr ? 1 : 0;
    CHECK(takers.size() == 4);
    for (const auto& [activity, count] : takers) {
        CAPTURE(activity);
        CHECK(count == 1);
        CHECK(vocabulary.routes.find(activity) != nullptr);
    }
}

}  // namespace test
