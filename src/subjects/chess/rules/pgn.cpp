#include "subjects/chess/rules/pgn.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "subjects/chess/rules/fen.hpp"

namespace chess {
namespace {

using Token = PgnToken::Kind;

/// The rules end any game before its 9,000th move.
constexpr std::size_t most_plies = 18000;
constexpr std::size_t most_tags = 200;

/// The tags that are acted on, which some programs write in other capitals.
std::string_view standard_tag_name(std::string_view name) {
    constexpr auto names =
        std::to_array<std::string_view>({"Result", "Variant", "FEN", "WhiteElo", "BlackElo"});
    const auto without_case = [](char c) { return c | ('a' - 'A'); };
    for (const auto known : names) {
        if (std::ranges::equal(name, known, {}, without_case, without_case)) return known;
    }
    return name;
}

/// Undoes typesetting: long dashes, ½, figurines, hard spaces and byte-order marks.
std::string as_plain_word(std::string_view bytes) {
    // The PGN standard's own character set has ½ as this byte.
    if (bytes.size() == 3 && bytes.starts_with('\xBD') && bytes.ends_with('\xBD')) return "1/2-1/2";
    std::string word;
    for (const char32_t c : base::decode(bytes)) {
        if (c == U'–' || c == U'—' || c == U'−') {
            word += '-';
        } else if (c == U'½') {
            word += "1/2";
        } else if (c == U'×') {
            word += 'x';
        } else if (c >= U'♔' && c <= U'♟') {
            word += std::string_view("KQRBNP")[(c - U'♔') % 6];
        } else if (c == U'\uFEFF' || c == U'\u00A0') {
            word += ' ';
        } else {
            word += base::encode(std::u32string(1, c));
        }
    }
    return word;
}

std::optional<Result> parse_result(std::string_view word) {
    if (word == "1-0") return Result::white_wins;
    if (word == "0-1") return Result::black_wins;
    if (word == "1/2-1/2" || word == "0.5-0.5") return Result::draw;
    return word == "*" ? std::optional(Result::unfinished) : std::nullopt;
}

/// Such as !?, +/-, or N for a novelty. "--" is a move that passes, which no game has.
bool is_annotation(std::string_view word) {
    if (word == "N" || word == "e.p.") return true;
    return word != "--" &&
           std::ranges::none_of(word, [](char c) { return base::is_name_character(c); });
}

bool is_ordinary_chess(std::string_view variant) {
    constexpr auto names =
        std::to_array<std::string_view>({"", "standard", "chess", "normal", "from position"});
    return std::ranges::contains(names, base::lower_case(variant));
}

void keep_note(const MoveNote& note, Game& game) {
    if ((!note.clock && !note.evaluation) || game.line.moves.empty()) return;
    game.notes.resize(game.line.moves.size());
    if (note.clock) game.notes.back().clock = note.clock;
    if (note.evaluation) game.notes.back().evaluation = note.evaluation;
}

/// A game that has no moves, or was cut short, ends where the next one's tags begin.
bool starts_another(const Game& game, std::string_view tag, bool is_faulty) {
    constexpr auto once_only =
        std::to_array<std::string_view>({"Event", "Site", "White", "Black", "Result"});
    if (game.tags.empty()) return is_faulty && tag == "Event";
    return tag == game.tags.front().first ||
           (std::ranges::contains(once_only, tag) && !game.tag(tag).empty());
}

}  // namespace

std::string_view Game::tag(std::string_view name) const {
    for (const auto& [own_name, value] : tags) {
        if (own_name == name) return value;
    }
    return {};
}

std::expected<double, std::string> rating_of(const Game& game, Side side) {
    return read_rating(game.tag(side_name(side) + "Elo"));
}

void PgnReader::fail(std::size_t line, std::string message) {
    if (!fault_) fault_ = {line, std::move(message)};
}

void PgnReader::read_tags(Game& game) {
    const auto& token = scanner_.token();
    // A remark in another script passes for an annotation, and would cut the game in two.
    const auto is_remark = [&] {
        return token.kind == Token::word && !token.is_ascii && !game.tags.empty() &&
               std::ranges::none_of(as_plain_word(token.text), base::is_name_character);
    };
    for (; token.kind == Token::tag || token.kind == Token::fault || is_remark();
         scanner_.advance()) {
        if (token.kind == Token::word) continue;
        if (token.kind == Token::fault) {
            fail(token.line, std::string(token.text));
            continue;
        }
        const auto tag = standard_tag_name(token.text);
        if (starts_another(game, tag, fault_.has_value())) return;
        if (game.tags.size() == most_tags) {
            fail(token.line, "The game has more than " + std::to_string(most_tags) + " tags.");
            continue;
        }
        const bool is_plain = std::ranges::all_of(token.value, base::is_ascii);
        const auto& [name, value] = game.tags.emplace_back(
            tag, is_plain ? std::string(token.value) : base::as_valid_utf8(token.value));
        if (name == "Result") {
            read_result_tag(game);
        } else if (name == "Variant" && !is_ordinary_chess(value)) {
            is_variant_ = true;
            fail(token.line,
                 "The game is of the variant " + base::quote(base::shorten(value)) + ".");
        } else if (name == "FEN" && !value.empty()) {
            const auto start = parse_fen(value);
            if (!start) fail(token.line, "Its set-up position cannot be used. " + start.error());
            game.line.start = start.value_or(starting_position());
        }
    }
}

void PgnReader::read_result_tag(Game& game) {
    const auto& token = scanner_.token();
    const auto word = as_plain_word(token.value);
    const auto result = parse_result(word).or_else([&] { return read_result(word); });
    game.result = result.value_or(Result::unfinished);
    if (!result)
        unread_result_ = {token.line, base::quote(base::shorten(word)) + " is not a result."};
}

void PgnReader::settle_result(Result result, Game& game) {
    if (result == Result::unfinished) return;
    if (game.result != Result::unfinished && game.result != result)
        fail(scanner_.token().line, "The result after the moves differs from the Result tag.");
    game.result = result;
}

void PgnReader::read_move(std::string_view word, Game& game) {
    const auto move = parse_move(position_, word);
    if (!move) {
        if (is_annotation(word)) return;
        if (doubtful_comment_ > 0) fail(doubtful_comment_, unclosed_comment);
        fail(scanner_.token().line, move.error());
    } else if (game.line.moves.size() == most_plies) {
        fail(scanner_.token().line, "The game is longer than the rules allow.");
    } else {
        game.line.moves.push_back(*move);
        make_move(position_, *move);
    }
}

void PgnReader::check_move_number(std::string_view word, const Game& game) {
    const auto number = base::take_while(word, base::is_digit);
    if (number.empty() || !word.starts_with('.')) return;
    // The moves after those that a comment swallowed can be legal by chance.
    if (doubtful_comment_ > 0 && number != std::to_string(position_.ply / 2 + 1))
        fail(doubtful_comment_, unclosed_comment);
    if (number == "1" && game.line.moves.size() >= 2)
        fail(scanner_.token().line, "The move numbers start again before the result.");
}

bool PgnReader::read_word(std::string_view word, Game& game) {
    if (!word.empty() && !base::is_letter(word.front())) {
        // A draw that is written 0.5-0.5 only looks as if it had a move number.
        if (!word.starts_with("0.5")) {
            check_move_number(word, game);
            word = without_move_number(word);
        }
        if (word.empty()) return false;
        if (const auto result = parse_result(word)) {
            settle_result(*result, game);
            return true;
        }
    }
    if (!fault_) read_move(word, game);
    return false;
}

bool PgnReader::read_typeset(std::string_view bytes, Game& game) {
    const auto plain = as_plain_word(bytes);
    return std::ranges::any_of(base::split(plain, ' '),
                               [&](std::string_view word) { return read_word(word, game); });
}

void PgnReader::read_moves(Game& game) {
    const auto& token = scanner_.token();
    position_ = game.line.start;
    doubtful_comment_ = 0;
    std::size_t open_variations = 0;
    std::size_t opened_on = 0;
    bool ended = false;
    for (; !ended && token.kind != Token::tag && token.kind != Token::end; scanner_.advance()) {
        if (token.doubtful_comment > 0) doubtful_comment_ = token.doubtful_comment;
        if (open_variations == 0) keep_note(token.note, game);
        if (token.kind == Token::fault || token.kind == Token::fault_before_moves) {
            fail(token.line, std::string(token.text));
            // Straight after a game's tags, the moves are its own.
            ended = token.kind == Token::fault_before_moves &&
                    (game.tags.empty() || !game.line.moves.empty());
        } else if (token.kind == Token::open_variation) {
            if (open_variations++ == 0) opened_on = token.line;
        } else if (token.kind == Token::close_variation && open_variations == 0) {
            fail(token.line, "A ) closes no variation.");
        } else if (token.kind == Token::close_variation) {
            --open_variations;
        } else if (open_variations == 0) {
            ended = token.is_ascii ? read_word(token.text, game) : read_typeset(token.text, game);
        }
    }
    if (!ended) keep_note(token.note, game);
    if (open_variations > 0) fail(opened_on, "A variation that opens with ( is not closed.");
}

std::optional<std::expected<Game, PgnFault>> PgnReader::next() {
    constexpr std::size_t usual_plies = 160;
    constexpr std::size_t usual_tags = 16;
    while (scanner_.token().kind != Token::end) {
        Game game{.first_line = line()};
        game.line.moves.reserve(usual_plies);
        game.tags.reserve(usual_tags);
        read_tags(game);
        read_moves(game);
        const auto unread = std::exchange(unread_result_, std::nullopt);
        if (unread && game.result == Result::unfinished) fail(unread->line, unread->message);
        const bool is_game = !game.tags.empty() || !game.line.moves.empty();
        if (auto fault = std::exchange(fault_, std::nullopt)) {
            PgnFault found{*fault, is_game};
            if (std::exchange(is_variant_, false)) found.variant = std::move(game);
            return std::unexpected(std::move(found));
        }
        if (is_game) return game;
    }
    return std::nullopt;
}

}  // namespace chess
