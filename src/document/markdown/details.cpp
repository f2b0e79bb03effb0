#include "document/markdown/details.hpp"

#include <algorithm>
#include <utility>

#include "document/limits.hpp"

namespace document {

void fold_details(Blocks& blocks, const base::Reporter& report) {
    for (auto& block : blocks) fold_details(block.children, report);
    if (!std::ranges::contains(blocks, BlockKind::details, &Block::kind)) return;
    Blocks open(1);
    const auto close = [&] {
        auto closed = std::move(open.back());
        open.pop_back();
        open.back().children.push_back(std::move(closed));
    };
    for (auto& block : blocks) {
        if (block.kind != BlockKind::details) {
            open.back().children.push_back(std::move(block));
        } else if (block.source == "end") {
            if (open.size() > 1) close();
        } else if (open.size() > limits::details_depth) {
            report(block.line,
                   "<details> may be nested " + std::to_string(limits::details_depth) + " deep.");
        } else {
            if (block.text.empty()) block.text = {{"Details"}};
            open.push_back(std::move(block));
        }
    }
    while (open.size() > 1) close();
    blocks = std::move(open.front().children);
}

}  // namespace document
