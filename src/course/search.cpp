#include "course/search.hpp"

#include <algorithm>
#include <utility>

#include "base/letters.hpp"
#include "base/scripts.hpp"
#include "base/text.hpp"
#include "course/route.hpp"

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

bool is_possessive(std::u32string_view text, std::size_t at) {
    return (text[at] == U'\'' || text[at] == U'’') && at > 0 && at + 1 < text.size() &&
           base::small_letter(text[at + 1]) == U's' &&
           (at + 2 == text.size() || !base::is_part_of_word(text[at + 2]));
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
    add_place(std::move(hit), document::plain_text(blocks, false));
    entries_.back().is_on_a_page = true;
}

void SearchIndex::add_place(SearchHit hit, std::string_view words) {
    auto body = on_one_line(base::decode(base::trim(words)));
    auto title_tokens = tokenise(base::decode(hit.title));
    auto body_tokens = tokenise(body);
    entries_.push_back(
        {std::move(hit), std::move(body), std::move(title_tokens), std::move(body_tokens)});
}

SearchIndex::Tokens SearchIndex::tokenise(std::u32string_view text) {
    Tokens tokens;
    bool in_word = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_thousands_separator(text, at) || is_possessive(text, at) ||
            is_optional_mark(text[at]))
            continue;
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
    std::erase_if(tokens, [](const Token& token) { return token.folded.empty(); });
    return tokens;
}

std::size_t SearchIndex::tokens_matched(std::span<const Token> text,
                                        std::span<const Token> phrase) {
    const auto fits = [](const std::u32string& wanted, const std::u32string& found) {
        // "cost" finds "costs", but "p" must not find "price", nor "15" find "1500".
        const bool whole_only = wanted.size() < 3 || wanted.front() <= U'9';
        return whole_only ? found == wanted : found.starts_with(wanted);
    };
    const auto as_compound = [](std::span<const Token> rest) {
        const bool are_words =
            rest.size() > 1 && std::ranges::all_of(rest.first(2), [](const Token& each) {
                return each.folded.size() > 1 && each.folded.front() > U'9';
            });
        return are_words ? rest[0].folded + rest[1].folded : U"";
    };
    const auto all = text.size();
    while (!phrase.empty()) {
        if (text.empty() || text[0].folded[0] != phrase[0].folded[0]) return 0;
        std::size_t found = 1;
        std::size_t wanted = 1;
        if (const auto joined = as_compound(phrase);
            !joined.empty() && fits(joined, text[0].folded)) {
            wanted = 2;
        } else if (!fits(phrase[0].folded, text[0].folded)) {
            // All but an ending of the second word must be there, or "best" would find "be strong".
            const auto length = phrase[0].folded.size();
            if (!fits(phrase[0].folded, as_compound(text)) ||
                length + 1 < text[0].folded.size() + text[1].folded.size())
                return 0;
            found = 2;
        }
        text = text.subspan(found);
        phrase = phrase.subspan(wanted);
    }
    return all - text.size();
}

std::vector<std::pair<std::size_t, std::size_t>> SearchIndex::matches(
    const Tokens& text, std::span<const Token> phrase) {
    std::vector<std::pair<std::size_t, std::size_t>> places;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const auto count = tokens_matched(std::span(text).subspan(at), phrase); count > 0)
            places.emplace_back(text[at].begin, text[at + count - 1].end);
    }
    return places;
}

std::vector<std::span<const SearchIndex::Token>> SearchIndex::words_of(const Tokens& query) {
    std::vector<std::span<const Token>> words;
    for (const auto& token : query) {
        if (!token.joins_last || words.empty()) words.emplace_back(&token, 0);
        words.back() = {words.back().data(), words.back().size() + 1};
    }
    return words;
}

/// Likely the rarest, and so the most telling.
std::span<const SearchIndex::Token> SearchIndex::longest_word(const Tokens& query) {
    return std::ranges::max(words_of(query), {}, [](std::span<const Token> word) {
        return word.back().end - word.front().begin;
    });
}

std::string SearchIndex::found_in(std::string_view text, std::string_view query, bool in_part) {
    const auto letters = base::decode(text);
    const auto phrase = tokenise(base::decode(query));
    if (phrase.empty()) return "";
    const auto places = matches(tokenise(letters), in_part ? longest_word(phrase) : phrase);
    return places.empty()
               ? ""
               : base::encode(letters.substr(places[0].first, places[0].second - places[0].first));
}

std::vector<SearchHit> SearchIndex::find(std::string_view query) const {
    auto words = tokenise(base::decode(query));
    if (words.empty()) return {};
    words.resize(std::min(words.size(), longest_query));
    const auto wanted = words_of(words);

    std::vector<std::pair<std::size_t, SearchHit>> ranked;
    for (const auto& entry : entries_) {
        const auto has = [&](std::span<const Token> word) {
            return !matches(entry.body_tokens, word).empty() ||
                   !matches(entry.title_tokens, word).empty();
        };
        if (!std::ranges::all_of(wanted, has) && !has(words)) continue;

        constexpr std::size_t phrase_weight = 100;
        constexpr std::size_t title_weight = 100 * phrase_weight;
        auto places = matches(entry.body_tokens, words);
        const auto in_title = matches(entry.title_tokens, words).size();
        auto score = phrase_weight * places.size() + title_weight * in_title;
        if (places.empty()) {
            places = matches(entry.body_tokens, longest_word(words));
            score += std::min(places.size(), phrase_weight - 1);
        }

        auto hit = entry.hit;
        if (entry.is_on_a_page && in_title == 0 && !places.empty())
            hit.address += (hit.address.contains('?') ? "&find=" : "?find=") +
                           percent_encode(base::trim(query));
        if (places.empty()) places.emplace_back();
        hit.snippet = snippet_around(entry.body, places[0].first, places[0].second);
        ranked.emplace_back(score, std::move(hit));
    }
    std::ranges::stable_sort(ranked, std::greater(), &decltype(ranked)::value_type::first);
    std::vector<SearchHit> hits;
    hits.reserve(ranked.size());
    for (auto& [score, hit] : ranked) hits.push_back(std::move(hit));
    return hits;
}

}  // namespace course
