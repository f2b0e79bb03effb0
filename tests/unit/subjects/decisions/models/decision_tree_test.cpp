#include <catch2/catch_test_macros.hpp>

#include "subjects/decisions/models/decision_tree.hpp"
#include "support/support.hpp"

namespace test {
namespace {

decisions::TreeNode offer_tree(double quiet) {
    using enum decisions::NodeKind;
    const decisions::TreeNode accepted{
        .kind = chance,
        .chance = 0.7,
        .branches = {{.chance = 0.4, .value = 0.78}, {.chance = 0.6, .value = 0.38}}};
    const decisions::TreeNode offer{.kind = chance,
                                    .branches = {{.chance = 0.3, .value = 0.5}, accepted}};
    decisions::TreeNode root{.kind = decision, .branches = {{.value = quiet}, offer}};
    decisions::roll_back(root);
    return root;
}

}  // namespace

TEST_CASE("rollback averages chances and takes the best choice") {
    const auto root = offer_tree(0.50);
    CHECK_THAT(root.branches[1].branches[1].value, near(0.540));
    CHECK_THAT(root.value, near(0.528));
    CHECK(!root.branches[0].best);
    CHECK(root.branches[1].branches[1].branches[1].best);
}

TEST_CASE("nothing under a rejected choice is best, and tied choices both are") {
    CHECK(!offer_tree(0.6).branches[1].branches[1].branches[0].best);
    const auto tied = offer_tree(0.528);
    CHECK(tied.branches[0].best);
    CHECK(tied.branches[1].best);
}

TEST_CASE("chances must sum to 1 and none may be negative") {
    const auto valid = [](double one, double other) {
        return decisions::has_valid_chances({.branches = {{.chance = one}, {.chance = other}}});
    };
    CHECK(valid(0.3, 0.7));
    CHECK(!valid(0.3, 0.6));
    CHECK(!valid(-0.2, 1.2));
}

}  // namespace test
