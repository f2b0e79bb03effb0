#include "document/markdown/formulas.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "document/tex/parser.hpp"

namespace document {
namespace {

/// In a formula of several lines, a % that follows no number starts a comment.
std::string without_tex_comments(std::string_view tex) {
    if (!base::trim(tex).contains('\n')) return std::string(tex);
    std::string kept;
    for (const auto line : base::split(tex, '\n')) {
        auto at = line.find('%');
        const auto is_percent = [&] {
            return at > 0 && !line.substr(0, at).ends_with("\\\\") &&
                   (!base::is_space(line[at - 1]) ||
                    base::is_digit(base::trim(line.substr(0, at)).back()));
        };
        while (at != std::string_view::npos && is_percent()) at = line.find('%', at + 1);
        kept.append(line.substr(0, at)).append("\n");
    }
    return kept;
}

/// A course's own files have one epsilon and one phi, and a ~ before a space or digit is a sign.
std::string with_course_signs(std::string_view tex) {
    std::string kept;
    while (!tex.empty()) {
        if (base::take(tex, "\\")) {
            const auto name = take_command_name(tex);
            kept.append(name == "epsilon" || name == "phi" ? "\\var" : "\\").append(name);
        } else {
            const bool is_sign =
                tex.size() > 1 && tex[0] == '~' && (tex[1] == ' ' || base::is_digit(tex[1]));
            kept += is_sign ? "∼" : tex.substr(0, 1);
            tex.remove_prefix(1);
        }
    }
    return kept;
}

struct Expander {
    Reading& reading;
    std::size_t allowance;
    const base::Reporter& report;

    /// False if it could not be, when it is to be shown as its source.
    bool expand(std::string& tex, int line) {
        auto expanded = reading.macros.expand(
            reading.dialect == Dialect::notes ? without_tex_comments(tex) : with_course_signs(tex),
            allowance);
        if (!expanded) report(line, expanded.error());
        if (expanded) tex = std::move(*expanded);
        return expanded.has_value();
    }

    void expand_in(Blocks& blocks) {
        for (auto& block : blocks) {
            if (block.kind == BlockKind::formula && !expand(block.source, block.line))
                block.kind = BlockKind::code;
            for (auto& span : block.text) {
                if (!span.math || expand(span.text, span.line)) continue;
                span = {.text = span.text, .code = true, .line = span.line};
                std::ranges::replace(span.text, '\n', ' ');
            }
            expand_in(block.children);
        }
        const auto is_blank = [](const Span& span) {
            return !span.code && base::trim(span.text).empty();
        };
        std::erase_if(blocks, [&](const Block& block) {
            if (block.kind == BlockKind::formula) return base::trim(block.source).empty();
            return block.kind == BlockKind::paragraph && std::ranges::all_of(block.text, is_blank);
        });
        for (auto& block : blocks)
            std::erase_if(block.text,
                          [&](const Span& span) { return span.math && is_blank(span); });
    }
};

}  // namespace

void expand_formulas(Blocks& blocks, Reading& reading, std::size_t size,
                     const base::Reporter& report) {
    constexpr std::size_t times_the_file = 50;
    constexpr std::size_t least_allowance = 100'000;
    Expander{reading, least_allowance + times_the_file * size, report}.expand_in(blocks);
}

}  // namespace document
