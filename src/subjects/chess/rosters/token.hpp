#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace roster {

struct Token {
    /// A code starts like a number and is none, as a date or a mistyped rating does.
    enum class Kind : std::uint8_t { word, number, code };

    Kind kind = Kind::word;
    std::string written;
    double number = 0;
    std::string gap;  ///< the separators before it, in ASCII
    std::size_t column = 0;

    /// A digit that may be the thousands of the next token, as in "1,950", or may stand alone.
    bool may_join = false;

    [[nodiscard]] bool is_word() const { return kind == Kind::word; }
    [[nodiscard]] bool is_rating() const {
        return kind == Kind::number && number >= 100 && number <= 4000;
    }
    [[nodiscard]] bool is_small() const { return kind == Kind::number && number < 100; }
    /// Whether it could be the year in a title or a heading.
    [[nodiscard]] bool is_year() const {
        return kind == Kind::number && number > 2000 && number <= 2050;
    }
};

}  // namespace roster
