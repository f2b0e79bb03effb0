// One file of notes, in a folder of its own.
#pragma once

#include "support/support.hpp"

namespace test {

/// Its body starts on line 3.
inline course::Files notes_with(const std::string& body) {
    return {{"week.md", "# Week\n\n" + body}};
}

inline document::Blocks notes_blocks(const std::string& body) {
    return test::load(notes_with(body)).chapters.at(0).lead;
}

/// Its words, with each formula's TeX between ⟦ and ⟧, and a displayed one's between ⟪ and ⟫.
inline std::string marked_up(const document::Blocks& blocks) {
    std::string text;
    document::for_each_block(blocks, [&](const document::Block& block) {
        if (block.kind == document::BlockKind::formula) text += "⟪" + block.source + "⟫";
        if (block.kind == document::BlockKind::code) text += "`" + block.source + "`";
        if (!block.text.empty() && !text.empty()) text += "¶";
        for (const auto& span : block.text) text += span.math ? "⟦" + span.text + "⟧" : span.text;
    });
    return text;
}

}  // namespace test
