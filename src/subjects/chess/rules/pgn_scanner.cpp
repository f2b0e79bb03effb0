#include "subjects/chess/rules/pgn_scanner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace chess {
namespace {

constexpr std::size_t buffer_size = std::size_t{64} * 1024;
/// The standard allows 255 characters. Anything after this many bytes is dropped.
constexpr std::size_t longest_token = 1024;

constexpr bool ends_line(int c) { return c == '\n' || c == '\r'; }

constexpr auto word_characters = [] {
    std::array<bool, 256> table{};
    for (std::size_t c = '!'; c < table.size(); ++c)
        table[c] = !std::string_view("{}()[];$").contains(static_cast<char>(c));
    return table;
}();

/// A number such as 12 or 0.35, in hundredths.
std::optional<int> take_hundredths(std::string_view& text) {
    constexpr std::size_t most_digits = 5;
    const auto whole = base::take_while(text, base::is_digit);
    const auto part = base::take(text, ".") ? base::take_while(text, base::is_digit) : "";
    if ((whole.empty() && part.empty()) || whole.size() > most_digits) return std::nullopt;
    int value = 0;
    for (const char digit : whole) value = 10 * value + (digit - '0');
    for (std::size_t place = 0; place < 2; ++place)
        value = 10 * value + (place < part.size() ? part[place] - '0' : 0);
    return value;
}

std::optional<int> read_clock(std::string_view text) {
    constexpr int longest = 100'000'000;
    std::int64_t hundredths = 0;
    do {
        const auto field = take_hundredths(text);
        if (!field || hundredths > longest) return std::nullopt;
        hundredths = 60 * hundredths + *field;
    } while (base::take(text, ":"));
    return static_cast<int>(hundredths / 10);
}

std::optional<int> read_evaluation(std::string_view text) {
    const bool is_mate = base::take(text, "#");
    const int sign = base::take(text, "-") ? -1 : 1;
    base::take(text, "+");
    const auto size = take_hundredths(text);
    // A mate in 0 does not say whose it is.
    if (!size || (is_mate && *size == 0)) return std::nullopt;
    return sign * (is_mate ? MoveNote::mate : std::min(*size, MoveNote::mate));
}

}  // namespace

PgnScanner::PgnScanner(ByteSource source, bool reads_notes)
    : source_(std::move(source)), reads_notes_(reads_notes), buffer_(buffer_size) {
    // On the heap, it stays under the token when the scanner is moved.
    inside_tag_.reserve(longest_token);
    advance();
}

void PgnScanner::skip() {
    const char c = unread_.front();
    if (c == '\r' || (c == '\n' && previous_ != '\r')) ++line_;
    previous_ = c;
    unread_.remove_prefix(1);
}

template <typename Test>
std::string_view PgnScanner::skip_run(Test test) {
    const auto run = base::take_while(unread_, test);
    if (!run.empty()) previous_ = run.back();
    return run;
}

bool PgnScanner::refill() {
    const auto kept = unread_.size();
    // What is kept is no more than a look ahead.
    std::string(unread_).copy(buffer_.data(), kept);
    const auto added = source_(std::span(buffer_).subspan(kept));
    unread_ = {buffer_.data(), kept + added};
    return added > 0;
}

std::string_view PgnScanner::look_ahead(std::size_t length) {
    while (unread_.size() < length && refill()) continue;
    return unread_.substr(0, length);
}

bool PgnScanner::at_tag() {
    constexpr std::size_t longest_name = 24;
    auto text = look_ahead(longest_name);
    return base::take(text, "[") && !base::take_while(text, base::is_letter).empty() &&
           base::trim(text).starts_with('"');
}

bool PgnScanner::at_first_move() {
    const auto text = look_ahead(3);
    return ends_line(previous_) && text.starts_with("1.") && text != "1..";
}

bool PgnScanner::closing_brace_is_next() {
    constexpr std::size_t longest_comment = 8192;
    auto text = look_ahead(longest_comment);
    base::take_while(text, [](char c) { return c != '{' && c != '}'; });
    return text.starts_with('}');
}

void PgnScanner::skip_line() {
    while (peek() != no_more && !ends_line(peek())) skip();
}

