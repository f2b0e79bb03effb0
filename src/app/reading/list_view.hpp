#pragma once

#include <span>

#include "app/reading/document_style.hpp"

namespace app {

/// Draws what an item holds, which may be any blocks.
using DrawItem = void (*)(ui::Frame&, std::span<const document::Block>, const DocumentStyle&);

/// The first `count` items of a list.
void draw_list(ui::Frame& frame, const document::Block& block, std::size_t count,
               const DocumentStyle& style, DrawItem draw_item);

void draw_footnotes(ui::Frame& frame, const document::Block& notes, DrawItem draw_item);

}  // namespace app
