#include "document/ids.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/letters.hpp"
#include "base/text.hpp"

namespace document {
namespace {

template <typename Text>
void add_hyphen(Text& text) {
    if (!text.empty() && text.back() != '-') text += '-';
}

}  // namespace

std::string id_from(std::string_view title) {
    constexpr std::size_t longest = 60;
    std::u32string anchor;
    for (const char32_t c : base::decode(title)) {
        if (c == ' ' || c == '-' || c == '_' || c == '\n') add_hyphen(anchor);
        if (base::is_part_of_word(c) && c != U'\uFE0F')
            anchor += base::without_accent(base::small_letter(c));
    }
    if (anchor.ends_with('-')) anchor.pop_back();

    std::string id;
    for (const char32_t c : anchor.substr(0, longest)) {
        c < 0x80 && c != '-' ? id.push_back(static_cast<char>(c)) : add_hyphen(id);
    }
    if (id == base::encode(anchor)) return id.empty() ? "untitled" : id;
    add_hyphen(id);
    return id + base::short_hash(base::encode(anchor));
}

std::string written_title(const Text& text) {
    std::string title;
    for (const auto& span : text) title += span.is_note ? "" : span.text;
    return title;
}

std::string IdMaker::make(const std::string& title) {
    auto id = id_from(title);
    for (auto& repeats = repeats_[id]; !reserve(id);)
        id = id_from(title + "-" + std::to_string(++repeats));
    return id;
}

}  // namespace document
