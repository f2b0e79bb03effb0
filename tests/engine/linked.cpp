// No subject at all.
#include <catch2/catch_test_macros.hpp>

#include "app/shell/contents.hpp"
#include "sim/kernel.hpp"
#include "sim/program_kernel.hpp"
#include "support/support.hpp"

namespace test {

const app::Catalogue& catalogue() {
    static const auto engine = app::catalogue_with({});
    return engine;
}

sim::Words play_chunk(std::span<const std::uint32_t> words) {
    sim::Kernels kernels;
    kernels.add(sim::program_kernel);
    return sim::play_chunk(kernels, words);
}

TEST_CASE("without its subject, a course's functions and labs are reported as unknown") {
    const auto report = check_report({{"course.md", "# T {#t}"},
                                      {"1/chapter.md",
                                       "# C {#c}\n## S {#s}\n{expected_score(1, 2)}\n\n> [!LAB] "
                                       "Trees {#tree}\n```values\n```"}});
    CHECK_THAT(report, ContainsSubstring("1/chapter.md:3: In {expected_score(1, 2)}"));
    CHECK_THAT(report, ContainsSubstring("1/chapter.md:5: There is no lab “tree”"));
}

}  // namespace test
