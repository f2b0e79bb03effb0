#include "document/products.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace document {
namespace {

/// Takes the characters up to the next that could matter here.
std::string_view take_prose(std::string_view& text) {
    return base::take_while(text, [](char c) {
        return c != '{' && c != '}' && c != '*' && c != '$' && c != '`' && c != '\n';
    });
}

bool starts_with_blank_line(std::string_view text) {
    if (!base::take(text, "\n")) return false;
    base::take_while(text, [](char c) { return c != '\n' && (c == '>' || base::is_space(c)); });
    return text.starts_with('\n');
}

/// How much of `text` is the code or formula that it opens with: only the opening signs if nothing
/// closes them, as with a price in dollars.
std::size_t verbatim_length(std::string_view text) {
    const auto signs = text.substr(0, text.find_first_not_of(text.front()));
    constexpr std::size_t longest_fence = 8;
    if (signs.size() > longest_fence) return signs.size();
    const bool is_fence = signs.starts_with("```");
    // Without a limit, a file of unclosed signs would take a time that grows with its square.
    constexpr std::size_t longest_in_line = 2000;
    if (!is_fence) text = text.substr(0, longest_in_line);
    for (auto rest = text.substr(std::min(signs.size(), text.size())); !rest.empty();
         rest.remove_prefix(1), take_prose(rest)) {
        if (!is_fence && starts_with_blank_line(rest)) break;
        auto after = rest;
        if (!base::take(after, signs)) continue;
        if (signs == "$" && !after.empty() && base::is_digit(after.front())) break;
        return text.size() - after.size();
    }
    return signs.size();
}

}  // namespace

std::string protect_products(std::string_view source) {
    std::string text;
    bool in_braces = false;
    text.reserve(source.size());
    for (text += take_prose(source); !source.empty(); text += take_prose(source)) {
        const char c = source.front();
        if (c == '{' || c == '}') in_braces = c == '{' && !text.ends_with('{');
        if (starts_with_blank_line(source)) in_braces = false;
        const bool opens_verbatim = (c == '$' || c == '`') && !text.ends_with('\\');
        const auto length = opens_verbatim ? verbatim_length(source) : 1;
        text += c == '*' && in_braces ? "×" : source.substr(0, length);
        source.remove_prefix(length);
    }
    return text;
}

}  // namespace document
