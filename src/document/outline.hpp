// One Markdown file as a title, a lead and sections.
#pragma once

#include "document/blocks.hpp"

namespace document {

struct Section {
    Block heading;
    Blocks blocks;

    [[nodiscard]] const std::string& id() const { return heading.id; }
    [[nodiscard]] std::string title() const { return plain_text(heading.text); }
};

struct Document {
    Block heading;
    Blocks lead;
    std::vector<Section> sections;

    [[nodiscard]] const std::string& id() const { return heading.id; }
    [[nodiscard]] std::string title() const { return plain_text(heading.text); }
    [[nodiscard]] const Section* find_section(std::string_view id) const;
};

/// Splits a file at its `##` headings. Computed numbers are still in their braces.
Document read_document(std::string_view source, const BlockTypes& types,
                       const base::Reporter& report);

/// Visits every block of a document, headings included.
void for_each_block(const Document& whole, const std::function<void(const Block&)>& visit);

/// The blocks of a document that pass `test`, in reading order.
std::vector<const Block*> find_blocks(const Document& whole, bool (*test)(const Block&));

}  // namespace document
