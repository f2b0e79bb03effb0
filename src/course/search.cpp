#include "course/search.hpp"

#include <algorithm>
#include <utility>

#include "base/letters.hpp"
#include "base/scripts.hpp"
#include "base/text.hpp"

namespace course {
namespace {

constexpr std::size_t longest_query = 24;  // words, or characters that stand alone
constexpr std::size_t snippet_before = 50;
constexpr std::size_t snippet_after = 110;

bool is_searchable_sign(char32_t c) { return std::u32string_view(U"+=%×÷").contains(c); }

/// In scripts whose words have no spaces between them, or take endings as Korean's do, a search can
/// start at any character.
bool stands_alone(char32_t c) {
    const bool is_south_east_asian = (c >= 0x0E00 && c <= 0x0EFF) || (c >= 0x1000 && c <= 0x109F) ||
                                     (c >= 0x1780 && c <= 0x17FF);
    return c >= 0x0E00 && base::is_part_of_word(c) &&
           (is_south_east_asian || (base::columns_of(c) == 2 && c < 0xFF00) || c >= 0x20000);
}

/// Accents that stand apart, and the vowel points that Hebrew and Arabic mostly leave out.
bool is_optional_mark(char32_t c) {
    return (c >= 0x0300 && c <= 0x036F) || (c >= 0x05B0 && c <= 0x05BD) || c == 0x05C1 ||
           c == 0x05C2 || (c >= 0x064B && c <= 0x0652) || c == 0x0640;
}

std::u32string as_searched(char32_t c) {
    auto letters = c < 0x80 ? std::u32string{base::small_letter(c)}
                            : base::decode(base::folded(base::encode({&c, 1})));
    for (auto& letter : letters) letter = letter == U'ё' ? U'е' : base::without_accent(letter);
    return letters;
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
    // Where no space comes soon, as in Chinese, it is cut anywhere.
    constexpr std::size_t longest_word = 30;
    const auto space_after = [&](std::size_t place) {
        const auto space = body.substr(std::min(place, body.size()), longest_word).find(U' ');
        return space == std::u32string_view::npos && place + longest_word < body.size()
                   ? place
                   : std::min(body.find(U' ', place), body.size());
    };
    auto from = begin > snippet_before ? std::min(space_after(begin - snippet_before), begin) : 0;
    const auto to = space_after(end + snippet_after);
    if (from > 0 && from < begin && body[from] == U' ') ++from;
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
    auto body = on_one_line(base::decode(base::trim(document::plain_text(blocks, false))));
    auto title_tokens = tokenise(base::decode(hit.title));
    auto body_tokens = tokenise(body);
    entries_.push_back(
        {std::move(hit), std::move(body), std::move(title_tokens), std::move(body_tokens)});
}

SearchIndex::Tokens SearchIndex::tokenise(std::u32string_view text) {
    Tokens tokens;
    bool in_word = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_thousands_separator(text, at) || is_optional_mark(text[at])) continue;
        const bool continues = in_word;
        const bool is_alone = stands_alone(text[at]);
        in_word = !is_alone && base::is_part_of_word(text[at]);
        if (!in_word && !is_alone && !is_searchable_sign(text[at])) continue;
        if (!continues || !in_word) {
            const bool joins = is_alone && !tokens.empty() && tokens.back().end == at &&
                               stands_alone(text[at - 1]);
            tokens.push_back({.begin = at, .joins_last = joins});
        }
        tokens.back().folded += as_searched(text[at]);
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

    std::vector<std::span<const Token>> wanted;
    for (const auto& word : words) {
        if (!word.joins_last) wanted.emplace_back(&word, 0);
        wanted.back() = {wanted.back().data(), wanted.back().size() + 1};
    }

    std::vector<std::pair<std::size_t, SearchHit>> ranked;
    for (const auto& entry : entries_) {
        const bool has_every_word = std::ranges::all_of(wanted, [&](std::span<const Token> word) {
            return !matches(entry.body_tokens, word).empty() ||
                   !matches(entry.title_tokens, word).empty();
        });
        if (!has_every_word) continue;

        constexpr std::size_t title_weight = 100;
        auto places = matches(entry.body_tokens, words);
        const auto score = places.size() + title_weight * matches(entry.title_tokens, words).size();
        const auto length = places.empty() ? wanted.front().size() : words.size();
        if (places.empty()) places = matches(entry.body_tokens, wanted.front());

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
