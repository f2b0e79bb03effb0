#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "course/course.hpp"

namespace course {

struct SearchHit {
    std::string address;
    std::string page;
    std::string title;
    document::Text snippet;  ///< with the match in a strong span
};

/// Search over every section. Letter case, accents, hyphens, the apostrophe of a possessive and
/// the spaces around signs or inside a compound do not matter, and no word is too short or too
/// common to find.
class SearchIndex {
public:
    explicit SearchIndex(const Course& course);

    /// A place outside the course's pages.
    void add_place(SearchHit hit, std::string_view words);

    /// Sections that hold every word of `query`, those with the whole phrase first.
    [[nodiscard]] std::vector<SearchHit> find(std::string_view query) const;

    /// The first words of `text` that the whole query finds or, if `in_part`, its longest word
    /// does. Empty if there are none.
    static std::string found_in(std::string_view text, std::string_view query, bool in_part);

private:
    struct Token {
        std::u32string folded;
        std::size_t begin = 0;  ///< in characters
        std::size_t end = 0;
        bool joins_last = false;  ///< as the characters of a Chinese word do
    };
    using Tokens = std::vector<Token>;

    struct Entry {
        SearchHit hit;
        std::u32string body;
        Tokens title_tokens;
        Tokens body_tokens;
        bool is_on_a_page = false;  ///< where a link can lead to the words
    };

    static Tokens tokenise(std::u32string_view text);
    static std::size_t tokens_matched(std::span<const Token> text, std::span<const Token> phrase);

    /// Where each starts and ends, in characters.
    static std::vector<std::pair<std::size_t, std::size_t>> matches(const Tokens& text,
                                                                    std::span<const Token> phrase);
    static std::vector<std::span<const Token>> words_of(const Tokens& query);
    static std::span<const Token> longest_word(const Tokens& query);
    void add(SearchHit hit, const document::Blocks& blocks);

    std::vector<Entry> entries_;
};

}  // namespace course
