#include "document/blocks.hpp"

#include <utility>

#include "base/text.hpp"
#include "document/tex/tex.hpp"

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
        if (block.type != nullptr && block.type->words != nullptr) line = block.type->words(block);
        if (!line.empty()) words += line + (block.kind == BlockKind::cell ? " · " : "\n");
    });
    return words;
}

bool is_safe_link(std::string_view link) {
    return link.starts_with("#/") || link.starts_with("https://") || link.starts_with("http://");
}

void check_id(const Block& block, const base::Reporter& report) {
    if (block.id.empty()) {
        report(block.line, "This needs an id, written {#like-this} at the end of its line.");
    } else if (block.id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") !=
               std::string::npos) {
        report(block.line, "The id " + base::quote(block.id) +
                               " may have only lower-case letters, digits and hyphens.");
    }
}

}  // namespace document
