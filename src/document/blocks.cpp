#include "document/blocks.hpp"

#include <utility>

#include "document/tex.hpp"
#include "subjects/chess/board/diagram.hpp"

namespace document {
namespace {

std::string plain_formula(const std::string& tex) {
    return parse_tex(tex).transform(linear_text).value_or(tex);
}

}  // namespace

std::string_view Block::attribute(std::string_view name) const {
    const auto found = attributes.find(name);
    return found == attributes.end() ? std::string_view() : found->second;
}

bool Block::is_callout(std::string_view name) const {
    return kind == BlockKind::callout && marker == name;
}

void for_each_block(std::span<const Block> blocks, const std::function<void(const Block&)>& visit) {
    for (const auto& block : blocks) {
        visit(block);
        for_each_block(block.children, visit);
    }
}

std::string plain_text(const Text& text) {
    std::string words;
    for (const auto& span : text) words += span.math ? plain_formula(span.text) : span.text;
    return words;
}

std::string plain_text(std::span<const Block> blocks) {
    std::string words;
    for_each_block(blocks, [&](const Block& block) {
        auto line = plain_text(block.text);
        if (block.kind == BlockKind::formula) line = plain_formula(block.source);
        if (block.kind == BlockKind::code) line = block.source;
        if (block.diagram) line = block.diagram->caption + " " + block.diagram->line.numbered();
        if (!line.empty()) words += line + (block.kind == BlockKind::cell ? " · " : "\n");
    });
    return words;
}

}  // namespace document
