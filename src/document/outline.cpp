#include "document/outline.hpp"

#include "document/characters.hpp"
#include "document/markdown/markdown.hpp"

namespace document {
namespace {

bool is_heading(const Block& block, int depth) {
    return block.kind == BlockKind::heading && block.depth == depth;
}

}  // namespace

const Section* Document::find_section(std::string_view id) const {
    const auto found = std::ranges::find(sections, id, &Section::id);
    return found == sections.end() ? nullptr : &*found;
}

Document read_document(std::string_view source, const BlockTypes& types,
                       const base::Reporter& report) {
    Document whole;
    check_characters(source, report);
    auto blocks = parse_markdown(source, types, report);
    std::span rest = blocks;
    if (!rest.empty() && is_heading(rest.front(), 1)) {
        whole.heading = std::move(rest.front());
        rest = rest.subspan(1);
    } else {
        report(1, "The file should start with a # heading.");
    }
    for (auto& block : rest) {
        if (is_heading(block, 1)) report(block.line, "A file has one # heading: use ## here.");
        if (is_heading(block, 2)) {
            whole.sections.push_back({.heading = std::move(block)});
        } else {
            auto& target = whole.sections.empty() ? whole.lead : whole.sections.back().blocks;
            target.push_back(std::move(block));
        }
    }
    return whole;
}

void for_each_block(const Document& whole, const std::function<void(const Block&)>& visit) {
    visit(whole.heading);
    for_each_block(whole.lead, visit);
    for (const auto& section : whole.sections) {
        visit(section.heading);
        for_each_block(section.blocks, visit);
    }
}

std::vector<const Block*> find_blocks(const Document& whole, bool (*test)(const Block&)) {
    std::vector<const Block*> found;
    for_each_block(whole, [&](const Block& block) {
        if (test(block)) found.push_back(&block);
    });
    return found;
}

}  // namespace document
