#include "subjects/chess/rules/san.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "subjects/chess/rules/attacks.hpp"

namespace chess {
namespace {

/// What a written move says, before the position is consulted.
struct WrittenMove {
    std::optional<Kind> kind;  ///< unset where the square it leaves is given in its place
    Squares origins = ~Squares{0};
    Square to = 0;
    std::optional<Kind> promotion;
};

constexpr bool is_circle(char c) { return c == 'O' || c == '0' || c == 'o'; }

std::optional<WrittenMove> read_castling(std::string_view text, Side side) {
    if (!std::ranges::all_of(text, [](char c) { return is_circle(c) || c == '-'; }))
        return std::nullopt;
    const auto circles = std::ranges::count_if(text, is_circle);
    if (circles != 2 && circles != 3) return std::nullopt;
    return WrittenMove{.kind = Kind::king,
                       .origins = only(square_at(4, home_rank(side))),
                       .to = square_at(circles == 2 ? 6 : 2, home_rank(side))};
}

std::optional<WrittenMove> read_written_move(std::string_view text, Side side) {
    const auto is_mark = [](char c) { return c == '+' || c == '#' || c == '!' || c == '?'; };
    while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
    if (text.size() < 2) return std::nullopt;
    if (is_circle(text.front())) return read_castling(text, side);

    WrittenMove written;
    if (!base::is_digit(text.back())) {
        const auto crowned = parse_piece(text.back());
        if (!crowned || crowned->kind == Kind::pawn || crowned->kind == Kind::king)
            return std::nullopt;
        written.promotion = crowned->kind;
        text.remove_suffix(text[text.size() - 2] == '=' ? 2 : 1);
    }
    const auto to = text.size() < 2 ? std::nullopt : parse_square(text.substr(text.size() - 2));
    if (!to) return std::nullopt;
    written.to = *to;
    text.remove_suffix(2);
    if (text.ends_with('x') || text.ends_with('-') || text.ends_with(':')) text.remove_suffix(1);

    if (text.empty()) written.origins = whole_file(file_of(*to));
    if (!text.empty()) written.kind = parse_kind(text.front());
    if (written.kind) {
        text.remove_prefix(1);
    } else if (text.size() < 2) {
        written.kind = Kind::pawn;
    }
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'h') {
        written.origins &= whole_file(text.front() - 'a');
        text.remove_prefix(1);
    }
    if (!text.empty() && text.front() >= '1' && text.front() <= '8') {
        written.origins &= whole_rank(text.front() - '1');
        text.remove_prefix(1);
    }
    return text.empty() ? std::optional(written) : std::nullopt;
}

Squares able_to_reach(const Position& position, Squares candidates, Square to) {
    Squares able = 0;
    while (candidates != 0) {
        if (const Square from = take_square(candidates); can_move(position, from, to))
            able |= only(from);
    }
    return able;
}

/// As much of the square that a piece leaves as tells it from others of its kind.
std::string distinguishing_origin(const Position& position, Piece piece, Move move) {
    const Squares rivals = able_to_reach(position, position.of(piece) & ~only(move.from), move.to);
    auto origin = square_name(move.from);
    if (rivals == 0) return "";
    if ((rivals & whole_file(file_of(move.from))) == 0) return origin.substr(0, 1);
    if ((rivals & whole_rank(rank_of(move.from))) == 0) return origin.substr(1);
    return origin;
}

/// `check` or `mate` if the move gives one.
std::string check_mark(const Position& position, Move move, const char* check, const char* mate) {
    const auto after = play(position, move);
    if (!is_in_check(after, after.to_move)) return "";
    return legal_moves(after).empty() ? mate : check;
}

std::string line_text(const Line& line, bool with_numbers) {
    std::string text;
    auto position = line.start;
    for (const auto move : line.moves) {
        const bool has_number = with_numbers && (text.empty() || position.to_move == Side::white);
        text += (text.empty() ? "" : " ") + (has_number ? numbered_san : to_san)(position, move);
        position = play(position, move);
    }
    return text;
}

}  // namespace

