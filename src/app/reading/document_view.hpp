#pragma once

#include <functional>
#include <span>

#include "document/blocks.hpp"
#include "ui/frame/frame.hpp"

namespace app {

struct BlockEntry : document::BlockType {
    void (*draw)(ui::Frame& frame, const document::Block& block) = nullptr;
};

struct DocumentStyle {
    ui::TypeStyle text = ui::type::prose;
    /// Draws the blocks that need more than text, such as labs, and says whether this was one.
    std::function<bool(const document::Block&, ui::TypeStyle text)> draw_special;
};

void draw_blocks(ui::Frame& frame, std::span<const document::Block> blocks,
                 const DocumentStyle& style = {});

/// One alone, without the gaps around it.
void draw_block(ui::Frame& frame, const document::Block& block, const DocumentStyle& style = {});

/// The first `count` items of a list.
void draw_list(ui::Frame& frame, const document::Block& block, std::size_t count,
               const DocumentStyle& style);

}  // namespace app
