#include "subjects/chess/rules/position.hpp"

namespace chess {
namespace {

constexpr char case_bit = 'a' - 'A';

}  // namespace

Position::Key Position::key() const {
    // Rights lie on the edge ranks and en passant on the third or sixth, so b1 is free for the
    // turn.
    const Squares state = castling_rooks | en_passant | (to_move == Side::black ? only(1) : 0);
    return {by_kind[0], by_kind[1], by_kind[2], by_kind[3],
            by_kind[4], by_kind[5], by_side[0], state};
}

const Position& starting_position() {
    static const Position start = [] {
        constexpr std::array officers{Kind::rook, Kind::knight, Kind::bishop, Kind::queen,
                                      Kind::king, Kind::bishop, Kind::knight, Kind::rook};
        Position position;
        for (int file = 0; file < 8; ++file) {
            position.put({Side::white, officers.at(file)}, square_at(file, 0));
            position.put({Side::white, Kind::pawn}, square_at(file, 1));
            position.put({Side::black, Kind::pawn}, square_at(file, 6));
            position.put({Side::black, officers.at(file)}, square_at(file, 7));
        }
        position.castling_rooks = position.of(Kind::rook);
        return position;
    }();
    return start;
}

int material(const Position& position, Side side) {
    constexpr std::array values{1, 3, 3, 5, 9, 0};
    int total = 0;
    for (const auto kind : all_kinds)
        total += values.at(static_cast<std::size_t>(kind)) * position.count({side, kind});
    return total;
}

std::string square_name(Square square) {
    return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::optional<Square> parse_square(std::string_view name) {
    if (name.size() != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8')
        return std::nullopt;
    return square_at(name[0] - 'a', name[1] - '1');
}

std::string side_name(Side side) { return side == Side::white ? "White" : "Black"; }

std::string kind_name(Kind kind) {
    constexpr std::array names{"pawn", "knight", "bishop", "rook", "queen", "king"};
    return names.at(static_cast<std::size_t>(kind));
}

std::optional<Kind> parse_kind(char letter) {
    for (const auto kind : all_kinds) {
        if (kind_letters[static_cast<std::size_t>(kind)] == letter) return kind;
    }
    return std::nullopt;
}

std::optional<Piece> parse_piece(char letter) {
    const auto side = (letter & case_bit) == 0 ? Side::white : Side::black;
    return parse_kind(static_cast<char>(letter & ~case_bit)).transform([&](Kind kind) {
        return Piece{side, kind};
    });
}

char piece_letter(Piece piece) {
    const char capital = kind_letters[static_cast<std::size_t>(piece.kind)];
    return piece.side == Side::white ? capital : static_cast<char>(capital | case_bit);
}

}  // namespace chess
