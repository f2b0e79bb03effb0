// Cuts a stream of Portable Game Notation into tags and words, in constant memory.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "subjects/chess/rules/byte_source.hpp"

namespace chess {

inline constexpr const char* unclosed_comment = "A comment that opens with { is not closed.";

/// What the comments after a move say of it.
struct MoveNote {
    static constexpr int mate = 10'000;

    std::optional<int> clock;       ///< tenths of a second left, from [%clk 0:09:58.3]
    std::optional<int> evaluation;  ///< centipawns for White, or ±mate, from [%eval -0.3]
};

/// Its texts last until the scanner advances.
struct PgnToken {
    enum class Kind : std::uint8_t {
        tag,
        word,
        open_variation,
        close_variation,
        fault,
        fault_before_moves,  ///< and what follows is the first move of a game
        end,
    };

    Kind kind = Kind::end;
    std::size_t line = 1;
    std::string_view text;   ///< a word, the name of a tag, or what is wrong
    bool is_ascii = true;    ///< of a word
    std::string_view value;  ///< of a tag, as the file's own bytes
    /// The line of a comment just before it that holds a second {, and so may lack its own }. Or 0.
    std::size_t doubtful_comment = 0;
    MoveNote note;  ///< from the comments just before it
};

/// Comments, escaped lines and numbered glyphs are passed over.
class PgnScanner {
public:
    explicit PgnScanner(ByteSource source, bool reads_notes = false);

    [[nodiscard]] const PgnToken& token() const { return token_; }
    void advance();

private:
    static constexpr int no_more = -1;

    int peek() { return unread_.empty() && !refill() ? no_more : unread_.front() & 0xFF; }
    void skip();
    /// Skips what is buffered and passes `test`, which no line end may.
    template <typename Test>
    std::string_view skip_run(Test test);
    bool refill();
    std::string_view look_ahead(std::size_t length);
    bool at_tag();
    bool at_first_move();
    bool closing_brace_is_next();
    void skip_line();
    bool skip_comment();
    void read_note();
    void read_tag();
    void read_word();

    ByteSource source_;
    bool reads_notes_;
    std::vector<char> buffer_;
    std::string inside_tag_;
    std::string_view unread_;
    std::size_t line_ = 1;
    char previous_ = '\n';
    PgnToken token_;
};

}  // namespace chess
