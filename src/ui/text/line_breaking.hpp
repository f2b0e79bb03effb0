// Breaks styled text into lines.
#pragma once

#include "ui/text/text_layout.hpp"

namespace ui {

TextLayout lay_out_text(const document::Text& text, const Fonts& fonts, const TextOptions& options);

/// Keeps layouts from one frame to the next, since nearly all of a page stays as it was.
class TextCache {
public:
    TextPointer get(const document::Text& text, const Fonts& fonts, const TextOptions& options);

    /// Forgets what has gone unused, once that is much more than a page of so many nodes needs.
    void end_frame(std::size_t nodes);

private:
    struct Entry {
        TextPointer layout;
        int frame = 0;
    };
    std::unordered_map<std::uint64_t, Entry> entries_;
    int frame_ = 0;
};

}  // namespace ui
