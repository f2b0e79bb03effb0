#include <catch2/catch_test_macros.hpp>

#include "support/commands.hpp"
#include "support/support.hpp"

namespace test {
namespace {

constexpr std::string_view sound_course = "tests/fixtures/sound-course";
constexpr std::string_view faulty_course = "tests/fixtures/faulty-course";

}  // namespace

TEST_CASE("guide check exits with 0 for a sound course") {
    const auto result = run_guide({"check", sound_course});
    CHECK(result.code == 0);
    CHECK(result.out == "No problems found.\n");
}

TEST_CASE("guide check lists problems by file and line, and exits with 1") {
    const auto result = run_guide({"check", faulty_course});
    CHECK(result.code == 1);
    CHECK(result.out ==
          std::string(faulty_course) + "/course.md:3: The link “#/nowhere” leads nowhere.\n");
}

TEST_CASE("guide text prints the course with its numbers worked out") {
    const auto result = run_guide({"text", sound_course});
    CHECK(result.code == 0);
    CHECK_THAT(result.out, ContainsSubstring("## Halves\n\nHalf of 3 is 1.5.\n"));
}

TEST_CASE("guide exits with 2 and explains on stderr when it cannot do as asked") {
    using Arguments = std::vector<std::string_view>;
    for (const auto& [arguments, cause] :
         {std::pair{Arguments{}, "Usage:"},
          {{"check"}, "Usage:"},
          {{"mend", sound_course}, "Usage:"},
          {{"check", "no-such-folder"}, "no-such-folder could not be read"}}) {
        const auto result = run_guide(arguments);
        CHECK(result.code == 2);
        CHECK(result.out.empty());
        CHECK_THAT(result.errors, ContainsSubstring(cause));
    }
    CHECK(run_guide({"--help"}).code == 0);
}

}  // namespace test
