#include "course/search.hpp"

#include <algorithm>
#include <utility>

#include "base/letters.hpp"
#include "base/text.hpp"

namespace course {
namespace {

constexpr std::size_t longest_query = 12;  // words
constexpr std::size_t snippet_before = 50;
constexpr std::size_t snippet_after = 110;

bool is_searchable_sign(char32_t c) { return std::u32string_view(U"+=%×÷").contains(c); }

bool is_word_character(char32_t c) {
    constexpr char32_t first_punctuation = 0x2000;
    if (c < 0x80)
        return base::is_letter(static_cast<char>(c)) || base::is_digit(static_cast<char>(c));
    return c == U'½' || (c >= U'À' && c < first_punctuation && !is_searchable_sign(c));
}

/// So that 1300 and 1,300 find each other.
bool is_thousands_separator(std::u32string_view text, std::size_t at) {
    constexpr std::u32string_view digits = U"0123456789";
    if (text[at] != U',' || at == 0 || !digits.contains(text[at - 1])) return false;
    return std::min(text.find_first_not_of(digits, at + 1), text.size()) == at + 4;
}

bool ends_sentence(char32_t c) { return std::u32string_view(U".?!").contains(c); }

/// A heading or formula has no full stop, and would run into what follows it.
std::u32string on_one_line(std::u32string_view text) {
    std::u32string line;
    for (const char32_t c : text) {
        if (c != U'\n') {
            line += c;
        } else if (!line.empty() && line.back() != U' ') {
            line += ends_sentence(line.back()) || line.back() == U':' ? U" " : U" · ";
        }
    }
    return line;
}

document::Text snippet_around(std::u32string_view body, std::size_t begin, std::size_t end) {
    auto from =
        begin > snippet_before ? std::min(body.find(U' ', begin - snippet_before), begin) : 0;
    const auto to = std::min(body.find(U' ', end + snippet_after), body.size());
    if (from > 0 && from < begin) ++from;
    const auto piece = [&](std::size_t start, std::size_t stop) {
        return base::encode(body.substr(start, stop - start));
    };
    const bool cuts_sentence = to < body.size() && !ends_sentence(body[to - 1]);
    return {{.text = (from > 0 ? "…" : "") + piece(from, begin)},
            {.text = piece(begin, end), .strong = true},
            {.text = piece(end, to) + (cuts_sentence ? "…" : "")}};
}

}  // namespace

SearchIndex::SearchIndex(const Course& course) {
    for (const auto* page : course.pages()) {
        const auto name = page->short_title();
        add({.address = page->address, .page = name, .title = page->title()}, page->lead);
        for (const auto& section : page->sections) {
            add({.address = page->address_of(section), .page = name, .title = section.title()},
                section.blocks);
        }
    }
}

void SearchIndex::add(SearchHit hit, const document::Blocks& blocks) {
    auto body = on_one_line(base::decode(base::trim(document::plain_text(blocks))));
    auto title_tokens = tokenise(base::decode(hit.title));
    auto body_tokens = tokenise(body);
    entries_.push_back(
        {std::move(hit), std::move(body), std::move(title_tokens), std::move(body_tokens)});
}

SearchIndex::Tokens SearchIndex::tokenise(std::u32string_view text) {
    Tokens tokens;
    bool in_word = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_thousands_separator(text, at)) continue;
        const bool continues = in_word;
        in_word = is_word_character(text[at]);
        if (!in_word && !is_searchable_sign(text[at])) continue;
        if (!continues || !in_word) tokens.push_back({.begin = at});
        tokens.back().folded += base::without_accent(base::small_letter(text[at]));
        tokens.back().end = at + 1;
    }
    return tokens;
}

std::vector<std::size_t> SearchIndex::matches(const Tokens& text, std::span<const Token> phrase) {
    const auto fits = [](const Token& wanted, const Token& found) {
        // "cost" finds "costs", but "p" must not find "price", nor "15" find "1500".
        const bool whole_only = wanted.folded.size() < 3 || wanted.folded.front() <= U'9';
        return whole_only ? found.folded == wanted.folded : found.folded.starts_with(wanted.folded);
    };
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at + phrase.size() <= text.size(); ++at) {
        if (std::ranges::equal(phrase, std::span(text).subspan(at, phrase.size()), fits)) {
            places.push_back(at);
        }
    }
    return places;
}

std::vector<SearchHit> SearchIndex::find(std::string_view query) const {
    auto words = tokenise(base::decode(query));
    if (words.empty()) return {};
    words.resize(std::min(words.size(), longest_query));

    std::vector<std::pair<std::size_t, SearchHit>> ranked;
    for (const auto& entry : entries_) {
        const bool has_every_word = std::ranges::all_of(words, [&](const Token& word) {
            return !matches(entry.body_tokens, {&word, 1}).empty() ||
                   !matches(entry.title_tokens, {&word, 1}).empty();
        });
        if (!has_every_word) continue;

        constexpr std::size_t title_weight = 100;
        auto places = matches(entry.body_tokens, words);
        const auto score = places.size() + title_weight * matches(entry.title_tokens, words).size();
        const auto length = places.empty() ? 1 : words.size();
        if (places.empty()) places = matches(entry.body_tokens, {words.data(), 1});

        auto hit = entry.hit;
        hit.snippet = places.empty()
                          ? snippet_around(entry.body, 0, 0)
                          : snippet_around(entry.body, entry.body_tokens[places[0]].begin,
                                           entry.body_tokens[places[0] + length - 1].end);
        ranked.emplace_back(score, std::move(hit));
    }
    std::ranges::stable_sort(ranked, std::greater(), &decltype(ranked)::value_type::first);
    std::vector<SearchHit> hits;
    hits.reserve(ranked.size());
    for (auto& [score, hit] : ranked) hits.push_back(std::move(hit));
    return hits;
}

}  // namespace course
