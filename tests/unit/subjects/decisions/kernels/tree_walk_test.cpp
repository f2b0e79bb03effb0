#include <catch2/catch_test_macros.hpp>

#include "subjects/decisions/kernels/tree_walk.hpp"
#include "support/chunks.hpp"

namespace test {

TEST_CASE("a tree is played by its best policy, with a draw at each chance node") {
    using enum decisions::NodeKind;
    decisions::TreeNode tree{
        .kind = decision,
        .branches = {{.value = 0.5},
                     {.kind = chance,
                      .branches = {{.chance = 0.3, .value = 0.5},
                                   {.kind = chance,
                                    .chance = 0.7,
                                    .branches = {{.chance = 0.4, .value = 0.78},
                                                 {.chance = 0.6, .value = 0.38}}}}}}};
    decisions::roll_back(tree);
    check_counts(one_chunk(decisions::tree_experiment(tree), 50'000), std::vector{0.3, 0.28, 0.42},
                 50'000);
}

}  // namespace test
