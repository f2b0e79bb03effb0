#include "document/markdown/braces.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "document/resolve.hpp"

namespace document {
namespace {

/// The length of the balanced group that `text` starts with, or 0.
std::size_t group_length(std::string_view text) {
    constexpr std::size_t longest = 1000;
    int open = 0;
    for (std::size_t at = 0; at < std::min(text.size(), longest); ++at) {
        open += (text[at] == '{' ? 1 : 0) - (text[at] == '}' ? 1 : 0);
        if (open == 0) return at + 1;
    }
    return 0;
}

/// As in TeX that lacks its dollars: \frac{1}{2} or 10^{3}.
bool follows_tex(std::string_view text, std::size_t at) {
    constexpr std::size_t longest_command = 20;
    auto before = text.substr(at - std::min(at, longest_command), std::min(at, longest_command));
    if (before.ends_with('^') || before.ends_with('_') || before.ends_with('}')) return true;
    while (!before.empty() && base::is_letter(before.back())) before.remove_suffix(1);
    return before.ends_with('\\');
}

void keep_braces_in(std::string& text, const Reading& reading) {
    for (auto at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
        const auto rest = std::string_view(text).substr(at);
        const auto length = group_length(rest);
        if (rest.starts_with("{{") && (length == 0 || reading.dialect != Dialect::notes)) {
            ++at;
        } else if (length == 0 || (reading.dialect == Dialect::notes && follows_tex(text, at)) ||
                   !computes(rest.substr(1, rest.find('}') - 1), reading.scope)) {
            std::ranges::replace(std::span(text).subspan(at, std::max<std::size_t>(length, 1)), '{',
                                 plain_brace);
        }
    }
}

}  // namespace

void keep_braces_as_text(Blocks& blocks, const Reading& reading) {
    edit_blocks(blocks, [&](Block& block) {
        for (auto& span : block.text) {
            if (!span.code && !span.math) keep_braces_in(span.text, reading);
        }
    });
}

}  // namespace document
