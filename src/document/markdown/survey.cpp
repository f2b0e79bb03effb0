#include "document/markdown/survey.hpp"

#include <md4c.h>

#include <algorithm>
#include <functional>
#include <span>

#include "base/letters.hpp"
#include "base/text.hpp"

namespace document {
namespace {

struct Surveyor {
    std::string text;
    Survey found;

    void note_block(MD_BLOCKTYPE type, const void* detail) {
        if (type != MD_BLOCK_CODE) return;
        const auto& language = static_cast<const MD_BLOCK_CODE_DETAIL*>(detail)->lang;
        if (base::lower_case({language.text, language.size}) == "values") found.names_values = true;
    }

    void note_text(MD_TEXTTYPE type, const char* start, std::size_t size) {
        const char* begin = text.data();
        if (type != MD_TEXT_CODE || std::less()(start, begin) ||
            !std::less()(start, begin + text.size()))
            return;
        std::fill_n(found.is_code.begin() + (start - begin), size, true);
    }
};

/// A fence inside a comment opens no code, but md4c has taken it to. This blanks the first such
/// comment from `at` on, and returns whether there was one.
bool blank_fenced_comment(Surveyor& surveyor, std::size_t& at) {
    auto& text = surveyor.text;
    while ((at = text.find("<!--", at)) != std::string::npos) {
        if (surveyor.found.is_code[at++]) continue;
        const auto end = text.find("-->", at);
        if (end == std::string::npos) return false;
        const auto inside = std::span(text).subspan(at, end - at);
        at = end;
        if (std::ranges::search_n(inside, 3, '`').empty() &&
            std::ranges::search_n(inside, 3, '~').empty())
            continue;
        std::ranges::replace_if(inside, [](char c) { return c == '`' || c == '~'; }, 'x');
        return true;
    }
    return false;
}

/// Makes each footnote a list item of the same length, so that its indented paragraphs are no code.
std::vector<std::size_t> disguise_footnotes(std::string& text) {
    std::vector<std::size_t> places;
    for (auto at = text.find("[^"); at != std::string::npos; at = text.find("[^", at + 1)) {
        const auto before = at == 0 ? std::string::npos : text.find_last_not_of("> \t", at - 1);
        const auto label = footnote_label(std::string_view(text).substr(at));
        if (!label || text[at + label->size() + 3] != ':' ||
            (before != std::string::npos && text[before] != '\n'))
            continue;
        places.push_back(at);
        text.replace(at, label->size() + 4, "*   " + std::string(label->size(), 'x'));
    }
    return places;
}

}  // namespace

unsigned markdown_flags(Dialect dialect) {
    constexpr unsigned always = MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_STRIKETHROUGH |
                                MD_FLAG_PERMISSIVEAUTOLINKS | MD_FLAG_NOHTML;
    return dialect == Dialect::notes ? always : always | MD_FLAG_NOINDENTEDCODEBLOCKS;
}

std::optional<std::string_view> footnote_label(std::string_view text) {
    constexpr std::size_t longest = 100;
    text = text.substr(0, longest);
    if (!base::take(text, "[^")) return std::nullopt;
    const auto label =
        base::take_while(text, [](char c) { return c != ']' && c != '[' && !base::is_space(c); });
    return !label.empty() && text.starts_with(']') ? std::optional(label) : std::nullopt;
}

Survey survey_of(std::string_view source, Dialect dialect) {
    Surveyor surveyor{std::string(source)};
    const auto footnotes = dialect == Dialect::practice ? std::vector<std::size_t>()
                                                        : disguise_footnotes(surveyor.text);
    const MD_PARSER parser{
        .flags = markdown_flags(dialect),
        .enter_block =
            [](MD_BLOCKTYPE type, void* detail, void* data) {
                static_cast<Surveyor*>(data)->note_block(type, detail);
                return 0;
            },
        .leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; },
        .enter_span = [](MD_SPANTYPE, void*, void*) { return 0; },
        .leave_span = [](MD_SPANTYPE, void*, void*) { return 0; },
        .text =
            [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* data) {
                static_cast<Surveyor*>(data)->note_text(type, start, size);
                return 0;
            },
    };
    // A bound on the work: no real file has more comments with fences in them.
    constexpr std::size_t most_bytes_read = 30'000'000;
    std::size_t looked_to = 0;
    std::size_t bytes_read = 0;
    do {
        surveyor.found = {.is_code = std::vector<bool>(source.size())};
        md_parse(surveyor.text.data(), static_cast<MD_SIZE>(surveyor.text.size()), &parser,
                 &surveyor);
        bytes_read += source.size();
    } while (bytes_read < most_bytes_read && blank_fenced_comment(surveyor, looked_to));
    for (const auto at : footnotes) {
        if (!surveyor.found.is_code[at])
            surveyor.found.footnotes.insert(
                base::folded(footnote_label(source.substr(at)).value_or("")));
    }
    return std::move(surveyor.found);
}

}  // namespace document
