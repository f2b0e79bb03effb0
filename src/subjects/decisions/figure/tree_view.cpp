// A course's `tree` block.
#include "base/language.hpp"
#include "subjects/decisions/contents.hpp"
#include "subjects/decisions/figure/tree_block.hpp"
#include "subjects/decisions/figure/tree_figure.hpp"

namespace decisions {
namespace {

void draw_tree(ui::Frame& frame, const document::Block& block) {
    tree_figure(frame, *block.holding<TreeNode>(),
                {.notation = base::notation_of(frame.surface().language)});
}

}  // namespace

const app::BlockEntry tree_view{tree_block, draw_tree};

}  // namespace decisions