/// Whether it was closed. One that is not would otherwise swallow the games after it, so it stops
/// at a tag or, since games need no tags, at a line of moves that no } follows.
bool PgnScanner::skip_comment() {
    bool will_close = false;
    skip();
    for (int c = peek(); c != no_more; c = peek()) {
        if (c == '[' && at_tag()) return false;
        if (c == '[' && reads_notes_) read_note();
        if (c == '1' && !will_close && at_first_move()) {
            will_close = closing_brace_is_next();
            if (!will_close) return false;
        }
        if (c == '{') token_.doubtful_comment = token_.line;
        skip();
        if (c == '}') return true;
        if (!ends_line(c))
            skip_run([](char next) {
                return next != '}' && next != '{' && next != '[' && !ends_line(next);
            });
    }
    return false;
}

/// A line may be wrapped between a command and its value.
void PgnScanner::read_note() {
    constexpr std::size_t longest_note = 32;
    auto text = look_ahead(longest_note);
    if (base::take(text, "[%clk")) {
        token_.note.clock = read_clock(base::trim(text));
    } else if (base::take(text, "[%eval")) {
        token_.note.evaluation = read_evaluation(base::trim(text));
    }
}

void PgnScanner::read_tag() {
    inside_tag_.clear();
    bool quoted = false;
    skip();
    for (int c = peek(); c != no_more && !ends_line(c) && (quoted || c != ']'); c = peek()) {
        skip();
        // Some programs write quotes and backslashes inside a value without escaping them.
        const bool escapes =
            c == '\\' && (peek() == '\\' || (peek() == '"' && look_ahead(2) != "\"]"));
        if (escapes) {
            c = peek();
            skip();
        } else if (c == '"') {
            quoted = !quoted && peek() != ']';
        }
        inside_tag_ += static_cast<char>(c);
        inside_tag_ += skip_run(
            [](char next) { return next >= ' ' && next != '"' && next != '\\' && next != ']'; });
        if (inside_tag_.size() > longest_token) inside_tag_.resize(longest_token);
    }
    auto rest = base::trim(inside_tag_);
    token_.text = base::take_while(rest, [](char c) { return c != '"' && !base::is_space(c); });
    rest = base::trim(rest);
    if (peek() != ']' || token_.text.empty() || !base::take(rest, "\"") ||
        rest.contains("[Event \"")) {
        token_.kind = PgnToken::Kind::fault;
        token_.text = "A tag should read [Name \"value\"].";
        return;
    }
    skip();
    token_.kind = PgnToken::Kind::tag;
    token_.value = rest.substr(0, rest.rfind('"'));
}

void PgnScanner::read_word() {
    token_.kind = PgnToken::Kind::word;
    // With this much in the buffer, a word of ordinary length is never cut in two.
    look_ahead(longest_token);
    char bits = 0;
    token_.text = skip_run([&](char c) {
                      if (word_characters[c & 0xFF]) bits |= c;
                      return word_characters[c & 0xFF];
                  }).substr(0, longest_token);
    token_.is_ascii = (bits & 0x80) == 0;
}

void PgnScanner::advance() {
    using enum PgnToken::Kind;
    token_.doubtful_comment = 0;
    token_.note = {};
    // Most words follow one space.
    if (unread_.starts_with(' ')) skip();
    for (int c = peek(); c != no_more; c = peek()) {
        token_.line = line_;
        if (c == ' ') {
            skip();
        } else if (c == ';' || (c == '%' && ends_line(previous_))) {
            skip_line();
        } else if (word_characters[c]) {
            read_word();
            return;
        } else if (c == '[') {
            read_tag();
            return;
        } else if (c == '{') {
            if (skip_comment()) continue;
            token_ = {peek() == '1' ? fault_before_moves : fault, token_.line, unclosed_comment};
            return;
        } else {
            skip();
            while (c == '$' && peek() >= '0' && peek() <= '9') skip();
            if (c != '(' && c != ')') continue;
            token_.kind = c == '(' ? open_variation : close_variation;
            return;
        }
    }
    token_ = {.kind = end, .line = line_, .note = token_.note};
}

}  // namespace chess
