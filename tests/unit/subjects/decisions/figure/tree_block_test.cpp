#include <catch2/catch_test_macros.hpp>

#include "subjects/decisions/models/decision_tree.hpp"
#include "support/home_page.hpp"

namespace test {

TEST_CASE("a tree block is rolled back") {
    const auto tree = *blocks_of(
                           "```tree\nMove\n  Quiet = 0.52\n  Gambit\n    Works @ 0.4 = 0.8\n"
                           "    Fails @ 1 - 0.4 = 0.4\n```")
                           .at(0)
                           .holding<decisions::TreeNode>();
    CHECK_THAT(tree.value, near(0.56));
    CHECK(tree.kind == decisions::NodeKind::decision);
    CHECK(tree.branches.at(1).kind == decisions::NodeKind::chance);
    CHECK(!tree.branches.at(0).best);
}

}  // namespace test