std::expected<Move, std::string> parse_move(const Position& position, std::string_view text) {
    const auto refuse = [&](const std::string& reason) {
        return std::unexpected(base::quote(base::shorten(text)) + ' ' + reason + '.');
    };
    const auto written = read_written_move(text, position.to_move);
    if (!written) return refuse("is not a move");
    Squares pieces = written->kind ? position.of(*written->kind) : position.occupied();
    // These move as they attack, and alike in both directions, so one look back finds all that can
    // come.
    if (const auto kind = written->kind.value_or(Kind::pawn);
        kind != Kind::pawn && kind != Kind::king)
        pieces &= attacks({position.to_move, kind}, written->to, position.occupied());
    const Squares able = able_to_reach(
        position, pieces & position.of(position.to_move) & written->origins, written->to);
    if (able == 0) {
        return refuse("is not legal for " + side_name(position.to_move) + " at move " +
                      std::to_string(position.ply / 2 + 1));
    }
    if (!std::has_single_bit(able)) return refuse("could be played by more than one piece");
    const Move move{std::countr_zero(able), written->to, written->promotion};
    if (is_promotion(position, move.from, move.to) != move.promotion.has_value())
        return refuse(move.promotion ? "is not a promotion" : "does not say what the pawn becomes");
    return move;
}

std::string to_san(const Position& position, Move move) {
    const auto piece = position.at(move.from).value_or(Piece{});
    const auto mark = check_mark(position, move, "+", "#");
    if (is_castling(position, move)) return (move.to > move.from ? "O-O" : "O-O-O") + mark;
    std::string san;
    if (piece.kind != Kind::pawn) {
        san =
            piece_letter({Side::white, piece.kind}) + distinguishing_origin(position, piece, move);
    } else if (is_capture(position, move)) {
        san = square_name(move.from).substr(0, 1);
    }
    if (is_capture(position, move)) san += 'x';
    san += square_name(move.to);
    if (move.promotion) san += {'=', piece_letter({Side::white, *move.promotion})};
    return san + mark;
}

std::string numbered_san(const Position& position, Move move) {
    return std::to_string(position.ply / 2 + 1) + (position.to_move == Side::white ? "." : "…") +
           to_san(position, move);
}

std::string in_words(const Position& position, Move move) {
    auto words = side_name(position.to_move);
    if (is_castling(position, move)) {
        words +=
            move.to > move.from ? " castles on the king’s side" : " castles on the queen’s side";
    } else {
        const auto taken = position.at(move.to).value_or(Piece{}).kind;
        words +=
            "’s " + kind_name(position.at(move.from).value_or(Piece{}).kind) + " on " +
            square_name(move.from) +
            (is_capture(position, move) ? " takes a " + kind_name(taken) + " on " : " goes to ") +
            square_name(move.to);
    }
    if (move.promotion) words += " and becomes a " + kind_name(*move.promotion);
    return words + check_mark(position, move, ", with check", ": checkmate");
}

Position Line::after(std::size_t plies) const {
    auto position = start;
    for (const auto move : std::span(moves).first(std::min(plies, moves.size())))
        position = play(position, move);
    return position;
}

std::string Line::plain() const { return line_text(*this, false); }
std::string Line::numbered() const { return line_text(*this, true); }

std::expected<Line, std::string> parse_line(std::string_view text, const Position& start) {
    Line line{.start = start};
    auto position = start;
    while (!(text = base::trim(text)).empty()) {
        const auto word =
            without_move_number(base::take_while(text, [](char c) { return !base::is_space(c); }));
        if (word.empty()) continue;
        const auto move = parse_move(position, word);
        if (!move) return std::unexpected(move.error());
        line.moves.push_back(*move);
        position = play(position, *move);
    }
    return line;
}

std::string_view without_move_number(std::string_view word) {
    auto rest = word;
    base::take_while(rest, base::is_digit);
    const auto before_dots = rest.size();
    base::take_while(rest, [](char c) { return c == '.'; });
    if (constexpr std::string_view ellipsis = "…"; rest.starts_with(ellipsis))
        rest.remove_prefix(ellipsis.size());
    return rest.empty() || rest.size() < before_dots ? rest : word;
}

}  // namespace chess
