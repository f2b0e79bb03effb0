#include "document/markdown/markdown.hpp"

#include <algorithm>

#include "base/decimal.hpp"
#include "document/limits.hpp"
#include "document/markdown/braces.hpp"
#include "document/markdown/builder.hpp"
#include "document/markdown/details.hpp"
#include "document/markdown/footnotes.hpp"
#include "document/markdown/formulas.hpp"
#include "document/markdown/survey.hpp"

namespace document {
namespace {

/// md4c gives up on the whole file only for a negative answer.
template <auto Step, typename... Arguments>
int tell_builder(void* builder, Arguments... arguments) {
    return (static_cast<BlockBuilder*>(builder)->*Step)(arguments...) ? 0 : -1;
}

Blocks build_blocks(const Lifting& lifting, const Reading& reading, const base::Reporter& report) {
    using Builder = BlockBuilder;
    const MD_PARSER parser{
        .flags = markdown_flags(reading.dialect),
        .enter_block =
            [](MD_BLOCKTYPE type, void* detail, void* data) {
                return tell_builder<&Builder::enter_block>(data, type, detail);
            },
        .leave_block = [](MD_BLOCKTYPE type, void*,
                          void* data) { return tell_builder<&Builder::leave_block>(data, type); },
        .enter_span =
            [](MD_SPANTYPE type, void* detail, void* data) {
                return tell_builder<&Builder::enter_span>(data, type, detail);
            },
        .leave_span = [](MD_SPANTYPE type, void*,
                         void* data) { return tell_builder<&Builder::leave_span>(data, type); },
        .text =
            [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* data) {
                return tell_builder<&Builder::add_text>(data, type, std::string_view(start, size));
            },
    };
    Builder builder(lifting, reading.types);
    if (md_parse(lifting.text.data(), static_cast<MD_SIZE>(lifting.text.size()), &parser,
                 &builder) != 0) {
        report(builder.line(),
               builder.has_room()
                   ? "The file could not be read as Markdown."
                   : "The file is read only this far: it may have " + base::count(limits::blocks) +
                         " paragraphs, list items and table cells, and 5 MB of addresses.");
    }
    if (const auto line = builder.too_deep_line()) {
        report(*line, "Lists and quotes are nested more than " +
                          std::to_string(limits::block_depth) + " deep.");
    }
    for (const int line : builder.overfull_rows()) {
        if (reading.dialect == Dialect::notes)
            report(line,
                   "This row has more cells than the table’s first, and the rest are not shown. To "
                   "show a bar, write \\|.");
    }
    return builder.finish();
}

}  // namespace

Blocks parse_markdown(std::string_view source, Reading& reading, const base::Reporter& report) {
    const auto lifting = lift(source, reading, report);
    auto blocks = build_blocks(lifting, reading, report);
    expand_formulas(blocks, reading, source.size(), report);
    if (!lifting.names_values) keep_braces_as_text(blocks, reading);
    fold_details(blocks, report);
    gather_footnotes(blocks);
    return blocks;
}

std::string with_empty_comments(std::string_view source, Dialect dialect) {
    const BlockTypes none;
    std::vector<base::Problem> ignored;
    std::string kept;
    auto rest = source;
    for (const auto comment : lift(source, {dialect, none}, {.problems = &ignored}).comments) {
        kept.append(rest.begin(), comment.begin());
        kept.append("<!--").append(std::ranges::count(comment, '\n'), '\n').append("-->");
        rest = {comment.end(), source.end()};
    }
    return kept.append(rest);
}

}  // namespace document
