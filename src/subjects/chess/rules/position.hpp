// A chess position as sets of squares. moves.hpp has the rules, and fen.hpp and san.hpp the
// notation.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chess {

enum class Side : std::uint8_t { white, black };
enum class Kind : std::uint8_t { pawn, knight, bishop, rook, queen, king };

constexpr std::array all_kinds{Kind::pawn, Kind::knight, Kind::bishop,
                               Kind::rook, Kind::queen,  Kind::king};
/// In the order of Kind.
constexpr std::string_view kind_letters = "PNBRQK";

constexpr Side other(Side side) { return side == Side::white ? Side::black : Side::white; }

struct Piece {
    Side side = Side::white;
    Kind kind = Kind::pawn;

    bool operator==(const Piece&) const = default;
};

/// 0 is a1, 7 is h1 and 63 is h8.
using Square = int;
/// One bit a square.
using Squares = std::uint64_t;

constexpr int file_of(Square square) { return square % 8; }
constexpr int rank_of(Square square) { return square / 8; }
constexpr Square square_at(int file, int rank) { return rank * 8 + file; }
constexpr Squares only(Square square) { return Squares{1} << square; }
constexpr Squares whole_file(int file) { return Squares{0x0101010101010101} << file; }
constexpr Squares whole_rank(int rank) { return Squares{0xFF} << (8 * rank); }
constexpr int home_rank(Side side) { return side == Side::white ? 0 : 7; }

/// Removes the lowest square from a set that is not empty, and returns it.
constexpr Square take_square(Squares& squares) {
    const Square lowest = std::countr_zero(squares);
    squares &= squares - 1;
    return lowest;
}

struct Position {
    /// What makes two positions the same: a FEN without its move counters.
    using Key = std::array<Squares, 8>;

    std::array<Squares, 6> by_kind{};
    std::array<Squares, 2> by_side{};
    Squares castling_rooks = 0;
    Squares en_passant = 0;  ///< set only where the capture is legal, so that transpositions match
    Side to_move = Side::white;
    int quiet_plies = 0;  ///< since the last capture or pawn move
    int ply = 0;          ///< moves played by both sides

    [[nodiscard]] Squares of(Kind kind) const { return by_kind[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] Squares of(Side side) const { return by_side[static_cast<std::size_t>(side)]; }
    [[nodiscard]] Squares of(Piece piece) const { return of(piece.side) & of(piece.kind); }
    [[nodiscard]] Squares occupied() const { return by_side[0] | by_side[1]; }
    [[nodiscard]] int count(Piece piece) const { return std::popcount(of(piece)); }

    /// An empty square gives a pawn.
    [[nodiscard]] Kind kind_at(Square square) const {
        // The binary digits of the kind, with no branch to mispredict.
        const Squares ones = of(Kind::knight) | of(Kind::rook) | of(Kind::king);
        const Squares twos = of(Kind::bishop) | of(Kind::rook);
        const Squares fours = of(Kind::queen) | of(Kind::king);
        const auto digit = [&](Squares set) { return (set >> square) & 1; };
        return static_cast<Kind>(digit(ones) + 2 * digit(twos) + 4 * digit(fours));
    }

    [[nodiscard]] std::optional<Piece> at(Square square) const {
        if ((occupied() & only(square)) == 0) return std::nullopt;
        return Piece{static_cast<Side>((of(Side::black) >> square) & 1), kind_at(square)};
    }

    /// The squares must be empty or hold such pieces.
    void remove(Piece piece, Squares squares) {
        by_kind[static_cast<std::size_t>(piece.kind)] &= ~squares;
        by_side[static_cast<std::size_t>(piece.side)] &= ~squares;
    }

    /// The square must be empty.
    void put(Piece piece, Square square) {
        by_kind[static_cast<std::size_t>(piece.kind)] |= only(square);
        by_side[static_cast<std::size_t>(piece.side)] |= only(square);
    }

    [[nodiscard]] Key key() const;
};

const Position& starting_position();

inline Squares unmoved_pawns(const Position& position) {
    return position.of(Kind::pawn) & ((position.of(Side::white) & whole_rank(1)) |
                                      (position.of(Side::black) & whole_rank(6)));
}

/// In pawns, with a knight or a bishop 3, a rook 5 and a queen 9.
int material(const Position& position, Side side);

std::string square_name(Square square);
std::optional<Square> parse_square(std::string_view name);
/// "White" or "Black".
std::string side_name(Side side);
std::string kind_name(Kind kind);
/// The kind that a capital letter stands for.
std::optional<Kind> parse_kind(char letter);
/// As FEN writes pieces: capitals for White, and small letters for Black.
std::optional<Piece> parse_piece(char letter);
char piece_letter(Piece piece);

}  // namespace chess
