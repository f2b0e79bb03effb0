// Styled text cut up at every place where a line may end, and measured.
#pragma once

#include <optional>
#include <vector>

#include "ui/text/text_layout.hpp"

namespace ui {

/// Pieces that stay together on a line, and the space before them, if any.
struct Word {
    std::vector<TextLayout::Piece> pieces;
    std::optional<TextLayout::Piece> space;
    bool is_break = false;  ///< it ends its line, and its one piece only fills a line that is empty

    [[nodiscard]] float width() const;
};

Font font_of(const document::Span& span, const TypeStyle& style);

std::vector<Word> split_into_words(const document::Text& text, const Fonts& fonts,
                                   const TextOptions& options);

}  // namespace ui
